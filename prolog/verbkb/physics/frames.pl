:- module(verbkb_frames,
          [ frame_relation/5,
            physical_consequence/5,
            frame_implications/4,
            event_consequences/3,
            listed_verb/3,
            needed_preposition/3,
            implication/4
          ]).

/** <module> What a frame implies about its participants

A frame is a verb with two of its slots (Forbes and Choi 2017, section 2.3).
For each attribute that applies to it there is a distribution over how the first
slot compares with the second. Speed holds only during the event.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/logic').
:- use_module('../logic/terms').
:- use_module('../store/store').
:- use_module(participants).
:- use_module(positions).
:- use_module(quantities).
:- use_module(scales).
:- use_module(verbs).

% How far one event follows what is typical of its frame, and two things what was learned of them.
trust(frame, 0.85).
trust(scales, 0.97).

%!  implication(+KB, +Reading, ?Attribute, -Implication) is nondet.
%
%   Implication is implied(SlotA-A, SlotB-B, Probabilities, Applies, Force, Step):
%   the values of two slots, [Greater, Similar, Less], the probability that
%   Attribute applies at all, `necessary` or `typical`, and the proof of the verb.

implication(KB, Reading, Attribute, implied(SlotA-A, SlotB-B, Probabilities, Applies, Force, Step)) :-
    Reading = reading(Verb, Args, _),
    verb_class(KB, Reading, Classes, Step),
    findall((SlotA-SlotB)-frame(First, Second, Class, Marginals),
            ( fact(KB, frame_marginal(Verb, First, Second, Class, Marginals)),
              ( Class == [] -> true ; Classes \== [] ),
              frame_slots(KB, Args, First, Second, SlotA, SlotB)
            ),
            Found),
    sort(1, @<, Found, Frames),
    member((SlotA-SlotB)-frame(First, Second, Class, Marginals), Frames),
    memberchk(SlotA-A, Args),
    memberchk(SlotB-B, Args),
    findall(Name, attribute(Name), Attributes),
    nth1(Index, Attributes, Attribute),
    nth1(Index, Marginals, [Greater, Less, Share]),
    Similar is 100 - Greater - Less,
    (   own_fact(KB, spread_frame(Class, First, Second, Attribute, Message))
    ->  true
    ;   Message = [1, 1, 1]
    ),
    normalised_product([Greater, Similar, Less], Message, Probabilities),
    Applies is Share / 100.0,
    force(KB, Args, Classes, Attribute, SlotA-SlotB, Force).

% With an object, it is the object that a prepositional phrase is compared with.
frame_slots(KB, Args, First, Second, SlotA, SlotB) :-
    once(filler(KB, Args, First, SlotA, _)),
    once(filler(KB, Args, Second, SlotB, _)),
    \+ ( SlotA == subject, SlotB \== object, memberchk(object-_, Args) ).

force(KB, Args, Classes, Attribute, SlotA-SlotB, Force) :-
    (   member(Class, Classes),
        fact(KB, demand(Class, necessary, below(of(Quantity, NameA), of(_, NameB), _), _)),
        quantity_attribute(Quantity, Attribute),
        once(filler(KB, Args, NameA, Lower, _)),
        once(filler(KB, Args, NameB, Upper, _)),
        memberchk(Lower-Upper, [SlotA-SlotB, SlotB-SlotA])
    ->  Force = necessary
    ;   Force = typical
    ).

normalised_product(Xs, Ys, Normalised) :-
    maplist(product, Xs, Ys, Products),
    sum_list(Products, Total),
    maplist(share(Total), Products, Normalised).

product(X, Y, Product) :-
    Product is X*Y.

share(Total, Part, Share) :-
    Share is round(10000 * Part / Total) / 10000.0.

%!  frame_relation(+KB, ?Attribute, +Frame, ?Relation, -P) is nondet.
%
%   Frame, such as throw(x, y), implies Relation with probability P, the
%   likeliest first. It compares the subject with its object or, if there is a
%   prepositional phrase, what precedes that with it. Fails where Attribute does
%   not apply.

frame_relation(KB, Attribute, Frame, Relation, P) :-
    must_be_attribute(Attribute),
    must_be_relation(Relation),
    copy_term(Frame, Copy),
    term_form(KB, Copy, Event),
    term_variables(Event, Variables),
    number_variables(variable, Variables),
    Event = event(_, Args, _),
    last(Args, Last-_),
    physical_reading(KB, Event, Reading),
    Reading = reading(_, Slots, _),
    memberchk(Last-Value, Args),
    once(member(Slot-Value, Slots)),
    implication(KB, Reading, Attribute, implied(_, Second-_, [G, S, L], _, _, _)),
    ( Second == Slot -> true ; Second == Last ),
    likeliest_first([greater-G, similar-S, less-L], Relation, P).

%!  listed_verb(+KB, +Verb, -Classes) is semidet.
%
%   Verb has physical frames of its own, even if the dictionary lacks it.

listed_verb(KB, Verb, Classes) :-
    once(fact(KB, physical_verb(Verb, Classes, _))).

%!  needed_preposition(+KB, +Verb, -Preposition) is semidet.
%
%   Verb compares its subject with no object, but with what follows Preposition: "fit in".

needed_preposition(KB, Verb, Preposition) :-
    \+ fact(KB, frame_marginal(Verb, subject, object, _, _)),
    listed_verb(KB, Verb, Classes),
    member(Class, Classes),
    fact(KB, frame_marginal(Verb, subject, Slot, Class, _)),
    !,
    ( fact(KB, slot_group(Slot, [First|_])) -> Preposition = First ; Preposition = Slot ).

%!  frame_implications(+KB, +Statement, +Letters, -Implications) is det.
%
%   Implications holds implication(Probabilities, Force, Proof) for each
%   comparison that the frame implies, whatever fills it. Letters pairs each
%   variable of Statement with the letter that the user wrote for it.

frame_implications(KB, Statement, Letters, Implications) :-
    copy_term(Statement-Letters, Copy-Named),
    maplist(lettered, Named),
    findall(implication(Probabilities, Force, Proof),
            ( once(( asserted(KB, Copy, Event), physical_reading(KB, Event, Reading) )),
              implication(KB, Reading, Attribute, Implied),
              Implied = implied(_-A, _-B, Probabilities, _, Force, _),
              labelled(Probabilities, Relation),
              max_list(Probabilities, P),
              implied_step(relation(Attribute, A, Relation, B), Implied, P, [], Proof)
            ),
            Implications).

lettered(entity(Letter, variable, [], Letter)-Letter).

implied_step(Claim, implied(_, _, _, _, Force, Step), P, Notes, step(Claim, frame(Force), P, [Step|Notes])).

%!  physical_consequence(+KB, +Event, ?Comparison, -P, -Proof) is nondet.
%
%   Event implies Comparison, relation(Attribute, A, Relation, B), with a
%   probability of at least a half. What is known of A and B counts too, so a
%   huge balloon need not be smaller than its carrier. If Relation is unbound it
%   is `greater` or `similar`. An event with an abstract participant implies nothing.

physical_consequence(KB, Event, relation(Attribute, A, Relation, B), P, Proof) :-
    ground(Event),
    physical_reading(KB, Event, Reading),
    implication(KB, Reading, Attribute, Implied),
    Implied = implied(_-First, _-Second, Prior, Applies, _, _),
    maplist(may_be_physical(KB), [First, Second]),
    with_scales(KB, Attribute, First, Second, Prior, [G, S, L], Notes),
    labelled(Prior, Label),
    memberchk(Label-Share, [greater-G, similar-S, less-L]),
    oriented(Label, First, Second, relation(Attribute, A, Relation, B)),
    P is round(10000 * Share * Applies) / 10000.0,
    P >= 0.5,
    implied_step(relation(Attribute, A, Relation, B), Implied, P, Notes, Proof).

oriented(similar, A, B, relation(_, A, similar, B)).
oriented(greater, A, B, Comparison) :-
    (   Comparison = relation(_, _, Relation, _),
        Relation == less
    ->  Comparison = relation(_, B, less, A)
    ;   Comparison = relation(_, A, greater, B)
    ).
oriented(less, A, B, Comparison) :-
    oriented(greater, B, A, Comparison).

% A thrown stone is fast for the moment, whatever its usual speed.
with_scales(KB, Attribute, A, B, Prior, Posterior, Notes) :-
    (   Attribute \== speed,
        compared(KB, Attribute, A, B, [_-G, _-S, _-L], step(_, Reason, _, Notes))
    ->  ( Reason == stated -> Trust = 1 ; trust(scales, Trust) ),
        trust(frame, Typical),
        maplist(hedged(Typical), Prior, Expected),
        maplist(hedged(Trust), [G, S, L], Known),
        normalised_product(Expected, Known, Posterior)
    ;   Posterior = Prior,
        Notes = []
    ).

hedged(Trust, P, Hedged) :-
    Hedged is Trust*P + (1 - Trust)/3.

%!  event_consequences(+KB, +Statement, -Proofs) is det.
%
%   Proofs are those of the physical consequences of the events that Statement asserts.

event_consequences(KB, Statement, Proofs) :-
    findall(Proof,
            ( asserted(KB, Statement, Event),
              physical_consequence(KB, Event, _, _, Proof)
            ),
            Proofs).
