vk_fits(X, Type) :- kind(X, Noun), vk_type(Noun, Type).
vk_fits(some(Noun), Type) :- vk_type(Noun, Type).

vk_chain(_, V, A, P, holds, V, A, P).
vk_chain(Stage, V0, A0, P0, Sign, V, A, P) :-
    vk_next(Stage, sense, Next),
    functor(A0, _, Arity),
    vk_sense(V0, Arity, Sense),
    vk_chain(Next, Sense, A0, P0, Sign, V, A, P).
vk_chain(Stage, V0, A0, P0, Sign, V, A, P) :-
    vk_next(Stage, last, _),
    vk_step(V0, A0, P0, Kind, Sign1, V1, A1, P1, _),
    vk_next(Stage, Kind, Next),
    vk_go_on(Sign1, Next, V1, A1, P1, Sign, V, A, P).

vk_go_on(denied, _, V, A, P, denied, V, A, P).
vk_go_on(holds, Stage, V0, A0, P0, Sign, V, A, P) :- vk_chain(Stage, V0, A0, P0, Sign, V, A, P).

% Every conclusion from the facts, in each word that says it, with and without its phrase.
vk_follows(Sign, V, A, P) :-
    vk_stated(V0, A0, P0),
    vk_chain(start, V0, A0, P0, Sign, V1, A, P1),
    vk_said(V1, V),
    vk_shortened(Sign, P1, P).

vk_said(V, V).
vk_said(Sense, Word) :- vk_word(Sense, Word).

vk_shortened(_, P, P).
vk_shortened(holds, p(_, _), none).
