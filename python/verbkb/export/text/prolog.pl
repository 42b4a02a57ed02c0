:- encoding(utf8).
:- multifile((fact/2, fact/3, fact/4, fact/5, kind/2)).
:- dynamic((fact/2, fact/3, fact/4, fact/5, kind/2)).
:- dynamic((vk_next/3, vk_step/9, vk_isa/2)).
:- discontiguous((fact/2, fact/3, fact/4, fact/5, kind/2)).

vk_applies(V0, A0, P0, Kind, V, A, P, Id) :-
    vk_step(V0, A0, P0, Kind, Guards, V, A, P, Id),
    once(vk_met(Guards)).
vk_works(_, _, _).

% Level by level, so that each place is left once. No stage leads back to itself.
vk_chain(Start, Place) :- vk_levels([Start], Place).

vk_levels(Level, Place) :- member(Place, Level).
vk_levels(Level, Place) :-
    setof(Next, Here^( member(Here, Level), vk_onward(Here, Next) ), Below),
    vk_levels(Below, Place).

% What is both derived and denied is disputed, and neither holds nor is denied unless it was stated.
vk_answer(Question, V, A, P) :-
    bagof(Phrase-Sign, vk_follows(Sign, V, A, Phrase), Found),
    sort(Found, Signs),
    vk_verdict(Question, Signs, V, A, P).

vk_follows(Sign, V, A, P) :-
    vk_stated(V0, A0, P0),
    vk_may_concern(A, A0, P0),
    vk_leads(V0, A0, P0, Sign, V, A, P).

% Only a fact that mentions a thing can say what that thing does.
vk_may_concern(A, A0, P0) :-
    arg(1, A, S),
    (   atomic(S), S \== something
    ->  once(( arg(_, A0, S) ; P0 = p(_, S) ))
    ;   true
    ).

vk_verdict(holds, Signs, V, A, P) :-
    member(P-holds, Signs),
    (   vk_refuted(Signs, P)
    ->  once(( vk_stated(V, A, Stated), vk_shortened(holds, Stated, P) ))
    ;   true
    ).
vk_verdict(denied, Signs, _, _, P) :-
    member(P-denied, Signs),
    \+ memberchk(P-holds, Signs).
vk_verdict(disputed, Signs, _, _, P) :-
    member(P-holds, Signs),
    vk_refuted(Signs, P).

vk_refuted(Signs, P) :- once(( memberchk(none-denied, Signs) ; memberchk(P-denied, Signs) )).
