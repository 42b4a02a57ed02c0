:- module(verbkb_phases,
          [ is_state/2,
            judged_at/3,
            dated/3,
            timed/4,
            inherited_features/4,
            in_time//3,
            denial_in_time/3,
            denial_reaches/3,
            denial_reaches_back/2,
            is_state_at_another_time/3,
            is_final/2,
            is_earlier/1,
            is_ever/1,
            is_habit/1,
            is_past_perfect/1,
            is_unfinished/3
          ]).

/** <module> When a state holds, relative to the event that it follows from

A derived event has the tense of the stated one, and perhaps a _phase_:

  | `before` | it held until the event ended it |
  | `during` | it held at the time of the event, and nothing is known of later |
  | `pending` | the event is under way, so its results do not hold yet |
  | `habit` | the event is in the simple present, so it need not just have happened |

With no phase, a state holds after the event, and lasts. Whatever follows from a
state has that state's phase.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/words', [sense_word/2]).
:- use_module('../logic/entities').
:- use_module('../logic/forms').
:- use_module('../logic/logic').
:- use_module(dates).

%!  is_state(+KB, +Event) is semidet.
%
%   Event is something that holds for a time: "is open", "has the key", "is locked".

is_state(KB, Event) :-
    Event = event(_, Args, Features),
    event_word(Event, Named),
    ( sense_word(Named, Word) -> true ; Word = Named ),
    (   word_class(KB, Word, lasting)
    ->  true
    ;   memberchk(voice-passive, Features),
        memberchk(tense-present, Features),
        \+ memberchk(aspect-_, Features),
        \+ memberchk(subject-_, Args)
    ).

%!  judged_at(+KB, +Event, -When) is det.
%
%   A hypothesis that says Event is about When: the `end` of the text, its `past`,
%   the time `before` its events, or any time `ever`.

judged_at(KB, Event, When) :-
    Event = event(_, Args, Features),
    (   is_ever(Event)
    ->  When = ever
    ;   memberchk(moment-end, Features)
    ->  When = end
    ;   ( memberchk(before-_, Args) ; is_past_perfect(Event) ),
        ( is_state(KB, Event) ; memberchk(voice-passive, Features) )
    ->  When = before
    ;   ( memberchk(tense-past, Features) ; memberchk(aspect-perfect, Features) )
    ->  When = past
    ;   When = end
    ).

%!  dated(+KB, +Statement0, -Statement) is det.
%
%   Statement has a tense for each adverb that only says what a tense can: "is open
%   now" is "is open", and "was open before" is "had been open".

dated(KB, event(Verb, Args0, Features0), event(Verb, Args, Features)) :-
    select(Key-quality(Adverb, []), Args0, Args),
    memberchk(Key, [manner, time]),
    (   word_class(KB, Adverb, present_time),
        memberchk(tense-present, Features0)
    ->  Features = Features0
    ;   word_class(KB, Adverb, earlier_time),
        memberchk(tense-past, Features0)
    ->  union(Features0, [aspect-perfect], Features)
    ),
    !.
dated(KB, not(Denied0), not(Denied)) :-
    !,
    dated(KB, Denied0, Denied).
dated(KB, same(Readings0), same(Readings)) :-
    !,
    maplist(dated(KB), Readings0, Readings).
dated(_, Statement, Statement).

%!  timed(+KB, +Statement, +Committed, -Timed) is det.
%
%   Timed is a literal that Statement commits to, with its time. An infinitive or a
%   gerund is at the time of the verb above it. What one used to do is over, what one
%   stopped doing fails only from then on. A past state that is brief or tied to some time says
%   nothing of later, and nor does what was done only for a while.

timed(KB, event(Word, Outer, Above), Embedded, Timed) :-
    memberchk(tense-Tense, Above),
    (   Embedded = not(event(Verb, Args, Own))
    ->  (   word_class(KB, Word, ceasing),
            \+ memberchk(object-_, Outer)
        ->  Features = [moment-end|Own]
        ;   Features = Own
        ),
        Timed = not(event(Verb, Args, [tense-Tense|Features]))
    ;   Embedded = event(Verb, Args, Own),
        ( word_class(KB, Word, bygone) -> Features = [phase-before|Own] ; Features = Own ),
        Timed = event(Verb, Args, [tense-Tense|Features])
    ),
    \+ memberchk(tense-_, Own),
    !.
timed(KB, _, Event, event(Verb, Args, [phase-during|Features])) :-
    Event = event(Verb, Args, Features),
    memberchk(tense-past, Features),
    is_state(KB, Event),
    \+ is_final(KB, Event),
    (   memberchk(aspect-perfect, Features)
    ;   word_class(KB, Verb, fleeting)
    ;   time_phrase(KB, Event, _)
    ),
    !.
timed(KB, _, Event, event(Verb, Args, [phase-during|Features])) :-
    Event = event(Verb, Args, Features),
    memberchk(tense-past, Features),
    is_transient(KB, Event),
    !.
timed(KB, _, Event, event(Verb, Args, [aspect-habitual|Features])) :-
    Event = event(Verb, Args, Features),
    Features == [tense-present],
    \+ is_state(KB, Event),
    !.
timed(_, _, Literal, Literal).

%!  inherited_features(+KB, +Event, +Own, -Inherited) is det.
%
%   The conclusion of a rule, with its Own features, also has these from Event.

inherited_features(KB, Event, Own, Inherited) :-
    Event = event(_, _, Above),
    convlist(inherited(Above, Own), Above, Kept),
    (   is_under_way(KB, Event),
        \+ has_phase(Event, _)
    ->  Inherited = [phase-pending|Kept]
    ;   is_habit(Event)
    ->  Inherited = [phase-habit|Kept]
    ;   Inherited = Kept
    ).

inherited(Above, Own, Key-Value, Key-Carried) :-
    (   Key == tense,
        memberchk(aspect-perfect, Above),
        memberchk(phase-_, Own)
    ->  Carried = past
    ;   memberchk(Key, [tense, voice, phase]),
        Carried = Value
    ).

%!  in_time(+KB, +Given, +Asked)// is det.
%
%   Notes a doubt unless Given holds at the time that Asked is about.

in_time(KB, Given, Asked) -->
    (   { out_of_time(KB, Given, Asked) }
    ->  { Asked = event(_, _, Features),
          ( memberchk(tense-Tense, Features) -> true ; Tense = present )
        },
        weighed(quality(Tense, []), assumed(tense), 0.3)
    ;   []
    ).

%!  denial_in_time(+KB, +Denied, +Event) is semidet.
%
%   Denied, which a rule concluded, fails at the time that Event is about.

denial_in_time(KB, Denied, Event) :-
    \+ is_earlier(Denied),
    \+ is_earlier(Event),
    \+ judged_at(KB, Event, before),
    \+ ( out_of_time(KB, Denied, Event), \+ is_over_for_good(KB, Denied) ),
    \+ ( has_phase(Event, during), judged_at(KB, Denied, end) ).

is_over_for_good(KB, Denied) :-
    Denied = event(_, Args, _),
    has_feature(Denied, tense-past),
    \+ has_phase(Denied, pending),
    memberchk(state-quality(Adjective, _), Args),
    word_class(KB, Adjective, irreversible).

%!  denial_reaches(+KB, +Denied, +Literal) is semidet.
%
%   A statement that Denied fails is about the time of Literal. "Was open" does not clash with
%   "is not open", nor "smoked" with "no longer smoked". What an event leaves behind it lasts.

denial_reaches(KB, Denied, Literal) :-
    Denied = event(Verb, _, _),
    \+ ( has_feature(Denied, moment-end),
         Literal = event(Verb, _, _),
         \+ judged_at(KB, Literal, end)
       ),
    \+ ( Literal = event(Verb, _, _),
         \+ has_feature(Denied, moment-end),
         has_feature(Literal, tense-Tense),
         has_feature(Denied, tense-Other),
         Tense \== Other,
         \+ ( Verb \== be, member(Event, [Literal, Denied]), has_feature(Event, aspect-perfect) )
       ).

%!  denial_reaches_back(+Denied, +Claim) is semidet.
%
%   Only "never" shows that something never was, and a plain denial says nothing of what had been.

denial_reaches_back(Denied, Claim) :-
    (   is_ever(Denied)
    ->  true
    ;   \+ is_ever(Claim),
        ( is_past_perfect(Claim) -> has_feature(Denied, aspect-perfect) ; true )
    ).

%!  is_state_at_another_time(+KB, +Told, +Claimed) is semidet.
%
%   Told is a state of the present and Claimed is in the past, or Told is over and Claimed is present.

is_state_at_another_time(KB, Told, Claimed) :-
    may_be_participle(Told),
    is_state(KB, Told),
    (   has_feature(Told, tense-present)
    ->  has_feature(Claimed, tense-past)
    ;   has_feature(Told, phase-during),
        judged_at(KB, Claimed, end)
    ).

%!  is_past_perfect(+Event) is semidet.

is_past_perfect(Event) :-
    has_feature(Event, tense-past),
    has_feature(Event, aspect-perfect).

% What will happen has not happened, and what happened need not happen again.
out_of_time(_, event(_, _, Given), event(_, _, Asked)) :-
    memberchk(tense-Tense, Given),
    memberchk(tense-Other, Asked),
    Tense \== Other,
    ( Tense == future ; Other == future ),
    !.
out_of_time(KB, Given, Asked) :-
    \+ is_ever(Asked),
    judged_at(KB, Asked, When),
    \+ holds_then(When, KB, Given, Asked).

holds_then(before, KB, Given, Asked) :-
    (   ( is_earlier(Given) ; has_phase(Given, during) )
    ->  true
    ;   \+ is_state(KB, Asked)
    ->  \+ is_pending(Given)
    ;   judged_at(KB, Given, before)
    ).
% "The door was closed" is heard as what an event left behind; "had been closed" is not.
holds_then(past, KB, Given, Asked) :-
    Asked = event(_, Args, Features),
    (   is_earlier(Given)
    ->  (   ( memberchk(state-quality(_, _), Args) ; memberchk(voice-passive, Features) )
        ->  memberchk(aspect-perfect, Features)
        ;   true
        )
    ;   \+ ( is_pending(Given), ( is_state(KB, Asked) ; is_completion(KB, Asked) ) )
    ).
holds_then(end, KB, Given, Asked) :-
    ( is_earlier(Given) -> is_not_yet_ended(Given) ; true ),
    (   is_state(KB, Asked)
    ->  \+ is_pending(Given),
        \+ is_result_of_habit(KB, Given),
        \+ is_under_way(KB, Given),
        \+ is_over(KB, Given, Asked)
    ;   has_feature(Asked, aspect-progressive)
    ->  \+ is_over(KB, Given, Asked)
    ;   \+ ( is_pending(Given), has_feature(Given, tense-past) ),
        \+ is_bygone_habit(Given, Asked)
    ).

% Whoever worked at a bank need not work there.
is_bygone_habit(Given, event(_, _, Features)) :-
    Features == [tense-present],
    has_feature(Given, tense-past),
    \+ has_feature(Given, voice-passive).

% Whoever is selling a car still owns it. What came before that is over all the same.
is_not_yet_ended(Event) :-
    has_phase(Event, pending),
    has_feature(Event, tense-present),
    Event = event(_, _, Features),
    include(==(phase-before), Features, [_]).

% A shop that closes at six need not be closed.
is_result_of_habit(KB, Event) :-
    (   has_phase(Event, habit),
        \+ has_phase(Event, during)
    ->  true
    ;   ( has_phase(Event, habit) ; is_habit(Event) ),
        time_phrase(KB, Event, _)
    ->  true
    ).

is_completion(KB, Event) :-
    \+ has_feature(Event, aspect-progressive),
    event_word(Event, Word),
    word_class(KB, Word, culminating).

% Of all that is past, only a lasting state goes on, and a passive that is heard as one.
is_over(KB, Given, Asked) :-
    has_feature(Given, tense-past),
    (   has_phase(Given, during)
    ->  \+ is_final(KB, Given)
    ;   \+ is_state(KB, Given),
        ( has_feature(Asked, aspect-progressive) -> true ; \+ may_be_participle(Asked) )
    ).

%!  is_final(+KB, +Event) is semidet.
%
%   Event has a state that never ends.

is_final(KB, event(_, Args, _)) :-
    member(_-quality(Adjective, _), Args),
    word_class(KB, Adjective, final),
    !.

may_be_participle(event(Verb, _, Features)) :-
    ( Verb == be -> true ; memberchk(voice-passive, Features) ).

has_feature(event(_, _, Features), Feature) :-
    memberchk(Feature, Features).

has_phase(Event, Phase) :-
    has_feature(Event, phase-Phase).

is_under_way(KB, Event) :-
    has_feature(Event, aspect-progressive),
    \+ is_state(KB, Event).

is_pending(Event) :-
    has_phase(Event, pending),
    \+ has_phase(Event, during),
    \+ has_phase(Event, before).

%!  is_earlier(+Event) is semidet.
%
%   Event held only until something ended it, so only "never" denies it.

is_earlier(Event) :-
    has_phase(Event, before).

%!  is_ever(+Event) is semidet.
%
%   Event is what "never" denies. That something else holds at one time does not rule it out.

is_ever(Event) :-
    has_phase(Event, ever).

%!  is_habit(+Event) is semidet.
%
%   Event was stated in the simple present.

is_habit(Event) :-
    has_feature(Event, aspect-habitual).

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
