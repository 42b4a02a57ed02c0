% Each predicate and function has its number of arguments in its name. State events with fact_2 to
% fact_5, and ask with holds_N or denied_N, which take the same arguments: Verb, Subject, perhaps
% Object, and perhaps Preposition and Value. Names that start with vk_ are internal.
%
%     fof(story, axiom, fact_3(assassinate, brutus, caesar)).
%     fof(goal, conjecture, holds_2(die, caesar)).
%
% Every axiom is a definite clause, so the theory is consistent whatever facts are added.

fof(stated_2, axiom, ![V,S]: (fact_2(V,S) => vk_at_4(start,V,e_1(S),none))).
fof(stated_3, axiom, ![V,S,O]: (fact_3(V,S,O) => vk_at_4(start,V,e_2(S,O),none))).
fof(stated_4, axiom, ![V,S,K,Z]: (fact_4(V,S,K,Z) => vk_at_4(start,V,e_1(S),p_2(K,Z)))).
fof(stated_5, axiom, ![V,S,O,K,Z]: (fact_5(V,S,O,K,Z) => vk_at_4(start,V,e_2(S,O),p_2(K,Z)))).

fof(arity_1, axiom, ![T,V,S,P]: (vk_at_4(T,V,e_1(S),P) => vk_used_5(T,V,'1',e_1(S),P))).
fof(arity_2, axiom, ![T,V,S,O,P]: (vk_at_4(T,V,e_2(S,O),P) => vk_used_5(T,V,'2',e_2(S,O),P))).
fof(sense, axiom, ![T,U,V,N,W,A,P]:
    ((vk_used_5(T,V,N,A,P) & vk_sense_3(V,N,W) & vk_next_3(T,sense,U)) => vk_at_4(U,W,A,P))).
fof(step, axiom, ![T,K,U,V,A,P]:
    ((vk_drawn_6(T,K,holds,V,A,P) & vk_next_3(T,K,U)) => vk_at_4(U,V,A,P))).
fof(denial, axiom, ![T,K,U,V,A,P]:
    ((vk_drawn_6(T,K,denied,V,A,P) & vk_next_3(T,K,U)) => vk_follows_4(denied,V,A,P))).

fof(kind, axiom, ![X,N,T]: ((kind_2(X,N) & vk_type_2(N,T)) => vk_fits_2(X,T))).
fof(described, axiom, ![N,T]: (vk_type_2(N,T) => vk_fits_2(some_1(N),T))).

fof(reached, axiom, ![T,V,A,P]: (vk_at_4(T,V,A,P) => vk_follows_4(holds,V,A,P))).
fof(shortened, axiom, ![T,V,A,P]: (vk_at_4(T,V,A,P) => vk_follows_4(holds,V,A,none))).
fof(said, axiom, ![G,V,W,A,P]: ((vk_follows_4(G,V,A,P) & vk_word_2(V,W)) => vk_follows_4(G,W,A,P))).

fof(holds_2, axiom, ![V,S]: (vk_follows_4(holds,V,e_1(S),none) => holds_2(V,S))).
fof(holds_3, axiom, ![V,S,O]: (vk_follows_4(holds,V,e_2(S,O),none) => holds_3(V,S,O))).
fof(holds_4, axiom, ![V,S,K,Z]: (vk_follows_4(holds,V,e_1(S),p_2(K,Z)) => holds_4(V,S,K,Z))).
fof(holds_5, axiom, ![V,S,O,K,Z]: (vk_follows_4(holds,V,e_2(S,O),p_2(K,Z)) => holds_5(V,S,O,K,Z))).
fof(denied_2, axiom, ![V,S]: (vk_follows_4(denied,V,e_1(S),none) => denied_2(V,S))).
fof(denied_3, axiom, ![V,S,O]: (vk_follows_4(denied,V,e_2(S,O),none) => denied_3(V,S,O))).
fof(denied_4, axiom, ![V,S,K,Z]: (vk_follows_4(denied,V,e_1(S),p_2(K,Z)) => denied_4(V,S,K,Z))).
fof(denied_5, axiom, ![V,S,O,K,Z]: (vk_follows_4(denied,V,e_2(S,O),p_2(K,Z)) => denied_5(V,S,O,K,Z))).
