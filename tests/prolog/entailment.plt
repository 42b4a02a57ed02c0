:- use_module(library(plunit)).
:- use_module('../../prolog/verbkb').
:- use_module('../../prolog/verbkb/store/store', [add_fact/2, create_kb/1]).
:- use_module('../../prolog/verbkb/entailment/term_entailment').

follows(sell(ann, car, to(bob)), buy(bob, car)).
follows(cause(ann, die(bob)), kill(ann, bob)).
follows('kill.v.01'(ann, bob), die(bob)).
follows(give_up(ann), give_up(ann)).
follows(manage(ann, open(ann, door)), open(ann, door)).
follows(prevent(ann, enter(bob, room)), not(enter(bob, room))).
follows(know(ann, die(bob)), die(bob)).
follows(not(die(bob)), not(kill(ann, bob))).
follows(murder(ann, bob), kill(ann)).
follows(murder, kill).

open_question(murder(ann, bob), die(ann)).
open_question(kill(ann, bob), murder(ann, bob)).
open_question(try(ann, open(ann, door)), open(ann, door)).
open_question(not(murder(ann, bob)), not(die(bob))).

circular_rule(From, To, user_rule(From, From, event(From, [subject-X], []),
                                  event(To, [subject-X], []), 1.0, 1.0, [], during-strict)).

:- begin_tests(entailment).

test(the_victim_dies_and_nobody_else, all(Who == [caesar])) :-
    entails(assassinate(brutus, caesar), die(Who)).

test(follows, forall(follows(Premise, Hypothesis))) :-
    once(entails(Premise, Hypothesis)).

test(is_left_open, [forall(open_question(Premise, Hypothesis)), fail]) :-
    ( entails(Premise, Hypothesis) ; contradicts(Premise, Hypothesis) ).

test(a_converse_swaps_the_roles, all(Buyer-Thing == [bob-car])) :-
    entails(sell(ann, car, to(bob)), buy(Buyer, Thing)).

test(a_variable_of_the_premise_stays_a_variable, true(Who == Victim)) :-
    once(entails(murder(_, Victim), die(Who))).

test(an_unbound_hypothesis_lists_consequences) :-
    findall(Consequence, entails(kill(ann, bob), Consequence), All),
    assertion(memberchk(die(bob), All)),
    assertion(memberchk(cause(ann, die(bob)), All)),
    assertion(\+ memberchk(die(ann), All)).

test(a_claim_has_a_probability_and_a_proof_from_the_premise) :-
    once(entails(murder(ann, bob), die(bob), P, Proof)),
    assertion(( P > 0.6, P < 1 )),
    assertion(sub_term(step(event(murder, _, _), premise, _, []), Proof)).

test(a_winner_did_not_lose, nondet) :-
    contradicts(win(ann, match), lose(ann, match)),
    \+ contradicts(win(ann, match), lose(bob, match)).

test(names_stay_data, [forall(member(Name, ['O\'Brien', 'a). halt. (', '\u5317\u4eac'])),
                       all(Who == [Name])]) :-
    entails(murder(ann, Name), kill(ann, Who)).

test(an_unknown_verb_is_an_error, error(existence_error(verb, assasinate))) :-
    entails(assasinate(brutus, caesar), die(_)).

test(an_unbound_premise_is_an_error, error(instantiation_error)) :-
    entails(_, die(bob)).

test(chaining_through_a_cycle_ends) :-
    create_kb(cyclic),
    forall(( member(From-To, [hum-skate, skate-hum]), circular_rule(From, To, Rule) ),
           add_fact(cyclic, Rule)),
    findall(Consequence, term_entails(cyclic, hum(ann), Consequence, _, _), All),
    assertion(memberchk(skate(ann), All)).

test(kill_has_the_papers_rule, nondet) :-
    verb_rule('kill.v.01', event(_, Roles, _), [root(event('cause.v.01', Args, _)), E=Effect], _),
    memberchk(affected-Y, Roles),
    memberchk(effect-Reified, Args),
    Reified == E,
    Effect = event('die.v.01', [affected-Dying], _),
    Dying == Y.

test(cause_is_a_core_verb_and_kill_is_not) :-
    core_verb('cause.v.01'),
    \+ core_verb('kill.v.01').

:- end_tests(entailment).
