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
:- use_module('../entailment/catalog', [mean_score/2, rules_used//2]).
:- use_module('../logic/chaining').
:- use_module('../logic/forms').
:- use_module('../rules/rules').
:- use_module('../store/store').
:- use_module('../time/phases').
:- use_module(atoms, [variable/2]).
:- use_module(choice).

%!  leveled_rules(+KB, +Key, +Depth, +Least, -Rules) is det.
%
%   Rules has Rule-Chained for each rule that is stored under Key. For a definition, Chained has
%   chained(Ids, Literal, P, Score) for what follows from it through the further definitions Ids,
%   Depth deep in all. The variables of each rule are the `variable` entities x, y, z and so on.

leveled_rules(KB, Key, Depth, Least, Rules) :-
    findall(Rule-Chained,
            ( stored_rule(KB, Key, Rule),
              Rule = rule(_, _, Head, _, Body, _, P, _),
              P >= Least,
              lettered(Head),
              defined_further(KB, Depth, Least, Rule, Chained),
              term_variables(Body, Unfilled),
              maplist(something, Unfilled)
            ),
            Rules).

defined_further(KB, Depth, Least, Rule, Chained) :-
    findall((Next-Args)-chained(Ids, Literal, P, Score),
            ( is_definition(Rule),
              followed(KB, Depth, Least, Rule, Literal, P, [_|Further]),
              Further \== [],
              maplist(is_definition, Further),
              ( Literal = event(Next, Args, _) ; Literal = not(event(Denied, Args, _)), Next = not(Denied) ),
              main_event(Literal, event(Sense, _, _)),
              is_sense(Sense),
              maplist(arg(1), Further, Ids),
              mean_score([Rule|Further], Score)
            ),
            Found),
    sort([2, 3], @>=, Found, Likeliest),
    sort(1, @<, Likeliest, Unique),
    pairs_values(Unique, Chained).

is_definition(rule(_, Source, event(Verb, _, _), _, _, _, _, _)) :-
    memberchk(Source, [definition, user]),
    is_sense(Verb).

lettered(Head) :-
    term_variables(Head, Variables),
    foldl(letter, Variables, [x, y, z, w, v, u, t, s], _).

letter(Entity, [Letter|Letters], Letters) :-
    variable(Letter, Entity).

% Literal follows from the head of Rule by the rules in Used, of which Rule is the first.
followed(KB, Depth, Least, Rule, Literal, P, Used) :-
    search(KB, -1, Least, Search),
    aim(Search, -1, []),
    chain_from(Search, Depth, Rule, node(Literal, P, Proof)),
    \+ is_earlier(Literal),
    phrase(rules_used(KB, Proof), Used).

%!  verb_pairs(+KB, +Lemma, +Depth, +Least, -Pairs) is det.
%
%   Pairs has pair(Word, P, Level) for each other Word that some use of Lemma entails by
%   Level rules. P is that of the likeliest chain, times the plausibility of its senses.
%   As in the paper, a chain starts from a sense.

verb_pairs(KB, Lemma, Depth, Least, Pairs) :-
    findall(pair(Word, Rounded, Level),
            ( first_rule(KB, Lemma, Least, Rule, P0),
              arg(3, Rule, Head),
              lettered(Head),
              Head = event(About, _, _),
              ( is_sense(About) -> Most = Depth ; Most is min(Depth, 1) ),
              followed(KB, Most, Least, Rule, event(Verb, _, _), P1, Used),
              verb_word(KB, Verb, Word, Plausibility),
              P is P0*P1*Plausibility,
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
    forward_rule(KB, Lemma, _, _, Rule),
    arg(3, Rule, event(_, Args, _)),
    forall(member(Key-Value, Args),
           ( var(Value), ( is_preposition(Key) -> memberchk(object-_, Args) ; true ) )).
first_rule(KB, Lemma, Least, Rule, P) :-
    fact(KB, verb_sense(Lemma, Sense, _)),
    once(verb_word(KB, Sense, Lemma, P)),
    P >= Least,
    forward_rule(KB, Sense, _, _, Rule).
