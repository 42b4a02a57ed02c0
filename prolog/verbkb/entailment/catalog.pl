:- module(verbkb_catalog,
          [ rules_of/3,
            verb_keys/3,
            written_out/5,
            hypernym/3,
            rule_with_id/3,
            rule_property/3,
            shipped_rules/3,
            core_verbs/2,
            chained_rules/4,
            rules_used//2,
            mean_score/2
          ]).

/** <module> Rules as things to read: those of a verb, and those that chaining derives */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/chaining').
:- use_module('../logic/forms').
:- use_module('../rules/rules').
:- use_module('../logic/terms').
:- use_module('../store/store').
:- use_module(calibration).

%!  rules_of(+KB, +Verb, -Rules) is det.
%
%   Rules are those whose head is the sense Verb, or the lemma Verb or one of its senses.

rules_of(KB, Verb, Rules) :-
    findall(Rule, rule_of(KB, Verb, Rule), Rules).

rule_of(KB, Verb, Rule) :-
    (   findall(P-Sense, fact(KB, verb_sense(Verb, Sense, P)), Weighed),
        sort(1, @>=, Weighed, Senses),
        member(_-Key, Senses)
    ;   verb_keys(KB, Verb, Keys),
        member(Key, Keys)
    ),
    stored_rule(KB, Key, Rule).

%!  verb_keys(+KB, +Verb, -Keys) is det.
%
%   Keys are those under which the rules with the lemma or sense Verb in their head are stored.

verb_keys(KB, Verb, Keys) :-
    findall(Key,
            ( Verb == be,
              (   fact(KB, written_key(be, Key))
              ;   own_fact(KB, user_rule(Key, _, event(be, _, _), _, _, _, _, _))
              )
            ),
            Repeated),
    sort([Verb|Repeated], Keys).

%!  written_out(+KB, ?Verb, -Head, -Body, -Score) is nondet.
%
%   A rule of Verb, with its body as flat_body/2 gives it.

written_out(KB, Verb, Head, Body, Score) :-
    Rule = rule(_, _, Head, _, Nested, _, _, Score),
    (   var(Verb)
    ->  stored_rule(KB, _, Rule),
        Head = event(Verb, _, _)
    ;   known_verb(KB, Verb, Known),
        rule_of(KB, Known, Rule)
    ),
    flat_body(Nested, Body).

%!  rule_with_id(+KB, +Id, -Rule) is semidet.
%
%   Rule is the shipped rule with Id, whether or not it is in use in KB.

rule_with_id(_, Id, Rule) :-
    Rule = rule(Id, Source, _, _, _, _, _, _),
    member(Source, [definition, wordnet, verbnet, written]),
    sub_atom(Source, 0, 2, _, Prefix),
    sub_atom(Id, 0, 2, _, Prefix),
    stored_rule(verbkb_as_shipped, _, Rule),
    !.

%!  rule_property(+KB, ?Id, ?Property) is nondet.
%
%   The rule Id, which is in use, has Property.

rule_property(KB, Id, Property) :-
    stored_rule(KB, _, rule(Id, Source, Head, Phase, Body, Strength, P, _)),
    member(Property,
           [head(Head), body(Body), source(Source), phase(Phase), strength(Strength), probability(P)]).

%!  shipped_rules(+KB, +Verb, -Rules) is det.
%
%   As rules_of/3, but the shipped ones, whether or not they are in use in KB.

shipped_rules(_, Verb, Rules) :-
    rules_of(verbkb_as_shipped, Verb, Rules).

%!  hypernym(+KB, +Sense, -Parent) is semidet.

hypernym(KB, Sense, Parent) :-
    once(fact(KB, verb_hypernym(Sense, Parent))).

%!  core_verbs(+KB, -Senses) is det.

core_verbs(KB, Senses) :-
    findall(Sense, fact(KB, core_verb(Sense)), Unsorted),
    sort(Unsorted, Senses).

%!  chained_rules(+KB, +Sense, +Depth, -Rules) is det.
%
%   Rules has chained(Level, Head, Literal, Probability, Score, Ids, Claimed) for each
%   sensed literal that follows from Sense by Level =< Depth rules, whose ids are
%   Ids. Score is the mean of their alignment scores (Mostafazadeh and Allen 2015,
%   section 4.2), and Claimed says whether Probability passes the threshold. The
%   arguments of Head are the `variable` entities x, y, z and w.

chained_rules(KB, Sense, Depth, Rules) :-
    head_roles(KB, Sense, Roles),
    foldl(participant, Roles, Participants, 0'x, _),
    Head = event(Sense, Participants, []),
    search(KB, -1, 0.1, Search),
    threshold(KB, entailment, Threshold),
    findall((Verb-Args)-chained(Level, Head, Literal, P, Score, Ids, Claimed),
            ( chain(Search, Depth, node(Head, 1.0, step(Head, premise, 1.0, [])), Node),
              Node = node(Literal, _, Proof),
              rule_literal(Literal, Verb, Args),
              main_event(Literal, event(Root, _, _)),
              is_sense(Root),
              phrase(rules_used(KB, Proof), Used),
              Used \== [],
              forall(member(rule(_, _, event(About, _, _), _, _, _, _, _), Used), is_sense(About)),
              maplist(arg(1), Used, Ids),
              length(Ids, Level),
              mean_score(Used, Score),
              calibrated(KB, entailment, Node, P),
              ( P >= Threshold -> Claimed = true ; Claimed = false )
            ),
            Found),
    sort([2, 4], @>=, Found, Likeliest),
    sort(1, @<, Likeliest, Unique),
    pairs_values(Unique, Rules).

% The roles of the fullest head come first. VerbNet's heads list phrases that exclude each other.
head_roles(KB, Sense, Roles) :-
    findall(Length-Args,
            ( stored_rule(KB, Sense, rule(_, Source, event(_, Args, _), _, _, _, _, _)),
              Source \== verbnet,
              length(Args, Length)
            ),
            Heads),
    sort(1, @>=, Heads, Fullest),
    findall(Role, ( member(_-Args, Fullest), member(Role-_, Args) ), Repeated),
    list_to_set(Repeated, Roles).

% What is denied of one unnamed thing makes no rule: it would read as denied of everything.
rule_literal(event(Verb, Args, _), Verb, Args).
rule_literal(not(event(Verb, Args, _)), not(Verb), Args) :-
    \+ memberchk(_-entity(_, omitted, _, _), Args).

participant(Role, Role-entity(Name, variable, [], Name), Code, Next) :-
    char_code(Name, Code),
    ( Code =:= 0'z -> Next = 0'w ; Code >= 0'x -> Next is Code+1 ; Next is Code-1 ).

%!  rules_used(+KB, +Proof)// is det.
%
%   The rules of a chain, in order.

rules_used(KB, step(_, Reason, _, Supports)) -->
    (   { Supports = [Earlier|_] }
    ->  rules_used(KB, Earlier)
    ;   []
    ),
    (   { Reason = rule(Source, Id) }
    ->  { Rule = rule(Id, Source, _, _, _, _, _, _),
          once(stored_rule(KB, _, Rule))
        },
        [Rule]
    ;   []
    ).

%!  mean_score(+Rules, -Score) is det.

mean_score(Rules, Score) :-
    maplist(arg(8), Rules, Scores),
    sum_list(Scores, Sum),
    length(Rules, Count),
    Score is Sum/Count.
