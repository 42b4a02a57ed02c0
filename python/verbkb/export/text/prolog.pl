:- encoding(utf8).
:- multifile((fact/2, fact/3, fact/4, fact/5, kind/2)).
:- dynamic((fact/2, fact/3, fact/4, fact/5, kind/2)).
:- dynamic((vk_next/3, vk_sense/3, vk_step/9, vk_type/2, vk_word/2)).
:- discontiguous((vk_sense/3, vk_step/9, vk_word/2)).

% What is both derived and denied is disputed, and neither holds nor is denied unless it was stated.
vk_answer(Question, V, A, P) :-
    findall(V-A-Phrase-Sign, vk_follows(Sign, V, A, Phrase), Found),
    sort(Found, Conclusions),
    vk_verdict(Question, Conclusions, V, A, P).

vk_verdict(holds, Conclusions, V, A, P) :-
    member(V-A-P-holds, Conclusions),
    (   vk_stated(V, A, Stated), vk_shortened(holds, Stated, P)
    ->  true
    ;   \+ vk_refuted(Conclusions, V, A, P)
    ).
vk_verdict(denied, Conclusions, V, A, P) :-
    member(V-A-P-denied, Conclusions),
    \+ memberchk(V-A-P-holds, Conclusions).
vk_verdict(disputed, Conclusions, V, A, P) :-
    member(V-A-P-holds, Conclusions),
    vk_refuted(Conclusions, V, A, P).

vk_refuted(Conclusions, V, A, P) :-
    ( memberchk(V-A-none-denied, Conclusions) -> true ; memberchk(V-A-P-denied, Conclusions) ).
