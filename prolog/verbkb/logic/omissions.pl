:- module(verbkb_omissions,
          [ missing//3,
            left_out//4,
            partial_degree/3,
            drop_cost/5
          ]).

/** <module> What it costs a match that one side has an argument which the other lacks */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../store/store').
:- use_module(entities, [weighed//3]).
:- use_module(forms).
:- use_module(logic).

%!  missing(+Args, +Key, +Asked)// is semidet.
%
%   Key-Asked, which Args lack, goes without saying or is assumed.

missing(Args, Key, Asked) -->
    { ground(Asked) },
    (   { \+ memberchk(Key-_, Args),
          is_anything(Asked),
          ( Key == object -> Asked = entity(thing, _, _, _) ; memberchk(Key, [subject, agent]) )
        }
    ->  weighed(Asked, understood(Key), 0.9)
    ;   { memberchk(Key, [manner, time]) ; is_preposition(Key) }
    ->  weighed(Asked, assumed(Key), 0.1)
    ).

is_anything(entity(Head, Determiner, [], _)) :-
    memberchk(Head, [thing, person]),
    memberchk(Determiner, [a, any, omitted]).

%!  left_out(+KB, +Verb, +Args, +AskedArgs)// is det.
%
%   Leaving out an argument can change what is said: "broke the gate" is not "broke", nor
%   "partly destroyed" "destroyed".

left_out(KB, Verb, Args, AskedArgs) -->
    foldl(dropped(KB, Verb, Args, AskedArgs), [object, state, complement]),
    (   { partial_degree(KB, Args, Partly),
          \+ partial_degree(KB, AskedArgs, _)
        }
    ->  weighed(Partly, dropped(manner), 0.5)
    ;   []
    ).

%!  partial_degree(+KB, +Args, -Adverb) is semidet.
%
%   Adverb, one of Args, says that the event was not done whole.

partial_degree(KB, Args, quality(Word, Modifiers)) :-
    member(manner-quality(Word, Modifiers), Args),
    word_class(KB, Word, partial),
    !.

dropped(KB, Verb, Args, AskedArgs, Key) -->
    (   { memberchk(Key-Value, Args),
          memberchk(subject-_, AskedArgs),
          \+ memberchk(Key-_, AskedArgs),
          drop_cost(Key, KB, Verb, Value, P)
        }
    ->  weighed(Value, dropped(Key), P)
    ;   []
    ).

%!  drop_cost(+Key, +KB, +Verb, +Value, -P) is semidet.
%
%   Verb without the argument Key-Value still holds only with the probability P.

drop_cost(object, KB, Verb, _, 0.05) :-
    (   word_class(KB, Verb, light)
    ->  true
    ;   fact(KB, ergative(Verb)),
        \+ word_class(KB, Verb, agentive)
    ).
drop_cost(state, KB, Verb, State, P) :-
    once(( word_class(KB, Verb, Class), Class \== causative )),
    (   State = entity(_, _, _, _)
    ->  P = 0.6
    ;   P = 0.2
    ).
drop_cost(complement, KB, Verb, _, 0.2) :-
    word_class(KB, Verb, catenative).
