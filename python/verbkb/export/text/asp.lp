#defined fact/2. #defined fact/3. #defined fact/4. #defined fact/5. #defined kind/2.
#defined vk_sense/4. #defined vk_type/2. #defined vk_step/6.

#show holds/2. #show holds/3. #show holds/4. #show holds/5.
#show denied/2. #show denied/3. #show denied/4. #show denied/5.
#show disputed/2. #show disputed/3. #show disputed/4. #show disputed/5.

% vk_step(Verb, Arity, Phrase, types(...), then(Kind, Doubt, Verb, Arguments, Phrase), Id) is a
% rule. In its conclusion, 1, 2 and 3 are the subject, the object and the value of the phrase.
% Doubt is the percentage that its probability lacks. A chain passes from stage to stage, and pays
% for each doubt out of a budget.
vk_at(Stage, Budget, V, A, P) :- vk_stated(V, A, P), vk_start(Stage, Budget, _).
vk_at(Next, Budget - Doubt, Sense, A, P) :-
    vk_at(Stage, Budget, V, A, P), vk_parts(A, P, Arity, _), vk_sense(V, Arity, Sense, Doubt),
    vk_start(_, _, Usual), Doubt <= Usual, Doubt <= Budget, vk_next(Stage, sense, Next).

vk_parts(e(S), P, 1, (S, none, Z)) :- vk_at(_, _, _, e(S), P), vk_value(P, Z).
vk_parts(e(S, O), P, 2, (S, O, Z)) :- vk_at(_, _, _, e(S, O), P), vk_value(P, Z).
vk_value(none, none).
vk_value(p(K, Z), Z) :- vk_at(_, _, _, _, p(K, Z)).

vk_matches(P, any) :- vk_value(P, _).
vk_matches(none, none).
vk_matches(p(K, Z), p(K, 3)) :- vk_value(p(K, Z), _).

vk_picks((S, O, Z), (1, S; 2, O; 3, Z)) :- vk_parts(_, _, _, (S, O, Z)).
vk_fits(X, any) :- vk_picks(_, (_, X)).
vk_fits(X, Type) :- kind(X, Noun), vk_type(Noun, Type).
vk_fits(some(Noun), Type) :- vk_picks(_, (_, some(Noun))), vk_type(Noun, Type).

vk_applies(then(Kind, Next, Budget - Doubt), (S, O, Z), P, V1, A1, P1) :-
    vk_at(Stage, Budget, V, A, P), vk_parts(A, P, Arity, (S, O, Z)), vk_matches(P, Needed),
    vk_step(V, Arity, Needed, types(TS, TO, TZ), then(Kind, Doubt, V1, A1, P1), _),
    Doubt <= Budget, vk_fits(S, TS), vk_fits(O, TO), vk_fits(Z, TZ), vk_next(Stage, Kind, Next).

vk_names(B, X) :- vk_applies(_, B, _, _, e(X; X, _; _, X), _).
vk_names(B, X) :- vk_applies(_, B, _, _, _, p(_, X)).
vk_means(B, N, X) :- vk_picks(B, (N, X)).
vk_means(B, X, X) :- vk_names(B, X), X > 3.

vk_filled(Then, B, P, V, e(S), P1) :- vk_applies(Then, B, P, V, e(X), P1), vk_means(B, X, S).
vk_filled(Then, B, P, V, e(S, O), P1) :-
    vk_applies(Then, B, P, V, e(X, Y), P1), vk_means(B, X, S), vk_means(B, Y, O).

vk_drawn(Then, V, A, none) :- vk_filled(Then, _, _, V, A, none).
vk_drawn(Then, V, A, P) :- vk_filled(Then, _, P, V, A, any).
vk_drawn(Then, V, A, p(K, Z)) :- vk_filled(Then, B, _, V, A, p(K, X)), vk_means(B, X, Z).
vk_at(Next, Budget, V, A, P) :- vk_drawn(then(Kind, Next, Budget), V, A, P), Kind != denial.

% Every conclusion from the facts, in each word that says it, with and without its phrase.
vk_found(holds, Budget, V, A, (P; none)) :- vk_at(_, Budget, V, A, P).
vk_found(denied, Budget, V, A, P) :- vk_drawn(then(denial, _, Budget), V, A, P).
vk_follows(Sign, V, A, P) :- vk_found(Sign, _, V, A, P).
vk_follows(Sign, Word, e(S), P) :-
    vk_found(Sign, Budget, Sense, e(S), P), vk_sense(Word, 1, Sense, Doubt), Doubt <= Budget.
vk_follows(Sign, Word, e(S, O), P) :-
    vk_found(Sign, Budget, Sense, e(S, O), P), vk_sense(Word, 2, Sense, Doubt), Doubt <= Budget.

% What is both derived and denied is disputed, and neither holds nor is denied unless it was stated.
vk_disputed(V, A, P) :- vk_follows(holds, V, A, P), vk_follows(denied, V, A, (P; none)).
vk_answer(holds, V, A, (P; none)) :- vk_stated(V, A, P).
vk_answer(holds, V, A, P) :- vk_follows(holds, V, A, P), not vk_disputed(V, A, P).
vk_answer(denied, V, A, P) :- vk_follows(denied, V, A, P), not vk_follows(holds, V, A, P).
vk_answer(disputed, V, A, P) :- vk_disputed(V, A, P).
