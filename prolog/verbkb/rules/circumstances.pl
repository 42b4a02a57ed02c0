:- module(verbkb_circumstances, [carried/4]).

/** <module> The time, place and manner that an event passes to what follows from it */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../time/phases').
:- use_module('../logic/forms').
:- use_module('../logic/logic').

%!  carried(+KB, +Context, +Literal0, -Literal) is det.
%
%   Context is Event-Leftover: an event, and its arguments that a rule's head did not
%   use. Literal is the rule's conclusion Literal0, in the circumstances of Event. A
%   passive with no agent, "is found in", is marked: it may be a state that nobody brought about.
%   A phrase that a definition added is marked too, and goes no further: only its manner does.

carried(KB, Event-Phrases, not(Denied0), not(Denied)) :-
    !,
    exclude(is_defined(Event), Phrases, Leftover),
    (   is_state(KB, Denied0)
    ->  carried(KB, Event-[], Denied0, Denied)
    ;   carried(KB, Event-Leftover, Denied0, Denied)
    ).
carried(KB, Event-Phrases, event(Verb, Args0, Own), event(Verb, Args, Features)) :-
    Event = event(_, Given, _),
    exclude(stays_behind(Event), Phrases, Leftover),
    (   Given = [_-Subject|_],
        Args0 = [_-Subject|_]
    ->  Same = true
    ;   Same = false
    ),
    (   memberchk(phase-before, Own)
    ->  Args = Args0
    ;   (   ( memberchk(Verb, [be, become]) ; is_agentless(Args0, Own) )
        ->  Kind = state
        ;   Kind = event
        ),
        include(carries(KB, Same, Kind, Args0), Leftover, Extra),
        append(Args0, Extra, Args)
    ),
    inherited_features(KB, Event, Own, Inherited),
    convlist(defined(Verb, Given), Args0, Marks),
    append([Inherited, Own, Marks], Dated),
    (   is_agentless(Args0, Own)
    ->  Features = [reading-state|Dated]
    ;   Features = Dated
    ).

defined(Verb, Given, Key-Value, defined-Key) :-
    is_sense(Verb),
    \+ memberchk(Key, [agent, affected]),
    \+ memberchk(Key-Value, Given).

is_defined(event(_, _, Features), Key-_) :-
    memberchk(defined-Key, Features).

stays_behind(Event, Key-Value) :-
    Key \== manner,
    is_defined(Event, Key-Value).

is_agentless(Args, Features) :-
    memberchk(voice-passive, Features),
    \+ memberchk(subject-_, Args).

carries(KB, SameSubject, Kind, Args, Key-Value) :-
    \+ memberchk(Key-_, Args),
    \+ memberchk(_-Value, Args),
    \+ memberchk(Key, [subject, agent, state, attribute]),
    \+ ( Kind == state, word_class(KB, Key, directional) ),
    (   SameSubject == true
    ->  true
    ;   \+ word_class(KB, Key, personal),
        ( is_preposition(Key) ; memberchk(Key, [time, location, source, goal]) )
    ->  true
    ).
