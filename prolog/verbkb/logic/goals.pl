:- module(verbkb_goals,
          [ goal/3,
            goal_mask/3,
            start_mask/5,
            shares_participants/3,
            goal_met/4,
            denial_met/4,
            changes_meaning/4,
            defined_goal_met/4
          ]).

/** <module> The event to be proved, and the derived events that answer to it

A goal is goal(Event, Wordings): other ways to say Event, each as
wording(Other, P). A derived event meets it by having the verb of a wording, or
a sense of that verb, and by covering its arguments.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/senses').
:- use_module('../store/store').
:- use_module('../time/phases').
:- use_module(entities).
:- use_module(forms).
:- use_module('../rules/heads').
:- use_module(logic).
:- use_module(matching).
:- use_module(reach).
:- use_module('../rules/meanings').
:- use_module('../rules/readings').
:- use_module('../rules/rules').
:- use_module('../rules/states').

%!  goal(+KB, +Event, -Goal) is det.

goal(KB, Event, goal(Event, [wording(Event, 1.0)|Wordings])) :-
    findall(Event-wording(Other, P), wording(KB, Event, Other, P), Pairs),
    maplist(shared(Event), Pairs, Wordings).

shared(Event, Event-Wording, Wording).

wording(KB, Event, Other, P) :-
    state_wording(KB, Event, Other, P).
wording(KB, event(Verb, Args, Features), event(Phrasal, [object-Value|Rest], Features), 1.0) :-
    \+ memberchk(object-_, Args),
    select(Preposition-Value, Args, Rest),
    is_preposition(Preposition),
    atomic_list_concat([Verb, '_', Preposition], Phrasal),
    once(fact(KB, verb_sense(Phrasal, _, _))).
wording(KB, Event, Sensed, 1.0) :-
    Event = event(Verb, _, _),
    is_sense(Verb),
    once(senses_of(KB, Event, Sensed, _)).

% The senses of a goal are weighed without the parts that are being asked for.
senses_of(KB, event(Verb, Args, Features), event(Sense, Roles, SenseFeatures), P) :-
    maplist(plain_argument, Args, Plain),
    sense_in_context(KB, event(Verb, Plain, Features), event(Sense, PlainRoles, SenseFeatures), P),
    maplist(asked_argument(Args, Plain), PlainRoles, Roles).

plain_argument(Key-Asked, Key-Value) :-
    (   Asked = wh(_, Value0)
    ->  Value = Value0
    ;   Asked = coreferent(Value0)
    ->  Value = Value0
    ;   Value = Asked
    ).

asked_argument(Args, Plain, Role-Value, Role-Asked) :-
    (   nth1(N, Plain, _-Same),
        Same == Value
    ->  nth1(N, Args, _-Asked)
    ;   Asked = Value
    ).

%!  goal_mask(+Sign, +Goal, -Mask) is det.
%
%   Mask has the bits of Goal if Sign is `holds`, and of its denial if it is `fails`.

goal_mask(Sign, goal(_, Wordings), Mask) :-
    foldl(wording_mask(Sign), Wordings, 0, Mask).

wording_mask(Sign, wording(Event, _), Mask0, Mask) :-
    (   Sign == holds
    ->  event_bits(Event, Bits)
    ;   event_bits(not(Event), Bits)
    ),
    Mask is Mask0 \/ Bits.

%!  start_mask(+KB, +Goal, +Event, +Mask0, -Mask) is semidet.
%
%   Mask guides the search from Event to Goal, whose own mask is Mask0. Fails if
%   nothing in Event can be the subject of Goal. If nothing can be its object or
%   state, some rule has to bring that noun in first, which few do, and Mask is
%   via(Noun, Mask0).

start_mask(KB, goal(event(Verb, Args, _), _), Event, Mask0, Mask) :-
    \+ foreign(KB, subject, Args, Event, _),
    (   (   foreign(KB, object, Args, Event, Noun)
        ;   Verb == be,
            foreign(KB, state, Args, Event, Noun)
        )
    ->  Mask = via(Noun, Mask0)
    ;   Mask = Mask0
    ).

%!  shares_participants(+KB, +Event, +Other) is semidet.
%
%   The subject and the object of Event may be things that Other speaks of. An
%   indefinite object may be part of the predicate, as in "told a lie".

shares_participants(KB, event(_, Args, _), Other) :-
    \+ ( member(Slot-Value, Args),
         ( Slot == subject ; Slot == object, Value = entity(_, Determiner, _, _), Determiner \== this ),
         foreign(KB, Slot, [Slot-coreferent(Value)], Other, _)
       ).

foreign(KB, Slot, Args, Event, Noun) :-
    memberchk(Slot-Value, Args),
    ( Value = coreferent(Asked) -> true ; Asked = Value ),
    Asked = entity(Noun, Determiner, _, _),
    \+ memberchk(Noun, [thing, person]),
    \+ ( subform(Event, Given),
         Given = entity(Noun, _, _, _)
       ),
    \+ ( subform(Event, Given),
         Given = entity(_, GivenDeterminer, _, _),
         (   head_fits(KB, Given, Asked, _, [])
         ;   ( Value \== Asked ; Determiner == every ; GivenDeterminer == every ),
             head_fits(KB, Asked, Given, _, [])
         )
       ).

%!  goal_met(+KB, +Goal, +Derived, -Steps) is nondet.
%
%   The event Derived says all that Goal does, given Steps.

goal_met(KB, goal(Event, Wordings), Derived, Steps) :-
    member(wording(Asked, P), Wordings),
    met(KB, Event, Asked, P, Derived, Steps, []).

met(KB, Event, Asked, P, Derived) -->
    { \+ ( is_earlier(Derived),
           Event = event(_, _, Features),
           memberchk(polarity-denied, Features),
           \+ is_ever(Event)
         )
    },
    in_words_of(KB, Event, Asked, Derived, Given),
    event_covers(KB, Given, Asked),
    reworded(Asked, P),
    literally(KB, Derived, Given, Asked),
    in_time(KB, Derived, Event).

% Whoever killed time killed nothing, and whoever ran a company, or came by a fortune, need not
% have run or come.
literally(KB, Derived, Given, Event) -->
    (   { changes_meaning(KB, Derived, Given, Event) }
    ->  { Event = event(Verb, _, _) },
        weighed(event(Verb, [], []), literal_use, 0.3)
    ;   []
    ).

%!  changes_meaning(+KB, +Derived, +Given, +Asked) is semidet.
%
%   Given is Derived in the words of Asked, whose verb would be read in another meaning.

changes_meaning(KB, Derived, event(Verb, Given, _), event(Verb, Args, Features)) :-
    Verb \== be,
    \+ is_sense(Verb),
    maplist(plain_argument, Args, Plain),
    Asked = event(Verb, Plain, Features),
    (   form_allows(KB, Asked, Allowed),
        event_meanings(KB, Derived, Verb, Meant),
        intersection(Meant, [idiom|Allowed], [])
    ->  true
    ;   (   memberchk(subject-_, Args),
            is_shortened(Given, Args)
        ;   memberchk(object-Object, Args),
            Object = entity(thing, _, _, _),
            \+ memberchk(object-entity(thing, _, _, _), Given)
        )
    ->  event_meanings(KB, Derived, Verb, Meant),
        event_meanings(KB, Asked, Verb, Read),
        intersection(Meant, Read, [])
    ;   event_meanings(KB, event(Verb, Given, []), Verb, [idiom]),
        event_meanings(KB, Asked, Verb, Read),
        \+ memberchk(idiom, Read)
    ).

% Args lack what completes the verb in Given.
is_shortened(Given, Args) :-
    once(( member(Key-_, Given), ( Key == object ; is_preposition(Key) ) )),
    \+ memberchk(Key-_, Args).

%!  denial_met(+KB, +Goal, +Denied, -Steps) is nondet.
%
%   The event of Goal says all that Denied does, so the two cannot stand together.

denial_met(KB, goal(Event, Wordings), Denied, Steps) :-
    denial_in_time(KB, Denied, Event),
    member(wording(Given, P), Wordings),
    P > 0.9,
    broken(KB, Event, Given, P, Denied, Steps, []).

broken(KB, Event, Given, P, Denied) -->
    in_words_of(KB, Event, Given, Denied, Worded),
    { \+ names_the_unnamed(Given, Worded),
      denial_target(Worded, Asked)
    },
    event_covers(KB, Given, Asked),
    { \+ denies_another_meaning(KB, Denied, Given) },
    reworded(Given, P).

% Whoever noticed her did not miss her, but may well have missed her company.
denies_another_meaning(KB, Denied, Given) :-
    Denied = event(Verb, _, _),
    Given = event(Verb, _, _),
    Verb \== be,
    \+ is_sense(Verb),
    ground(Given),
    meaning_of(Denied, Meaning),
    Meaning \== other,
    \+ may_mean(KB, Given, Meaning).

% That the unnamed seller no longer owns a car says nothing of who else does.
names_the_unnamed(event(_, Args, _), event(_, Denied, _)) :-
    member(Key-Unnamed, Denied),
    is_unnamed(Unnamed),
    memberchk(Key-Named, Args),
    \+ is_unnamed(Named),
    Named \= entity(_, every, _, _).

is_unnamed(entity(Head, Determiner, [], _)) :-
    memberchk(Head, [thing, person]),
    memberchk(Determiner, [omitted, a, this]).

reworded(Event, P) -->
    (   { P < 1.0 }
    ->  weighed(Event, result, P)
    ;   []
    ).

% Given is Derived with the verb of Asked, which is a wording of Event.
in_words_of(KB, Event, event(Verb, _, _), Derived, Given) -->
    { Derived = event(Other, _, _) },
    (   { Other == Verb }
    ->  { Given = Derived }
    ;   { is_sense(Other),
          once(fact(KB, verb_sense(Verb, Other, _))),
          sense_worded(KB, Derived, Verb, Given, _),
          (   ( event_word(Derived, Verb) ; is_usual_sense(KB, Given, Other) )
          ->  P = 1.0
          ;   Event = event(Asked, Args, Features),
              maplist(plain_argument, Args, Plain),
              reading(KB, event(Asked, Plain, Features), _, sense(Other), P0)
          ->  P = P0
          ;   P = 0.08
          )
        },
        weighed(Given, synonym(Other), P)
    ).

%!  defined_goal_met(+KB, +Goal, +Stated, -Steps) is nondet.
%
%   The worded event Stated matches the whole definition of a sense of Goal,
%   which therefore holds: to cause someone to die is to kill them.

defined_goal_met(KB, Goal, Stated, [step(Head, backward(Source, Id), Factor, Notes)|Steps]) :-
    Goal = goal(Event, _),
    Stated = event(Word, _, Features),
    senses_of(KB, Event, event(Sense, _, _), _),
    backward_rule(KB, Sense, Word, rule(Id, Source, Head, _, Body, _, Factor, _)),
    in_words(KB, Body, Pattern),
    head_matches(KB, Stated, Pattern, Leftover, Notes, []),
    \+ memberchk(step(_, assumed(_), _, _), Notes),
    term_variables(Head, Unfilled),
    maplist(something, Unfilled),
    Head = event(Sense, Roles, _),
    append(Roles, Leftover, Args),
    goal_met(KB, Goal, event(Sense, Args, Features), Steps).
