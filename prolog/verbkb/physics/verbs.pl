:- module(verbkb_physical_verbs,
          [ physical_reading/3,
            verb_class/4,
            filler/5
          ]).

/** <module> From an event to the physical verb that it stands for

A _reading_ is reading(Verb, Args, Step). Verb is a lemma or sense with
physical frames, Args are slots, and Step shows how the event led to it.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/senses').
:- use_module('../logic/chaining').
:- use_module('../logic/forms').
:- use_module('../rules/rules').
:- use_module('../store/store').
:- use_module(participants).

% A physical sense must be nearly as plausible as the best one.
least_plausibility(0.8).

%!  physical_reading(+KB, +Event, -Reading) is semidet.
%
%   Fails if Event's verb is not physical, or is part of an idiom.

physical_reading(KB, Event, Reading) :-
    \+ idiom(KB, Event),
    Premise = step(Event, premise, 1.0, []),
    (   paraphrased(KB, Event, Verb, Args)
    ->  Reading = reading(Verb, Args, Premise)
    ;   known_reading(KB, Event, Premise, Found)
    ->  Reading = Found
    ;   users_verb(KB, Event),
        findall(P-Found,
                ( consequence(KB, Event, Next, P, Proof),
                  Next = event(_, _, _),
                  worded(KB, Next, Worded),
                  known_reading(KB, Worded, Proof, Found)
                ),
                Readings),
        sort(1, @>=, Readings, [_-Reading|_])
    ).

idiom(KB, event(Verb, Args, _)) :-
    memberchk(object-Value, Args),
    once(subform(Value, entity(Head, _, _, _))),
    fact(KB, figurative(Verb, Nouns)),
    memberchk(Head, Nouns).

% "Won a race against the hare" and "beat the hare in a race" are both "outran the hare".
paraphrased(KB, event(Verb, Given, _), Meant, [object-Object|Others]) :-
    fact(KB, physical_phrase(Verb, Nouns, Prepositions, Meant)),
    selectchk(object-Direct, Given, Rest),
    select(Preposition-Oblique, Rest, Others),
    memberchk(Preposition, Prepositions),
    member(Named-Object, [Direct-Oblique, Oblique-Direct]),
    subform(Named, entity(Head, _, _, _)),
    memberchk(Head, Nouns).

users_verb(KB, event(Verb, _, _)) :-
    ( Key = Verb ; fact(KB, verb_sense(Verb, Key, _)) ),
    own_fact(KB, user_rule(Key, _, _, _, _, _, _, _)),
    !.

worded(KB, Event, Worded) :-
    Event = event(Verb, _, Features),
    (   is_sense(Verb)
    ->  once(sense_worded(KB, Event, _, event(_, Args, _), _)),
        Worded = event(Verb, Args, Features)
    ;   Worded = Event
    ).

% One clause for each way to find the verb: as written, by its sense, or without its particle.
known_reading(KB, event(Verb, Given, Features), Proof, reading(Word, Args, Proof)) :-
    (   phrasal(KB, Verb, Given, Word, Args)
    ;   Word-Args = Verb-Given
    ;   memberchk(word-Word, Features),
        Args = Given
    ),
    fact(KB, physical_verb(Word, _, _)).
known_reading(KB, Event, Proof, reading(Found, Args, Step)) :-
    Event = event(Verb, Args, Features),
    least_plausibility(Least),
    sense_weights(KB, Event, Weights),
    member(Sense-P, Weights),
    P >= Least,
    fact(KB, physical_verb(Sense, Classes, Parent)),
    (   Classes-Parent == []-[],
        without_particle(KB, Verb, Base)
    ->  Found = Base,
        Step = Proof
    ;   Found = Sense,
        Step = step(event(Sense, Args, [word-Verb|Features]), sense(Sense), P, [Proof])
    ).
known_reading(KB, event(Verb, Args, _), Proof, reading(Base, Args, Proof)) :-
    without_particle(KB, Verb, Base),
    once(( \+ fact(KB, verb_sense(Verb, _, _)) ; done_to_an_object(KB, Args) )).

% To hammer in a lesson is to teach it, but to hammer in a tack is to hammer it.
done_to_an_object(KB, Args) :-
    memberchk(object-Value, Args),
    things(KB, Value, [thing(_, _, [object|_], _)|_]).

% "Pried it open" is pry_open, and in "rolled up the map" the map is the object of roll_up. A place,
% as in "rolled up the hill", is not.
phrasal(KB, Verb, Given, Phrasal, Args) :-
    select(Key-Value, Given, Others),
    (   Value = quality(Particle, _)
    ->  Args = Given
    ;   is_preposition(Key),
        \+ memberchk(object-_, Given),
        \+ things(KB, Value, [thing(_, _, [place|_], _)|_]),
        Particle = Key,
        Args = [object-Value|Others]
    ),
    atomic_list_concat([Verb, '_', Particle], Phrasal).

without_particle(KB, Verb, Base) :-
    atomic_list_concat([Base, _], '_', Verb),
    fact(KB, physical_verb(Base, _, _)).

%!  verb_class(+KB, +Reading, -Classes, -Step) is det.
%
%   The verb is in Classes, or inherits them by the rules that Step cites.

verb_class(KB, reading(Verb, Args, Step0), Classes, Step) :-
    once(fact(KB, physical_verb(Verb, Own, Parent))),
    (   Parent = by(Source, Id, Ancestor, Word),
        stored_rule(KB, Verb, rule(Id, Source, _, _, _, _, P, _))
    ->  Step0 = step(event(_, _, Features0), _, _, _),
        exclude(is_word, Features0, Features),
        Step1 = step(event(Ancestor, Args, [word-Word|Features]), rule(Source, Id), P, [Step0]),
        verb_class(KB, reading(Ancestor, Args, Step1), Classes, Step)
    ;   Classes = Own,
        Step = Step0
    ).

is_word(word-_).

%!  filler(+KB, +Args, +Name, -Slot, -Value) is nondet.
%
%   Value fills Slot, which is Name or, in order, one of the group of that name.

filler(KB, Args, Name, Slot, Value) :-
    (   fact(KB, slot_group(Name, Slots))
    ->  member(Slot, Slots)
    ;   Slot = Name
    ),
    memberchk(Slot-Value, Args).
