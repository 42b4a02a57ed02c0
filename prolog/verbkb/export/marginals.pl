:- module(verbkb_export_marginals,
          [ verb_frames/3,
            frame_marginals/3,
            graph_pairs/2,
            observed_pairs/2,
            pair_marginals/4
          ]).

/** <module> The physical distributions that an export holds, each as [Greater, Similar, Less] */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../physics/frames').
:- use_module('../physics/positions').
:- use_module('../physics/scales').
:- use_module('../physics/verbs').
:- use_module('../store/store').

%!  verb_frames(+KB, +Lemma, -Verb) is semidet.
%
%   Lemma, in its usual sense, has the physical frames of Verb.

verb_frames(KB, Lemma, Verb) :-
    member(Slots, [[subject, object], [subject]]),
    maplist(participant, Slots, Args),
    physical_reading(KB, event(Lemma, Args, []), reading(Verb, Args, _)),
    !.

participant(Slot, Slot-entity(Slot, variable, [], Slot)).

%!  frame_marginals(+KB, +Verb, -Marginals) is det.
%
%   Marginals has frame(Attribute, SlotA, SlotB, Probabilities) for each frame of Verb and each
%   attribute that is likely to apply. Probabilities sum to the probability that it does.

frame_marginals(KB, Verb, Marginals) :-
    findall(Slots, frame_slots(KB, Verb, Slots), Repeated),
    sort(Repeated, Frames),
    findall(frame(Attribute, A, B, Probabilities),
            ( member([A, B], Frames),
              maplist(participant, [A, B], Args),
              Reading = reading(Verb, Args, step(event(Verb, Args, []), premise, 1.0, [])),
              implication(KB, Reading, Attribute, implied(A-_, B-_, Shares, Applies, _, _)),
              Applies >= 0.5,
              maplist(times(Applies), Shares, Probabilities)
            ),
            Marginals).

frame_slots(KB, Verb, Slots) :-
    fact(KB, frame_marginal(Verb, First, Second, _, _)),
    maplist(slot(KB), [First, Second], Slots).

slot(KB, Name, Slot) :-
    (   fact(KB, slot_group(Name, Slots))
    ->  member(Slot, Slots)
    ;   Slot = Name
    ).

times(Factor, Share, P) :-
    P is Factor*Share.

%!  graph_pairs(+KB, -Pairs) is det.
%
%   Pairs has [A, B] for each two nouns that the factor graph compares.

graph_pairs(KB, Pairs) :-
    findall(Names, ( fact(KB, pair_marginal(A, B, _)), maplist(noun_name(KB), [A, B], Names) ), Pairs).

noun_name(KB, Sense, Name) :-
    (   atomic_list_concat([Word, _], '.n.', Sense),
        fact(KB, everyday_noun(Word, [Sense|_]))
    ->  Name = Word
    ;   Name = Sense
    ).

%!  observed_pairs(+KB, -Pairs) is det.
%
%   Pairs has [A, B] for each two things that the user compared.

observed_pairs(KB, Pairs) :-
    findall(Words, own_fact(KB, observed(_, _, _, _, _, Words)), Pairs).

%!  pair_marginals(+KB, +A, +B, -Marginals) is det.
%
%   Marginals has Attribute-Probabilities for each attribute that applies to both nouns.

pair_marginals(KB, A, B, Marginals) :-
    findall(Attribute-[G, S, L],
            ( attribute(Attribute),
              related(KB, Attribute, A, B, related(_, G, S, L, _, _))
            ),
            Marginals).
