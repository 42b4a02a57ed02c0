:- module(verbkb_term_entailment,
          [ term_entails/5,
            term_contradicts/5
          ]).

/** <module> Entailment between events that are written as terms, with variables */

:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module('../logic/terms').
:- use_module(consequences).
:- use_module(judgement).
:- use_module(questions).

%!  term_entails(+KB, +Premise, ?Hypothesis, -P, -Proof) is nondet.

term_entails(KB, Premise, Hypothesis, P, Proof) :-
    side(KB, Premise, Side),
    term_variables(Premise, Known),
    (   var(Hypothesis)
    ->  consequences(KB, Side, Findings),
        member(finding(Literal, P, Proof), Findings),
        form_term(Known, Literal, Hypothesis)
    ;   asked_for(Premise, Hypothesis, [])
    ->  judged(KB, entailment, Premise, Hypothesis, P, Proof)
    ;   asked_for(Premise, Hypothesis, Asked),
        statements(KB, Side, Context),
        question(KB, Known, Asked, Hypothesis, Question),
        answers(KB, Question, Context, Findings),
        member(finding(Answers, P, Proof), Findings),
        maplist(bound_answer(Known, Asked), Answers)
    ).

%!  term_contradicts(+KB, +Premise, ?Hypothesis, -P, -Proof) is nondet.

term_contradicts(KB, Premise, Hypothesis, P, Proof) :-
    (   nonvar(Hypothesis),
        asked_for(Premise, Hypothesis, [])
    ->  judged(KB, contradiction, Premise, Hypothesis, P, Proof)
    ;   var(Hypothesis)
    ->  term_entails(KB, Premise, Literal, P, Proof),
        Literal = not(Hypothesis)
    ;   Hypothesis = not(Denied)
    ->  term_entails(KB, Premise, Denied, P, Proof)
    ;   term_entails(KB, Premise, not(Hypothesis), P, Proof)
    ).

side(KB, Term, Side) :-
    must_be(callable, Term),
    (   atom(Term)
    ->  term_form(KB, Term, _),
        Side = verb(Term)
    ;   Side = term(Term)
    ).

% The variables of Hypothesis that Premise does not share.
asked_for(Premise, Hypothesis, Asked) :-
    term_variables(Premise, Known),
    term_variables(Known-Hypothesis, All),
    append(Known, Asked, All).

judged(KB, Label, Premise, Hypothesis, P, Proof) :-
    side(KB, Premise, Given),
    (   atom(Hypothesis)
    ->  side(KB, Hypothesis, Side)
    ;   term_variables(Premise, Known),
        question(KB, Known, [], Hypothesis, Statement),
        Side = [Statement]
    ),
    claimed(KB, Label, Given, Side, P, Proof).

question(KB, Known, Asked, Term, Form) :-
    copy_term_nat(Known-Asked-Term, KnownCopy-AskedCopy-Copy),
    term_form(KB, Copy, Form),
    number_variables(variable, KnownCopy),
    number_variables(wh, AskedCopy).

bound_answer(Known, Asked, entity(_, _, _, N)-Entity) :-
    nth1(N, Asked, Variable),
    form_term(Known, Entity, Variable).
