vk_fits(X, Type) :- kind(X, Noun), vk_type(Noun, Type).
vk_fits(some(Noun), Type) :- vk_type(Noun, Type).

% vk_step(Verb, Arguments, Phrase, Kind, Doubt, Verb, Arguments, Phrase, Id) is a rule, and Doubt
% the percentage that its probability lacks. A chain passes from stage to stage, and pays for
% each doubt out of a budget.
vk_chain(_, Budget, V0, A, P, holds, V, A, P) :- vk_said(Budget, V0, A, V).
vk_chain(Stage, Budget, V0, A0, P0, Sign, V, A, P) :-
    vk_next(Stage, sense, Next),
    vk_sense(V0, Arity, Sense, Doubt),
    functor(A0, _, Arity),
    vk_start(_, _, Usual),
    Doubt =< Usual,
    vk_spend(Budget, Doubt, Left),
    vk_works(Doubt, sense(V0, Sense), A0),
    vk_chain(Next, Left, Sense, A0, P0, Sign, V, A, P).
vk_chain(Stage, Budget, V0, A0, P0, Sign, V, A, P) :-
    vk_next(Stage, last, _),
    vk_applies(V0, A0, P0, Kind, Doubt, V1, A1, P1, Id),
    vk_spend(Budget, Doubt, Left),
    vk_next(Stage, Kind, Next),
    vk_works(Doubt, Id, A0),
    vk_go_on(Kind, Next, Left, V1, A1, P1, Sign, V, A, P).

vk_go_on(denial, _, Budget, V0, A, P, denied, V, A, P) :- vk_said(Budget, V0, A, V).
vk_go_on(Kind, Stage, Budget, V0, A0, P0, Sign, V, A, P) :-
    Kind \= denial,
    vk_chain(Stage, Budget, V0, A0, P0, Sign, V, A, P).

vk_spend(Budget, Doubt, Left) :- Doubt =< Budget, Left is Budget - Doubt.

vk_said(_, V, _, V).
vk_said(Budget, Sense, A, Word) :-
    vk_sense(Word, Arity, Sense, Doubt),
    functor(A, _, Arity),
    Doubt =< Budget,
    vk_works(Doubt, sense(Word, Sense), A).

% Every conclusion from an event, with and without its phrase.
vk_leads(V0, A0, P0, Sign, V, A, P) :-
    vk_start(Stage, Budget, _),
    vk_chain(Stage, Budget, V0, A0, P0, Sign, V, A, P1),
    vk_shortened(Sign, P1, P).

vk_shortened(_, P, P).
vk_shortened(holds, p(_, _), none).
