vk_stated(V, e(S), none) :- fact(V, S).
vk_stated(V, e(S, O), none) :- fact(V, S, O).
vk_stated(V, e(S), p(K, Z)) :- fact(V, S, K, Z).
vk_stated(V, e(S, O), p(K, Z)) :- fact(V, S, O, K, Z).

holds(V, S) :- vk_answer(holds, V, e(S), none).
holds(V, S, O) :- vk_answer(holds, V, e(S, O), none).
holds(V, S, K, Z) :- vk_answer(holds, V, e(S), p(K, Z)).
holds(V, S, O, K, Z) :- vk_answer(holds, V, e(S, O), p(K, Z)).

denied(V, S) :- vk_answer(denied, V, e(S), none).
denied(V, S, O) :- vk_answer(denied, V, e(S, O), none).
denied(V, S, K, Z) :- vk_answer(denied, V, e(S), p(K, Z)).
denied(V, S, O, K, Z) :- vk_answer(denied, V, e(S, O), p(K, Z)).

disputed(V, S) :- vk_answer(disputed, V, e(S), none).
disputed(V, S, O) :- vk_answer(disputed, V, e(S, O), none).
disputed(V, S, K, Z) :- vk_answer(disputed, V, e(S), p(K, Z)).
disputed(V, S, O, K, Z) :- vk_answer(disputed, V, e(S, O), p(K, Z)).
