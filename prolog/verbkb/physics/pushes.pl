:- module(verbkb_pushes, [frame_pushes/3]).

/** <module> The factors behind the marginals of a frame

A push is Kind(Name, Greater, Less): what one factor says of a marginal, in
percent. Name is the class or the verb at the factor's other end.
*/

:- use_module(library(lists)).
:- use_module('../logic/logic').
:- use_module('../logic/terms').
:- use_module('../store/store').
:- use_module(frames).
:- use_module(positions).
:- use_module(verbs).

%!  frame_pushes(+KB, +Statement, -Pushes) is det.
%
%   Pushes holds a list of pushes for each of frame_implications/4, in its order.

frame_pushes(KB, Statement, Pushes) :-
    copy_term(Statement, Copy),
    term_variables(Copy, Variables),
    number_variables(variable, Variables),
    findall(Own,
            ( once(( asserted(KB, Copy, Event), physical_reading(KB, Event, Reading) )),
              implication(KB, Reading, Attribute, implied(SlotA-_, SlotB-_, _, _, _, _)),
              once(stored_frame(KB, Reading, SlotA, SlotB, Frame)),
              findall(Push, push(KB, Frame, Attribute, Push), Own)
            ),
            Pushes).

stored_frame(KB, reading(Verb, Args, _), SlotA, SlotB, Frame) :-
    Frame = frame_marginal(Verb, First, Second, _, _),
    fact(KB, Frame),
    once(filler(KB, Args, First, SlotA, _)),
    once(filler(KB, Args, Second, SlotB, _)).

% Where no pushes were kept there was one factor, and it said all that the marginal does.
push(KB, frame_marginal(Verb, First, Second, Class, Marginals), Attribute, Push) :-
    (   fact(KB, pushed(Verb, [First, Second], Attribute, Pushes))
    ->  member(Push, Pushes)
    ;   findall(Name, attribute(Name), Attributes),
        nth1(Index, Attributes, Attribute),
        nth1(Index, Marginals, [Greater, Less, _]),
        only_push(KB, frame(Verb, First, Second, Class), Greater, Less, Push)
    ).
push(KB, frame_marginal(_, First, Second, Class, _), Attribute, stated('', Greater, Less)) :-
    own_fact(KB, spread_frame(Class, First, Second, Attribute, [G, _, L])),
    Greater is 100*G,
    Less is 100*L.

only_push(KB, frame(Verb, First, Second, Class), Greater, Less, Push) :-
    (   fact(KB, physical_verb(Verb, _, by(_, _, Parent, _))),
        fact(KB, frame_marginal(Parent, First, Second, _, _))
    ->  Push = verb(Parent, Greater, Less)
    ;   Class == []
    ->  Push = related('', Greater, Less)
    ;   Push = class(Class, Greater, Less)
    ).
