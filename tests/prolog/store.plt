:- use_module(library(plunit)).
:- use_module('../../prolog/verbkb/store/store').

:- begin_tests(store).

test(own_facts_come_before_shipped_ones, [First, Second] == [mine, 'kill.v.01']) :-
    add_fact(first, verb_sense(kill, mine, 1.0)),
    findall(Sense, fact(first, verb_sense(kill, Sense, _)), [First, Second|_]).

test(knowledge_bases_are_apart, fail) :-
    add_fact(one, colour(sky, blue)),
    fact(other, colour(_, _)).

test(a_predicate_with_no_facts_fails_even_if_it_names_a_built_in, fail) :-
    fact(empty, atom_length(abc, _)).

test(shipped_facts_cannot_be_removed) :-
    remove_facts(keeper, verb_sense(_, _, _)),
    once(fact(keeper, verb_sense(kill, _, _))).

test(every_change_gives_a_new_version, Count == 3) :-
    kb_version(versioned, Empty),
    add_fact(versioned, colour(sky, blue)),
    kb_version(versioned, Added),
    remove_facts(versioned, colour(_, _)),
    kb_version(versioned, Removed),
    sort([Empty, Added, Removed], Distinct),
    length(Distinct, Count).

test(only_data_is_stored,
     [ forall(member(Term, [(a(1) :- halt), (:- halt), user:a(1), (a, b), call(halt), _])),
       error(type_error(fact, _))
     ]) :-
    add_fact(guarded, Term).

test(any_argument_finds_a_shipped_fact) :-
    once(fact(any, verb_sense(assassinate, Sense, P))),
    once(fact(any, verb_sense(Lemma, Sense, P))),
    assertion(Lemma == assassinate).

test(reading_facts_costs_the_caller_no_inferences, true(Outcome \== inference_limit_exceeded)) :-
    call_with_inference_limit(once(fact(any, adverb_of(_, _))), 200, Outcome).

test(a_module_asks_the_default_until_it_is_a_knowledge_base,
     [Before, After] == [verbkb_default, shop]) :-
    context_kb(shop, Before),
    create_kb(shop),
    context_kb(shop, After).

test(destroying_forgets_facts_and_memos, fail) :-
    create_kb(doomed),
    add_fact(doomed, colour(sky, blue)),
    Memo = doomed:'$memo'(1),
    assertz(Memo),
    destroy_kb(doomed),
    ( fact(doomed, colour(_, _)) ; call(Memo) ).

:- end_tests(store).
