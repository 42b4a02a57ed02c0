:- module(verbkb_circumstances,
          [ carried/4,
            timed/4,
            in_time//2,
            is_earlier/1,
            is_ever/1,
            is_unfinished/3
          ]).

/** <module> The time, place and manner of an event, and of what follows from it */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(entities).
:- use_module(forms).
:- use_module(logic).

%!  carried(+KB, +Context, +Literal0, -Literal) is det.
%
%   Context is Event-Leftover: an event, and its arguments that a rule's head did not
%   use. Literal is the rule's conclusion Literal0, in the circumstances of Event. A
%   passive with no agent, "is found in", is marked: it may be a state that nobody brought about.
%   A phrase that a definition added is marked too, and goes no further: only its manner does.

carried(KB, Event-Phrases, not(Denied0), not(Denied)) :-
    !,
    exclude(is_defined(Event), Phrases, Leftover),
    (   Denied0 = event(be, _, _)
    ->  carried(KB, Event-[], Denied0, Denied)
    ;   carried(KB, Event-Leftover, Denied0, Denied)
    ).
carried(KB, Event-Phrases, event(Verb, Args0, Own), event(Verb, Args, Features)) :-
    Event = event(_, Given, Above),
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
    convlist(carried_feature(Above, Own), Above, Inherited),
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

carried_feature(Above, Own, Key-Value, Key-Carried) :-
    (   Key == tense,
        memberchk(aspect-perfect, Above),
        memberchk(phase-before, Own)
    ->  Carried = past
    ;   memberchk(Key, [tense, voice, phase]),
        Carried = Value
    ).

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

%!  timed(+KB, +Statement, +Embedded, -Timed) is det.
%
%   An infinitive or a gerund is at the time of the verb above it. What one used to
%   do is over.

timed(KB, event(Word, _, Above), Embedded, Timed) :-
    memberchk(tense-Tense, Above),
    (   Embedded = not(event(Verb, Args, Own))
    ->  Timed = not(event(Verb, Args, [tense-Tense|Own]))
    ;   Embedded = event(Verb, Args, Own),
        ( word_class(KB, Word, bygone) -> Features = [phase-before|Own] ; Features = Own ),
        Timed = event(Verb, Args, [tense-Tense|Features])
    ),
    \+ memberchk(tense-_, Own),
    !.
timed(_, _, Literal, Literal).

%!  in_time(+Given, +Asked)// is det.
%
%   What will happen has not happened, what happened need not happen again, and a
%   state that has been ended no longer holds.

in_time(Given, Asked) -->
    (   { out_of_time(Given, Asked) }
    ->  { Asked = event(_, _, Features),
          ( memberchk(tense-Tense, Features) -> true ; Tense = present )
        },
        weighed(quality(Tense, []), assumed(tense), 0.3)
    ;   []
    ).

out_of_time(event(_, _, Given), event(_, _, Asked)) :-
    memberchk(tense-Tense, Given),
    memberchk(tense-Other, Asked),
    Tense \== Other,
    ( Tense == future ; Other == future ).
out_of_time(event(_, _, Given), event(_, Args, Asked)) :-
    memberchk(phase-before, Given),
    \+ ( memberchk(tense-Tense, Given), Tense \== past ),
    \+ is_ever(event(_, Args, Asked)),
    \+ looks_back(Args, Asked).

% "The door was closed" is heard as what an event left behind; "had been closed" is not.
looks_back(Args, Features) :-
    (   ( memberchk(state-quality(_, _), Args) ; memberchk(voice-passive, Features) )
    ->  memberchk(aspect-perfect, Features)
    ;   ( memberchk(tense-past, Features) ; memberchk(aspect-perfect, Features) )
    ).

%!  is_earlier(+Event) is semidet.
%
%   Event held only until something ended it, so only "never" denies it.

is_earlier(event(_, _, Features)) :-
    memberchk(phase-before, Features).

%!  is_ever(+Event) is semidet.
%
%   Event is what "never" denies. That something else holds at one time does not rule it out.

is_ever(event(_, _, Features)) :-
    memberchk(phase-ever, Features).

%!  is_unfinished(+KB, +Stated, +Asked) is semidet.
%
%   Stated was only under way, as in "was building a house", and Asked says that it was done.

is_unfinished(KB, event(Verb, _, Stated), event(Other, _, Asked)) :-
    memberchk(aspect-progressive, Stated),
    \+ memberchk(aspect-progressive, Asked),
    ( memberchk(tense-past, Asked) ; memberchk(aspect-perfect, Asked) ),
    word_class(KB, Verb, culminating),
    word_class(KB, Other, culminating),
    !.
