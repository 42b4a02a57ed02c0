#defined fact/2. #defined fact/3. #defined fact/4. #defined fact/5. #defined kind/2.
#defined vk_next/3. #defined vk_isa/2. #defined vk_step/7.

#show holds/2. #show holds/3. #show holds/4. #show holds/5.
#show denied/2. #show denied/3. #show denied/4. #show denied/5.
#show disputed/2. #show disputed/3. #show disputed/4. #show disputed/5.

% vk_step(Verb, Arity, Phrase, Kind, types(...), then(Verb, Arguments, Phrase), Id) is one step of
% verbkb's prover. In it, 1 to 4 are the subject, the object, the value of the phrase and its
% preposition. vk_next(Stage, Kind, Next) says which kind may be taken at each stage of a chain.
vk_at(Stage, V, A, P) :- vk_stated(V, A, P), vk_start(Stage).
vk_tried(Stage, Kind, Types, Values, P, Then) :-
    vk_offers(Stage, V, Arity, Needed, Values, P), vk_step(V, Arity, Needed, Kind, Types, Then, _).
vk_offers(Stage, V, Arity, Needed, Values, P) :-
    vk_at(Stage, V, A, P), vk_parts(A, P, Arity, Values), vk_matches(P, Needed).
vk_applies(Next, (S, O, Z, K), P, Then) :-
    vk_tried(Stage, Kind, types(TS, TO, TZ, TK), (S, O, Z, K), P, Then), vk_next(Stage, Kind, Next),
    vk_fits(S, TS), vk_fits(O, TO), vk_fits(Z, TZ), vk_fits(K, TK).

vk_parts(e(S), P, 1, (S, none, Z, K)) :- vk_at(_, _, e(S), P), vk_phrase(P, K, Z).
vk_parts(e(S, O), P, 2, (S, O, Z, K)) :- vk_at(_, _, e(S, O), P), vk_phrase(P, K, Z).
vk_phrase(none, none, none).
vk_phrase(p(K, Z), K, Z) :- vk_at(_, _, _, p(K, Z)).

vk_matches(P, any) :- vk_phrase(P, _, _).
vk_matches(none, none).
vk_matches(p(K, Z), (p(K, 3); p(4, 3))) :- vk_at(_, _, _, p(K, Z)).

vk_picks((S, O, Z, K), (1, S; 2, O; 3, Z; 4, K)) :- vk_parts(_, _, _, (S, O, Z, K)).
vk_fits(X, (X; any)) :- vk_picks(_, (_, X)).
vk_fits(X, Noun) :- kind(X, Noun).
vk_fits(X, Above) :- vk_fits(X, Below), vk_isa(Below, Above).

vk_names(B, X) :- vk_applies(_, B, _, then(_, e(X; X, _; _, X), _)).
vk_names(B, X) :- vk_applies(_, B, _, then(_, _, p(X, _; _, X))).
vk_means(B, N, X) :- vk_picks(B, (N, X)).
vk_means(B, X, X) :- vk_names(B, X), X > 4.

vk_filled(Next, B, P, V, e(S), P1) :- vk_applies(Next, B, P, then(V, e(X), P1)), vk_means(B, X, S).
vk_filled(Next, B, P, V, e(S, O), P1) :-
    vk_applies(Next, B, P, then(V, e(X, Y), P1)), vk_means(B, X, S), vk_means(B, Y, O).

vk_at(Next, V, A, none) :- vk_filled(Next, _, _, V, A, none).
vk_at(Next, V, A, P) :- vk_filled(Next, _, P, V, A, any).
vk_at(Next, V, A, p(K, Z)) :-
    vk_filled(Next, B, _, V, A, p(X, Y)), vk_means(B, X, K), vk_means(B, Y, Z).

% Every conclusion from the facts, with and without its phrase.
vk_follows(holds, V, A, (P; none)) :- vk_stated(V, A, P).
vk_follows(holds, V, A, (P; none)) :- vk_at(holds, V, A, P).
vk_follows(holds, V, A, P) :- vk_at(whole, V, A, P).
vk_follows(denied, V, A, P) :- vk_at(denied, V, A, P).

% What is both derived and denied is disputed, and neither holds nor is denied unless it was stated.
vk_disputed(V, A, P) :- vk_follows(holds, V, A, P), vk_follows(denied, V, A, (P; none)).
vk_answer(holds, V, A, (P; none)) :- vk_stated(V, A, P).
vk_answer(holds, V, A, P) :- vk_follows(holds, V, A, P), not vk_disputed(V, A, P).
vk_answer(denied, V, A, P) :- vk_follows(denied, V, A, P), not vk_follows(holds, V, A, P).
vk_answer(disputed, V, A, P) :- vk_disputed(V, A, P).
