% Each predicate and function has its number of arguments in its name. State events with fact_2 to
% fact_5, and ask with holds_N or denied_N, which take the same arguments: Verb, Subject, perhaps
% Object, and perhaps Preposition and Value. Names that start with vk_ are internal.
%
%     fof(story, axiom, fact_3(assassinate, brutus, caesar)).
%     fof(goal, conjecture, holds_2(die, caesar)).
%
% Every axiom is a definite clause, so the theory is consistent whatever facts are added.
% `eprover -s -W SelectLargestNegLit` decides each such question; --auto may not.

% A chain passes from stage T to stage U, and pays for each step's doubt out of a budget B.
% A derived event is wrapped so that it is the largest condition, which provers resolve first.
fof(chaining, axiom, (
    (![V,S]: (fact_2(V,S) => vk_stated_3(V,e_1(S),none)))
  & (![V,S,O]: (fact_3(V,S,O) => vk_stated_3(V,e_2(S,O),none)))
  & (![V,S,K,Z]: (fact_4(V,S,K,Z) => vk_stated_3(V,e_1(S),p_2(K,Z))))
  & (![V,S,O,K,Z]: (fact_5(V,S,O,K,Z) => vk_stated_3(V,e_2(S,O),p_2(K,Z))))

  & (![T,B,V,A,P]: ((vk_stated_3(V,A,P) & vk_start_2(T,B)) => vk_at_2(T,w_1(w_1(w_1(w_4(B,V,A,P)))))))
  & (![T,B,V,A,P,N,C]:
        ((vk_at_2(T,w_1(w_1(w_1(w_4(B,V,A,P))))) & vk_step_6(V,A,P,B,N,C)) => vk_drawn_3(T,N,C)))
  & (![T,X,Y,N,C]: ((vk_drawn_3(T,needs_3(X,Y,N),C) & vk_fits_2(X,Y)) => vk_drawn_3(T,N,C)))
  & (![X,N,Y]: ((kind_2(X,N) & vk_type_2(N,Y)) => vk_fits_2(X,Y)))
  & (![N,Y]: (vk_type_2(N,Y) => vk_fits_2(some_1(N),Y)))
  & (![T,K,U,B,V,A,P]:
        ((vk_drawn_3(T,free,then_5(K,B,V,A,P)) & vk_next_3(T,K,U) & vk_asserts_1(K))
         => vk_at_2(U,w_1(w_1(w_1(w_4(B,V,A,P)))))))
  & vk_asserts_1(sense) & vk_asserts_1(plain) & vk_asserts_1(rule) & vk_asserts_1(loose)
  & vk_asserts_1(last)

  & (![T,U,B,V,A,P]:
        ((vk_drawn_3(T,free,then_5(denial,B,V,A,P)) & vk_next_3(T,denial,U))
         => vk_found_2(denied,w_4(B,V,A,P))))
  & (![T,B,V,A,P]:
        (vk_at_2(T,w_1(w_1(w_1(w_4(B,V,A,P)))))
         => (vk_found_2(holds,w_4(B,V,A,P)) & vk_found_2(holds,w_4(B,V,A,none)))))
  & (![G,B,V,A,P]: (vk_found_2(G,w_4(B,V,A,P)) => vk_follows_4(G,V,A,P)))
  & (![G,B,V,A,P,W]: ((vk_found_2(G,w_4(B,V,A,P)) & vk_word_4(V,A,B,W)) => vk_follows_4(G,W,A,P)))

  & (![V,S]: (vk_follows_4(holds,V,e_1(S),none) => holds_2(V,S)))
  & (![V,S,O]: (vk_follows_4(holds,V,e_2(S,O),none) => holds_3(V,S,O)))
  & (![V,S,K,Z]: (vk_follows_4(holds,V,e_1(S),p_2(K,Z)) => holds_4(V,S,K,Z)))
  & (![V,S,O,K,Z]: (vk_follows_4(holds,V,e_2(S,O),p_2(K,Z)) => holds_5(V,S,O,K,Z)))
  & (![V,S]: (vk_follows_4(denied,V,e_1(S),none) => denied_2(V,S)))
  & (![V,S,O]: (vk_follows_4(denied,V,e_2(S,O),none) => denied_3(V,S,O)))
  & (![V,S,K,Z]: (vk_follows_4(denied,V,e_1(S),p_2(K,Z)) => denied_4(V,S,K,Z)))
  & (![V,S,O,K,Z]: (vk_follows_4(denied,V,e_2(S,O),p_2(K,Z)) => denied_5(V,S,O,K,Z)))
)).
