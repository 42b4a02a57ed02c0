:- module(verbkb_rules,
          [ stored_rule/3,
            rule_key/2,
            rule_kind/2,
            forward_rule/5,
            backward_rule/4,
            rule_heads/4,
            flat_body/2
          ]).

/** <module> What a rule is, and the rules that a knowledge base uses

A rule from any source is

    rule(Id, Source, Head, Phase, Body, Strength, Probability, Score)

Head and Body are over predicates (see meanings.pl). A place in Head may have a guard,
typed(Variable, Nouns). Phase is `before`, `during` or `after`: when Body holds, relative to Head.
Strength is `strict`, `typical` or `hint` (see inference.pl). Probability is that the rule is
right, and Score is that of its role alignment.

Sources that were left out when loading, and rules that the user switched off, are not seen.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(solution_sequences), [distinct/2]).
:- use_module('../logic/forms').
:- use_module('../store/memo').
:- use_module('../store/store').
:- use_module(heads).
:- use_module(meanings).

%!  stored_rule(+KB, ?Key, -Rule) is nondet.
%
%   Rule is stored under Key (see rule_key/2).

stored_rule(KB, Key, Rule) :-
    rule_in_use(KB, Key, _, Rule).

%!  rule_key(+Event, -Key) is multi.
%
%   Rules for Event are stored under Key: its verb or, for `be`, also that with the head of
%   its state, as in 'be dead'. With no state, `be` goes with each preposition.

rule_key(Event, Key) :-
    Event = event(Verb, _, _),
    (   Key = Verb
    ;   Verb == be,
        completions(Event, Words),
        member(Word, Words),
        atom_concat('be ', Word, Key)
    ).

%!  rule_kind(+Rule, -Kind) is det.
%
%   Kind is the strength of Rule, or `own` if it is the user's.

rule_kind(rule(_, Source, _, _, _, Strength, _, _), Kind) :-
    ( Source == user -> Kind = own ; Kind = Strength ).

%!  forward_rule(+KB, +Key, ?Meaning, ?Kind, -Rule) is nondet.
%
%   Chaining may apply Rule, which is of Kind and stored under Key, to a verb in Meaning. A user's
%   rule is about every meaning. A core verb's definition is not expanded (Mostafazadeh and Allen
%   2015, section 4.2).

forward_rule(KB, Key, Meaning, Kind, Rule) :-
    (   Source = user
    ;   Kind \== own,
        ( is_sense(Key) -> member(Source, [wordnet, definition, verbnet]) ; Source = written )
    ),
    \+ ( Source == definition, fact(KB, core_verb(Key)) ),
    Rule = rule(_, Source, Head, _, _, _, _, _),
    stored_rule(KB, Key, Rule),
    rule_kind(Rule, Kind),
    ( Source == user -> true ; meaning_of(Head, Meaning) ).

%!  backward_rule(+KB, +Sense, +Word, -Rule) is nondet.
%
%   Rule is a definition of Sense that also runs backward, and Word is its root.

backward_rule(KB, Sense, Word, Rule) :-
    member(Source, [user, definition]),
    Rule = rule(_, Source, _, _, _, _, _, _),
    rule_in_use(KB, Sense, Word, Rule).

%!  rule_heads(+KB, +Verb, -Needs, -Head) is nondet.
%
%   Head, once each, is that of a shipped rule about the word Verb. A head says what its verb
%   means, so it counts even if its rules are not in use. See needs/2.

rule_heads(KB, Verb, Needs, Head) :-
    compiled(KB, heads(Verb), _, listed_heads(KB, Verb)),
    KB:'$head'(Verb, Needs, Head).

listed_heads(KB, Verb) :-
    forall(distinct(Head, fact(KB, written_rule(Verb, _, Head, _, _, _, _, _))),
           ( needs(Head, Needs), assertz(KB:'$head'(Verb, Needs, Head)) )).

rule_in_use(KB, Key, Back, rule(Id, Source, Head, Phase, Body, Strength, P, Score)) :-
    stored(Source, Key, Id, Head, Body, P, Score, Back, Phase-Strength, Fact),
    \+ fact(KB, option(without(Source))),
    fact(KB, Fact),
    \+ fact(KB, switched_off(Id)).

stored(user,       K, I, H, B, P, S, R, T, user_rule(K, I, H, B, P, S, R, T)).
stored(definition, K, I, H, B, P, S, R, T, definition_rule(K, I, H, B, P, S, R, T)).
stored(wordnet,    K, I, H, B, P, S, R, T, wordnet_rule(K, I, H, B, P, S, R, T)).
stored(verbnet,    K, I, H, B, P, S, R, T, verbnet_rule(K, I, H, B, P, S, R, T)).
stored(written,    K, I, H, B, P, S, R, T, written_rule(K, I, H, B, P, S, R, T)).

%!  flat_body(+Body, -Predicates) is det.
%
%   Predicates is Body as the paper writes it: root(Root), then any further
%   conjuncts, then `E = Event` for each event that is reified as an argument.

flat_body(Body, [root(Root)|Rest]) :-
    (   Body = and([First|Others])
    ->  true
    ;   First = Body,
        Others = []
    ),
    phrase(foldl(reified, [First|Others], [Root|Conjuncts]), Events),
    append(Conjuncts, Events, Rest).

reified(event(Verb, Args0, Features), event(Verb, Args, Features)) -->
    !,
    foldl(reified_argument, Args0, Args).
reified(Form, Form) -->
    [].

reified_argument(Key-Value, Key-Variable) -->
    { nonvar(Value),
      Value = event(_, _, _)
    },
    !,
    [Variable = Event],
    reified(Value, Event).
reified_argument(Argument, Argument) -->
    [].
