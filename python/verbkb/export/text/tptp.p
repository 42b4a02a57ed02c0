% Each predicate and function has its number of arguments in its name. State events with fact_2 to
% fact_5, and ask with holds_N or denied_N, which take the same arguments: Verb, Subject, perhaps
% Object, and perhaps Preposition and Value. Names that start with vk_ are internal.
%
%     fof(story, axiom, fact_3(assassinate, brutus, caesar)).
%     fof(goal, conjecture, holds_2(die, caesar)).
%
% Every axiom is a definite clause, so the theory is consistent whatever facts are added.
% `eprover -s -W SelectLargestNegLit` decides each such question; --auto may not.

% vk_step_6 is one step of verbkb's prover, and vk_next_3 says which kind K leads from stage T to U.
% A derived event is wrapped so that it is the largest condition, which provers resolve first.
fof(chaining, axiom, (
    (![V,S]: (fact_2(V,S) => vk_stated_3(V,e_1(S),none)))
  & (![V,S,O]: (fact_3(V,S,O) => vk_stated_3(V,e_2(S,O),none)))
  & (![V,S,K,Z]: (fact_4(V,S,K,Z) => vk_stated_3(V,e_1(S),p_2(K,Z))))
  & (![V,S,O,K,Z]: (fact_5(V,S,O,K,Z) => vk_stated_3(V,e_2(S,O),p_2(K,Z))))

  & (![T,V,A,P]: ((vk_stated_3(V,A,P) & vk_start_1(T)) => vk_at_2(T,w_1(w_1(w_1(then_3(V,A,P)))))))
  & (![T,V,A,P,K,N,C]:
        ((vk_at_2(T,w_1(w_1(w_1(then_3(V,A,P))))) & vk_step_6(V,A,P,K,N,C)) => vk_drawn_4(T,K,N,C)))
  & (![T,K,U,C]: ((vk_drawn_4(T,K,free,C) & vk_next_3(T,K,U)) => vk_at_2(U,w_1(w_1(w_1(C))))))

  & (![T,K,X,Y,N,C]:
        ((vk_drawn_4(T,K,needs_3(X,Y,N),C) & vk_fits_2(X,w_1(w_1(Y)))) => vk_drawn_4(T,K,N,C)))
  & (![T,K,X,Y,N,C]: (vk_drawn_4(T,K,needs_3(X,Y,N),C) => vk_fits_2(X,w_1(w_1(X)))))
  & (![X,N]: (kind_2(X,N) => vk_fits_2(X,w_1(w_1(N)))))
  & (![X,N,Y]: ((vk_fits_2(X,w_1(w_1(N))) & vk_isa_2(N,Y)) => vk_fits_2(X,w_1(w_1(Y)))))

  & (![V,A,P]: (vk_stated_3(V,A,P) => vk_at_2(holds,w_1(w_1(w_1(then_3(V,A,P)))))))
  & (![V,A,P]:
        (vk_at_2(holds,w_1(w_1(w_1(then_3(V,A,P)))))
         => (vk_follows_4(holds,V,A,P) & vk_follows_4(holds,V,A,none))))
  & (![V,A,P]: (vk_at_2(whole,w_1(w_1(w_1(then_3(V,A,P))))) => vk_follows_4(holds,V,A,P)))
  & (![V,A,P]: (vk_at_2(denied,w_1(w_1(w_1(then_3(V,A,P))))) => vk_follows_4(denied,V,A,P)))

  & (![V,S]: (vk_follows_4(holds,V,e_1(S),none) => holds_2(V,S)))
  & (![V,S,O]: (vk_follows_4(holds,V,e_2(S,O),none) => holds_3(V,S,O)))
  & (![V,S,K,Z]: (vk_follows_4(holds,V,e_1(S),p_2(K,Z)) => holds_4(V,S,K,Z)))
  & (![V,S,O,K,Z]: (vk_follows_4(holds,V,e_2(S,O),p_2(K,Z)) => holds_5(V,S,O,K,Z)))
  & (![V,S]: (vk_follows_4(denied,V,e_1(S),none) => denied_2(V,S)))
  & (![V,S,O]: (vk_follows_4(denied,V,e_2(S,O),none) => denied_3(V,S,O)))
  & (![V,S,K,Z]: (vk_follows_4(denied,V,e_1(S),p_2(K,Z)) => denied_4(V,S,K,Z)))
  & (![V,S,O,K,Z]: (vk_follows_4(denied,V,e_2(S,O),p_2(K,Z)) => denied_5(V,S,O,K,Z)))
)).
