:- module(verbkb_export_steps,
          [ verb_steps/4,
            lemma_senses/4
          ]).

/** <module> Rules as single steps between atoms

The logic programs leave chaining to their engine. What one rule does to each
plain statement of its head is worked out here, by the prover's own matching,
polarity and result states. See atoms.pl for what an atom is.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../lexicon/semframes').
:- use_module('../lexicon/senses').
:- use_module('../logic/forms').
:- use_module('../logic/heads').
:- use_module('../logic/logic').
:- use_module('../logic/rules').
:- use_module('../logic/states').
:- use_module('../time/phases').
:- use_module(atoms).
:- use_module(choice).

%!  lemma_senses(+KB, +Lemma, +Least, -Senses) is det.
%
%   Senses has sense(Lemma, Arity, Sense, P) for each sense that Lemma has with Arity
%   arguments of no known kind, where the plausibility P is at least Least.

lemma_senses(KB, Lemma, Least, Senses) :-
    findall(sense(Lemma, Arity, Sense, P),
            ( Lemma \== be,
              \+ is_sense(Lemma),
              member(Slots, [[subject-X], [subject-X, object-_]]),
              sense_in_context(KB, event(Lemma, Slots, []), event(Sense, Roles, _), P),
              P >= Least,
              pairs_values(Slots, Arguments),
              length(Arguments, Arity),
              prefix(Arguments, [x, y]),
              sense_roles(KB, Sense, Arguments, Roles)
            ),
            Senses).

%!  verb_steps(+KB, +Verb, +Least, -Steps) is det.
%
%   Steps has step(Id, Kind, P, Premise, Types, Conclusion) for what the rules of the lemma
%   or sense Verb conclude with a probability P of at least Least. The phrase `any` in the
%   atom Premise stands for whatever is there, and in Conclusion for the same again. Kind is
%
%     - `plain` if Conclusion has only the premise's own arguments,
%     - `rule` if it brings in others,
%     - `loose` if it follows a link of WordNet's, or leads from a sense to the words that
%       define it, for then the meaning drifts,
%     - `last` if nothing is built on it, and
%     - `denial` if Conclusion is false.

verb_steps(KB, Verb, Least, Steps) :-
    findall(Step, ( verb_rule(KB, Verb, Rule), rule_step(KB, Rule, Least, Step) ), Steps).

verb_rule(KB, Verb, Rule) :-
    verb_keys(KB, Verb, Keys),
    member(Key, Keys),
    forward_rule(KB, Key, Rule).

rule_step(KB, Rule, Least, Step) :-
    arg(5, Rule, P),
    P >= Least,
    findall(Found, found_step(KB, Rule, Least, Found), Repeated),
    sort(Repeated, Steps),
    member(Step, Steps),
    \+ ( member(Other, Steps), Other \== Step, subsumes_step(Other, Step) ).

% One step makes another needless if it concludes as much from no more.
subsumes_step(step(_, Kind, P, atom(Verb, Core, Needed), Types, atom(Next, Values, Phrase)),
              step(_, Other, P, atom(Verb, Core, Asked), Types, atom(Next, Values, Given))) :-
    Kind == Other,
    memberchk(Needed, [any, Asked]),
    (   Phrase == Given
    ->  true
    ;   Kind \== denial,
        Given == none
    ).

found_step(KB, rule(Source, Id, Stored, Body, Factor, _), Least,
           step(Id, Kind, P, Premise, Types, Conclusion)) :-
    premise(KB, Stored, Head, Event, premise(Stated, Types)),
    once(head_matches(KB, Event, Head, _, [], [])),
    term_variables(Body, Unfilled),
    maplist(something, Unfilled),
    literal(KB, Body, Literal, _),
    \+ is_earlier(Literal),
    worded(KB, Source, Literal, Worded, Way),
    with_states(KB, Worded, Factor, Least, Derived, Exact),
    literal_atom(KB, Derived, Sign, Drawn),
    Drawn \= atom(be, _, none),
    phrases(Sign, Head, Event, Stated, Drawn, Premise, Conclusion),
    P is floor(100*Exact+0.001)/100.0,
    kind(Sign, Factor, Way, Stated, Drawn, Kind).

kind(Sign, P, Way, atom(Verb, _, _), atom(Next, Values, Phrase), Kind) :-
    (   Sign == denied
    ->  Kind = denial
    ;   ( P < 0.8 ; Verb == Next )
    ->  Kind = last
    ;   Way == rule,
        Phrase == none,
        subset(Values, [x, y, z])
    ->  Kind = plain
    ;   Kind = Way
    ).

% A sensed literal gets slots, under its sense and under the word that stood for it.
worded(KB, Source, not(Event), not(Worded), Way) :-
    worded(KB, Source, Event, Worded, Way).
worded(KB, Source, event(Verb, Roles, Features), Worded, Way) :-
    (   is_sense(Verb)
    ->  (   Word = Verb,
            ( Source == wordnet -> Way = loose ; Way = rule ),
            sense_slots(KB, Verb, Roles, Args)
        ;   Source \== wordnet,
            Way = loose,
            (   memberchk(word-Word, Features)
            ->  true
            ;   once(verb_word(KB, Verb, Word, _))
            ),
            roles_slots(KB, Verb, Roles, Args)
        ),
        Worded = event(Word, Args, [])
    ;   Way-Worded = rule-event(Verb, Roles, Features)
    ).

with_states(_, Literal, P, _, Literal, P).
with_states(KB, Event, P0, Least, Derived, P) :-
    state_step(KB, Event, Next, _, Factor),
    P1 is P0*Factor,
    P1 >= Least,
    with_states(KB, Next, P1, Least, Derived, P).

literal_atom(KB, Literal, Sign, Atom) :-
    (   Literal = not(Event)
    ->  Sign = denied,
        event_atom(KB, exact, Event, Atom)
    ;   Sign = holds,
        event_atom(KB, loose, Literal, Found),
        unnamed(Found, Atom)
    ).

% A noun may rule out a sense's synonyms ("give advice", "yield advice"), so only glosses have them.
unnamed(atom(Verb, Values0, Phrase), atom(Verb, Values, Phrase)) :-
    (   atom(Verb),
        is_sense(Verb)
    ->  Phrase \= p(_, some(_)),
        maplist(unnamed_value, Values0, Values)
    ;   Values = Values0
    ).

unnamed_value(Value0, Value) :-
    ( Value0 = some(_) -> Value = something ; Value = Value0 ).

% A premise's phrase stays with its subject unless the rule may have used it. It always
% narrows the denial of an event, for "did not run to school" says less than "did not run".
phrases(_, _, _, atom(Verb, Core, p(Key, z)), Drawn, atom(Verb, Core, p(Key, z)), Drawn).
phrases(Sign, event(_, Pattern, _), event(_, Args, _), atom(Verb, Core, none),
        atom(Next, Values, Phrase0), atom(Verb, Core, Needed), atom(Next, Values, Phrase)) :-
    (   Sign == denied,
        atom(Next)
    ->  ( Phrase0 == none -> Needed-Phrase = any-any ; Needed-Phrase = none-Phrase0 )
    ;   Sign-Phrase0 == holds-none,
        Values = [x|_],
        forall(member(Key-_, Pattern), memberchk(Key-_, Args))
    ->  Needed-Phrase = any-any
    ;   Needed-Phrase = any-Phrase0
    ).
