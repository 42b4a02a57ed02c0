:- module(verbkb_heads,
          [ head_matches//4,
            needs/2,
            offers/3,
            satisfies/2
          ]).

/** <module> When the head of a rule applies to an event */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../store/store').
:- use_module('../logic/entities').
:- use_module('../logic/forms').
:- use_module('../logic/matching').
:- use_module('../logic/omissions', [drop_cost/5]).

%!  needs(+Head, -Needs) is det.
%!  offers(+KB, +Event, -Offered) is det.
%!  satisfies(+Offered, +Needs) is semidet.
%
%   A head applies only to an event that has its slot, which is `object`, a preposition
%   or else `intransitive`, and its fixed word, as in "declare war". Test that first.

needs(Head, needs(Slot, Words)) :-
    needed_slot(Head, Slot),
    fixed_words(Head, Words).

offers(KB, Event, offers(Slots, Words)) :-
    offered_slots(KB, Event, Slots),
    fixed_words(Event, Words).

% For `be`, they are the nouns of its phrases, with their articles: to be in possession of
% something is not to be in its possession.
fixed_words(Event, Words) :-
    (   Event = event(be, Args, _),
        \+ memberchk(state-_, Args)
    ->  findall(Noun-Definite,
                ( member(Key-Value, Args),
                  is_preposition(Key),
                  nonvar(Value),
                  ( Value = same(Readings) -> member(Entity, Readings) ; Entity = Value ),
                  Entity = entity(Noun, Determiner, _, _),
                  ( Determiner == the -> Definite = true ; Definite = false )
                ),
                Words)
    ;   Event = event(be, _, _)
    ->  Words = []
    ;   completions(Event, Words)
    ).

satisfies(offers(Slots, Words), needs(Slot, Fixed)) :-
    memberchk(Slot, Slots),
    (   Fixed == []
    ->  true
    ;   member(Word, Fixed),
        memberchk(Word, Words)
    ->  true
    ).

needed_slot(event(_, Pattern, _), Slot) :-
    (   memberchk(object-_, Pattern)
    ->  Slot = object
    ;   essential_key(Pattern, [], Key),
        is_preposition(Key)
    ->  Slot = Key
    ;   Slot = intransitive
    ).

offered_slots(KB, event(_, Args, _), Slots) :-
    (   memberchk(object-_, Args)
    ->  Slots = [object]
    ;   findall(Slot,
                ( phrase_of(Args, Key, _),
                  is_preposition(Key),
                  ( Slot = Key ; fact(KB, preposition(Key, Slot, _)) )
                ),
                Prepositions),
        Slots = [intransitive|Prepositions]
    ).

%!  head_matches(+KB, +Event, +Head, -Leftover)// is nondet.
%
%   The head of a rule matches Event, whose other arguments are Leftover. An
%   optional argument that Event lacks becomes "something".

head_matches(KB, event(Verb, Args, Features), event(_, Pattern, _), Leftover) -->
    { \+ ( memberchk(object-_, Args), \+ memberchk(object-_, Pattern) ),
      \+ ( member(Key, [state, complement]),
           memberchk(Key-Value, Args),
           \+ memberchk(Key-_, Pattern),
           drop_cost(Key, KB, Verb, Value, _)
         ),
      \+ is_other_frame(Pattern, Args),
      essential_key(Pattern, Features, Essential)
    },
    pattern_matches(Pattern, KB, Args, Essential),
    (   { memberchk(reading-state, Features),
          ( memberchk(subject-_, Pattern) ; memberchk(agent-_, Pattern) )
        }
    ->  { something(Doer) },
        weighed(Doer, understood(subject), 0.7)
    ;   []
    ),
    { exclude(consumed(Pattern), Args, Leftover) }.

% "Load the truck with hay" says nothing of the hay in "load the hay onto the truck".
is_other_frame(Pattern, Args) :-
    memberchk(with-_, Pattern),
    \+ memberchk(with-_, Args),
    ( memberchk(into-_, Args) ; memberchk(onto-_, Args) ).

% The one key, beside the object and the state, without which the head means something
% else: the agent of a causative, or the preposition in "look at y", "declare war on y"
% and "is found in y".
essential_key(Pattern, Features, Key) :-
    (   memberchk(agent-_, Pattern),
        Pattern = [_, _|_],
        \+ memberchk(voice-passive, Features)
    ->  Key = agent
    ;   (   memberchk(subject-_, Pattern)
        ->  \+ ( memberchk(object-Object, Pattern), ( var(Object) ; Object = typed(_, _) ) )
        ;   memberchk(object-_, Pattern)
        ),
        member(Key-_, Pattern),
        is_preposition(Key)
    ->  true
    ;   Key = object
    ).

pattern_matches([], _, _, _) -->
    [].
pattern_matches([Key-Asked|Rest], KB, Args, Essential) -->
    (   { var(Asked),
          memberchk(Key-Given, Args)
        }
    ->  { Asked = Given }
    ;   argument_covered(KB, Args, Key, Asked)
    *-> []
    ;   { \+ memberchk(Key-_, Args),
          \+ memberchk(Key, [Essential, object, state, complement]),
          omitted(Key, Asked)
        }
    ),
    pattern_matches(Rest, KB, Args, Essential).

omitted(Key, Asked) :-
    (   var(Asked)
    ->  something(Asked)
    ;   Key == subject,
        Asked = typed(Value, _),
        something(Value)
    ).

consumed(Pattern, Key-Value) :-
    member(Other-Asked, Pattern),
    (   Other == Key
    ;   Asked == Value
    ;   subsumes_term(typed(Value, _), Asked)
    ),
    !.
