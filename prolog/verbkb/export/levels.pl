:- module(verbkb_export_levels,
          [ leveled_rules/5,
            verb_pairs/5
          ]).

/** <module> Rules with their chaining written out, and the verb pairs that they simplify to

See Mostafazadeh and Allen 2015, sections 4.2 and 5. The probability of a chain
is the product of its rules', and its score is the mean of their scores.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/forms').
:- use_module('../logic/heads').
:- use_module('../logic/logic').
:- use_module('../logic/rules').
:- use_module('../store/store').
:- use_module('../time/phases').
:- use_module(choice).

% How likely one alternative of a definition is.
alternative(0.6).

%!  leveled_rules(+KB, +Key, +Depth, +Least, -Rules) is det.
%
%   Rules has rule(Source, Id, Head, Body, P, Score, Chained) for each rule that is stored under
%   Key. For a definition, Chained has chained(Ids, Literal, P, Score) for what follows from it
%   through the further definitions Ids, Depth definitions deep in all. The variables of each
%   rule are the `variable` entities x, y, z and so on.

leveled_rules(KB, Key, Depth, Least, Rules) :-
    findall(rule(Source, Id, Head, Body, P, Score, Chained),
            ( Rule = rule(Source, Id, Head, Body, P, Score),
              stored_rule(KB, Key, Rule),
              P >= Least,
              lettered(Head),
              defined_further(KB, Depth, Least, Rule, Chained),
              term_variables(Body, Unfilled),
              maplist(something, Unfilled)
            ),
            Rules).

defined_further(KB, Depth, Least, Rule, Chained) :-
    arg(1, Rule, Source),
    Sources = [definition, user],
    findall((Next-Args)-chained(Ids, Literal, P, Score),
            ( memberchk(Source, Sources),
              chained(chain(KB, Sources, Least), Depth, [], 1.0, Rule, Literal, P, [_-First|Used]),
              Used \== [],
              pairs_keys_values(Used, Ids, Scores),
              sum_list([First|Scores], Sum),
              length(Used, Length),
              Score is Sum/(Length+1),
              ( Literal = event(Next, Args, _) ; Literal = not(event(Denied, Args, _)), Next = not(Denied) )
            ),
            Found),
    sort([2, 3], @>=, Found, Likeliest),
    sort(1, @<, Likeliest, Unique),
    pairs_values(Unique, Chained).

lettered(Head) :-
    term_variables(Head, Variables),
    foldl(letter, Variables, [x, y, z, w, v, u, t, s], _).

letter(entity(Letter, variable, [], Letter), [Letter|Letters], Letters).

% Literal follows from the body of a rule whose head has been matched, by the rules in Used.
chained(Chain, Depth, Seen, P0, rule(_, Id, event(Verb, _, _), Body, Factor, Score),
        Literal, P, [Id-Score|Used]) :-
    Chain = chain(KB, Sources, Least),
    term_variables(Body, Unfilled),
    maplist(something, Unfilled),
    P1 is P0*Factor,
    likely_literal(KB, Body, P1, Least, Next, P2),
    (   Literal-P-Used = Next-P2-[]
    ;   Depth > 1,
        Next = event(Sense, _, _),
        is_sense(Sense),
        \+ memberchk(Sense, [Verb|Seen]),
        Rule = rule(Source, _, Head, _, _, _),
        forward_rule(KB, Sense, Rule),
        memberchk(Source, Sources),
        once(head_matches(KB, Next, Head, _, [], [])),
        Below is Depth-1,
        chained(Chain, Below, [Verb|Seen], P2, Rule, Literal, P, Used)
    ).

likely_literal(KB, Statement, P0, Least, Literal, P) :-
    P0 >= Least,
    literal(KB, Statement, Found, _),
    \+ is_earlier(Found),
    (   Found = or(Alternatives)
    ->  alternative(Factor),
        P1 is P0*Factor,
        member(Alternative, Alternatives),
        likely_literal(KB, Alternative, P1, Least, Literal, P)
    ;   Literal-P = Found-P0
    ).

%!  verb_pairs(+KB, +Lemma, +Depth, +Least, -Pairs) is det.
%
%   Pairs has pair(Word, P, Level) for each other Word that some use of Lemma entails by
%   Level rules. P is that of the likeliest chain, times the plausibility of its senses.

verb_pairs(KB, Lemma, Depth, Least, Pairs) :-
    findall(pair(Word, Rounded, Level),
            ( Depth > 0,
              first_rule(KB, Lemma, Least, Rule, P0),
              arg(3, Rule, Head),
              lettered(Head),
              Chain = chain(KB, [definition, user, wordnet, verbnet], Least),
              chained(Chain, Depth, [], P0, Rule, event(Verb, _, Features), P1, Used),
              (   memberchk(word-Word, Features)
              ->  P = P1
              ;   verb_word(KB, Verb, Word, Plausibility),
                  P is P1*Plausibility
              ),
              P >= Least,
              Word \== Lemma,
              Rounded is round(1000*P)/1000.0,
              length(Used, Level)
            ),
            Found),
    sort(2, @>=, Found, Likeliest),
    sort(1, @<, Likeliest, Pairs).

% A rule about "lay claim", "push for y" or "run a business" is not one about the bare verb.
first_rule(KB, Lemma, _, Rule, 1.0) :-
    stored_rule(KB, Lemma, Rule),
    arg(3, Rule, event(_, Args, _)),
    forall(member(Key-Value, Args),
           ( var(Value), ( is_preposition(Key) -> memberchk(object-_, Args) ; true ) )).
first_rule(KB, Lemma, Least, Rule, P) :-
    fact(KB, verb_sense(Lemma, Sense, _)),
    once(verb_word(KB, Sense, Lemma, P)),
    P >= Least,
    forward_rule(KB, Sense, Rule).
