:- module(verbkb_export_steps,
          [ verb_steps/4
          ]).

/** <module> Rules as single steps between atoms

The logic programs leave chaining to their engine. What one rule does to each
plain statement of its head is worked out here, by the prover's own matching,
polarity and result states. See atoms.pl for what an atom is.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../forms').
:- use_module('../logic').
:- use_module('../matching').
:- use_module('../rules').
:- use_module('../semframes').
:- use_module('../senses').
:- use_module('../states').
:- use_module(atoms).
:- use_module(choice).

% An engine cannot weigh senses by the nouns around them, so a word stands only for its usual ones.
least_plausibility(0.95).

%!  verb_steps(+KB, +Verb, +Least, -Steps) is det.
%
%   Steps are those from the lemma or sense Verb with a probability P of at least Least:
%
%     - sense(Lemma, Arity, Sense, P): with Arity arguments, Lemma means Sense.
%     - word(Sense, Lemma, P): Lemma says Sense.
%     - step(Id, Kind, P, Premise, Types, Sign, Conclusion): by the rule Id, the atom
%       Conclusion `holds` or is `denied`. The phrase `any` in Premise stands for
%       whatever is there, and in Conclusion for the same again. Kind is `rule`, `gloss`
%       (from a sense to the words that define it), `last` (nothing is built on it) or
%       `only` (nor is it built on anything).

verb_steps(KB, Verb, Least, Steps) :-
    findall(Step, verb_step(KB, Verb, Least, Step), Steps).

verb_step(KB, Verb, Least, Step) :-
    (   is_sense(Verb)
    ->  (   verb_word(KB, Verb, Word, P),
            P >= Least,
            Step = word(Verb, Word, P)
        ;   forward_rule(KB, Verb, Rule),
            rule_step(KB, Rule, Least, Step)
        )
    ;   (   usual_sense(KB, Verb, Arity, Sense, P),
            P >= Least,
            Step = sense(Verb, Arity, Sense, P)
        ;   verb_keys(KB, Verb, Keys),
            member(Key, Keys),
            stored_rule(KB, Key, Rule),
            rule_step(KB, Rule, Least, Step)
        )
    ).

usual_sense(KB, Lemma, Arity, Sense, P) :-
    Lemma \== be,
    member(Args-Arguments, [[subject-_]-[x], [subject-_, object-_]-[x, y]]),
    sense_weights(KB, event(Lemma, Args, []), Weights),
    least_plausibility(Least),
    member(Sense-P, Weights),
    P >= Least,
    once(sense_frame(KB, Sense, Arguments, _)),
    length(Arguments, Arity).

rule_step(KB, Rule, Least, Step) :-
    arg(5, Rule, P),
    P >= Least,
    findall(Found, found_step(KB, Rule, Least, Found), Repeated),
    sort(Repeated, Steps),
    member(Step, Steps),
    \+ ( member(Other, Steps), Other \== Step, subsumes_step(Other, Step) ).

% One step makes another needless if it concludes as much from no more.
subsumes_step(step(_, Kind, P, atom(Verb, Core, Needed), Types, Sign, atom(Next, Values, Phrase)),
              step(_, Kind, P, atom(Verb, Core, Asked), Types, Sign, atom(Next, Values, Given))) :-
    memberchk(Needed, [any, Asked]),
    (   Phrase == Given
    ->  true
    ;   Sign-Given == holds-none
    ).

found_step(KB, rule(Source, Id, Stored, Body, Factor, _), Least,
           step(Id, Kind, P, Premise, Types, Sign, Conclusion)) :-
    premise(KB, Stored, Head, Event, premise(Stated, Types)),
    once(head_matches(KB, Event, Head, _, [], [])),
    term_variables(Body, Unfilled),
    maplist(something, Unfilled),
    literal(KB, Body, Literal, _),
    worded(KB, Source, Literal, Worded, Way),
    with_states(KB, Worded, Factor, Least, Derived, Exact),
    literal_atom(KB, Derived, Sign, Drawn),
    Drawn \= atom(be, _, none),
    phrases(Sign, Head, Event, Stated, Drawn, Premise, Conclusion),
    P is round(100*Exact)/100.0,
    kind(Source, Factor, Way, Stated, Drawn, Kind).

kind(Source, P, Way, atom(Verb, _, _), atom(Next, _, _), Kind) :-
    (   ( Source == distilled ; P < 0.6 )
    ->  Kind = only
    ;   ( P < 0.8 ; Verb == Next )
    ->  Kind = last
    ;   Kind = Way
    ).

% A sensed literal gets slots, under its sense and under the word that stood for it.
worded(KB, Source, not(Event), not(Worded), Way) :-
    worded(KB, Source, Event, Worded, Way).
worded(KB, Source, event(Verb, Roles, Features), Worded, Way) :-
    (   is_sense(Verb)
    ->  roles_slots(KB, Verb, Roles, Slots),
        with_object(KB, Verb, Slots, Args),
        (   Way-Word = rule-Verb
        ;   Source \== wordnet,
            Way = gloss,
            (   memberchk(word-Word, Features)
            ->  true
            ;   once(verb_word(KB, Verb, Word, _))
            )
        ),
        Worded = event(Word, Args, [])
    ;   Way-Worded = rule-event(Verb, Roles, Features)
    ).

with_object(KB, Sense, Slots, Args) :-
    (   \+ memberchk(object-_, Slots),
        \+ memberchk(state-_, Slots),
        once(sense_frame(KB, Sense, Arguments, _)),
        Arguments = [_, _]
    ->  something(Something),
        Args = [object-Something|Slots]
    ;   Args = Slots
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
        event_atom(KB, loose, Literal, Atom)
    ).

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
