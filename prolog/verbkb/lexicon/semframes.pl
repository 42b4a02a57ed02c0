:- module(verbkb_semframes,
          [ frame_fit/5,
            slots_roles/3,
            roles_slots/4
          ]).

/** <module> Semframes: how a sense's roles appear as syntactic slots

The fact semframe(Sense, P, [Slot-Role, ...]) says that a share P of the uses
of Sense have those slots. A preposition in a semframe is optional, and so is
the subject, which a passive leaves out.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/forms', [role/1, is_preposition/1]).
:- use_module('../store/memo').
:- use_module('../store/store').

% core_slot(?Slot, -Absent, -Extra): how much less likely an event is if it
% lacks a slot that the semframe has, or has one that the semframe lacks.
% An infinitive of purpose is a complement that any verb can take.
core_slot(object,     0.08, 0.005).
core_slot(indirect,   0.15, 0.05).
core_slot(complement, 0.05, 0.12).
core_slot(state,      0.03, 0.05).

% The preposition of a role that the semframe does not name.
role_preposition(recipient,  to).
role_preposition(goal,       to).
role_preposition(source,     from).
role_preposition(partner,    with).
role_preposition(instrument, with).
role_preposition(location,   in).

frames(KB, Sense, Frames) :-
    findall(P-Frame, fact(KB, semframe(Sense, P, Frame)), Frames).

%!  frame_fit(+KB, +Sense, +Slots, -Frame, -Fit) is multi.
%
%   Fit is the likelihood of an event of Sense having the list of Slots, and
%   Frame is the semframe that explains them best. If another explains them as
%   well ("paid the rent", "paid Ann"), it is a second answer.

frame_fit(KB, Sense, Slots, Frame, Fit) :-
    frames(KB, Sense, Frames),
    (   Frames == []
    ->  Frame = [],
        Fit = 0.5
    ;   Frames = [Only]
    ->  fitted(Slots, Only, Fit-Frame)
    ;   maplist(fitted(Slots), Frames, Fitted),
        pairs_keys_values(Fitted, Fits, _),
        sum_list(Fits, Total),
        maplist(explained(Slots), Fitted, Scored),
        sort(1, @>=, Scored, [Best-First|Others]),
        member(Score-Frame, [Best-First|Others]),
        Score > Best / 2,
        (   Frame == First
        ->  true
        ;   core_slots(First, Core),
            core_slots(Frame, Core)
        ),
        Fit is Total * Score / Best
    ).

core_slots(Frame, Slots) :-
    findall(Slot, ( member(Slot-_, Frame), is_core(Slot) ), Slots).

fitted(Slots, P-Frame, Fit-Frame) :-
    findall(Factor, misfit(Slots, Frame, Factor), Factors),
    foldl(times, Factors, P, Fit).

times(Factor, Product0, Product) :-
    Product is Product0 * Factor.

misfit(Slots, Frame, Factor) :-
    core_slot(Slot, Absent, Extra),
    (   memberchk(Slot-_, Frame)
    ->  \+ memberchk(Slot, Slots),
        Factor = Absent
    ;   memberchk(Slot, Slots),
        Factor = Extra
    ).

% Among semframes, one that has the event's slots beats one that is merely common.
explained(Slots, Fit-Frame, Score-Frame) :-
    include(names(Frame), Slots, Named),
    length(Named, Count),
    Score is Fit * 20 ** Count.

names(Frame, Slot) :-
    memberchk(Slot-_, Frame).

%!  slots_roles(+Args, +Frame, -Roles) is det.
%
%   Roles is Args with each slot that Frame names replaced by its role.

slots_roles([], _, []).
slots_roles([Slot-Value|Args], Frame, [Key-Value|Roles]) :-
    (   memberchk(Slot-Role, Frame)
    ->  Key = Role
    ;   Key = Slot
    ),
    slots_roles(Args, Frame, Roles).

%!  roles_slots(+KB, +Sense, +Roles, -Args) is multi.
%
%   Args is Roles with each role replaced by a slot: one answer for each of the
%   semframes of Sense that fit best, the commonest first.

roles_slots(KB, Sense, Roles, Args) :-
    pairs_keys_values(Roles, Keys, Values),
    memoised(KB, slots(Sense, Keys), Choices, slot_choices(KB, Sense, Keys, Choices)),
    member(Slots, Choices),
    pairs_keys_values(Placed, Slots, Values),
    once_each(Placed, [], Args).

% A rule may carry a value over both in a role and under its old preposition.
once_each([], Kept, Args) :-
    reverse(Kept, Args).
once_each([Slot-Value|Rest], Kept, Args) :-
    (   is_preposition(Slot),
        (   member(Other-Same, Kept), ( Other == Slot ; is_core(Other) )
        ;   member(Other-Same, Rest), is_core(Other)
        ),
        Same == Value
    ->  once_each(Rest, Kept, Args)
    ;   once_each(Rest, [Slot-Value|Kept], Args)
    ).

slot_choices(KB, Sense, Keys, Choices) :-
    frames(KB, Sense, Frames),
    findall(Misfits-(Rank-Slots),
            ( (   Frames == []
              ->  P-Frame = 1-[]
              ;   member(P-Frame, Frames)
              ),
              placed(Keys, Frame, Slots, Misfits, Unfilled),
              Rank is Unfilled - P
            ),
            Placings),
    keysort(Placings, [Least-First|Rest]),
    findall(Placing, member(Least-Placing, Rest), Others),
    keysort([First|Others], Ranked),
    pairs_values(Ranked, All),
    list_to_set(All, Choices).

% Misfits counts the roles that Frame lacks, and Unfilled the slots that no role takes.
placed(Keys, Frame, Slots, Misfits, Unfilled) :-
    maplist(named_slot(Frame), Keys, Slots),
    include(var, Slots, Unplaced),
    length(Unplaced, Misfits),
    findall(Slot, ( member(Slot-_, Frame), is_core(Slot), \+ taken(Slots, Slot) ), Free),
    length(Free, Unfilled),
    maplist(other_slot(Slots), Keys, Slots).

named_slot(Frame, Key, Slot) :-
    (   \+ role(Key)
    ->  Slot = Key
    ;   memberchk(_-Key, Frame)
    ->  member(Slot-Key, Frame)
    ;   true
    ).

other_slot(Slots, Role, Slot) :-
    (   nonvar(Slot)
    ->  true
    ;   usual_slot(Role, Usual),
        \+ taken(Slots, Usual)
    ->  Slot = Usual
    ;   Slot = Role
    ).

usual_slot(Role, Preposition) :- role_preposition(Role, Preposition).
usual_slot(agent, subject).
usual_slot(experiencer, subject).
usual_slot(affected, object).
usual_slot(theme, object).
usual_slot(stimulus, object).
usual_slot(effect, complement).
usual_slot(content, complement).
usual_slot(attribute, state).

is_core(subject).
is_core(Slot) :- core_slot(Slot, _, _).

taken(Slots, Slot) :-
    member(Taken, Slots),
    Taken == Slot,
    !.
