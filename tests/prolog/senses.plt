:- use_module(library(plunit)).
:- use_module('../../prolog/verbkb/lexicon/senses').
:- use_module('../../prolog/verbkb/store/store').

event(Verb, Nouns, event(Verb, Args, [])) :-
    findall(Slot-entity(Noun, the, [], Noun), member(Slot-Noun, Nouns), Args).

best(Verb, Nouns, Sense, Keys) :-
    event(Verb, Nouns, Event),
    once(sense_in_context(plain, Event, event(Sense, Roles, _), _)),
    pairs_keys(Roles, Keys).

weight(KB, Verb, Nouns, Sense, P) :-
    event(Verb, Nouns, Event),
    (   sense_in_context(KB, Event, event(Sense, _, _), Found)
    ->  P = Found
    ;   P = 0
    ).

% choice(Verb, Arguments, Right, Wrong)
choice(fire, [subject-boss, object-ann], 'displace.v.03', 'fire.v.03').
choice(fire, [subject-potter, object-vase], 'fire.v.03', 'displace.v.03').
choice(kill, [subject-tom, object-hour], 'stamp_out.v.01', 'kill.v.01').
choice(execute, [subject-king, object-traitor], 'execute.v.01', 'carry_through.v.01').
choice(execute, [subject-broker, object-trade], 'carry_through.v.01', 'execute.v.01').
choice(shoot, [subject-director, object-scene], 'film.v.01', 'shoot.v.02').
choice(book, [subject-ann, object-table], 'reserve.v.04', 'book.v.03').
choice(charge, [subject-they, object-he, with-fraud], 'charge.v.02', 'charge.v.03').
choice(pass_out, [subject-he], 'faint.v.01', 'distribute.v.04').
choice(break, [subject-ann, object-vase], 'break.v.05', 'break.v.02').

% roles(Verb, Arguments, Roles)
roles(kill, [subject-brutus, object-caesar], [agent, affected]).
roles(die, [subject-caesar], [affected]).
roles(fall, [subject-apple], [affected]).
roles(break, [subject-vase], [affected]).
roles(eat, [subject-ann], [agent]).
roles(sell, [subject-ann, indirect-bob, object-car], [agent, recipient, theme]).
roles(sell, [subject-ann, object-car, to-bob], [agent, theme, recipient]).
roles(pay, [subject-ann, object-bob], [agent, recipient]).
roles(pay, [subject-ann, object-rent], [agent, theme]).
roles(tell, [subject-ann, object-bob], [agent, recipient]).
roles(frighten, [subject-noise, object-horse], [stimulus, experiencer]).
roles(look, [subject-ann, at-bob], [agent, theme]).
roles(put, [subject-ann, object-cup, under-table], [agent, affected, under]).
roles(become, [subject-ann, state-doctor], [affected, attribute]).

:- begin_tests(senses).

test(arguments_choose_the_sense, [forall(choice(Verb, Nouns, Right, Wrong)), Best == Right]) :-
    best(Verb, Nouns, Best, _),
    weight(plain, Verb, Nouns, Wrong, P),
    assertion(P < 0.5).

test(roles_follow_meaning, [forall(roles(Verb, Nouns, Roles)), Keys == Roles]) :-
    best(Verb, Nouns, _, Keys).

test(a_preposition_can_join_the_verb, Roles == [agent, theme]) :-
    event(look, [subject-police, into-matter], Event),
    once(sense_in_context(plain, Event, event('investigate.v.01', Args, [word-look_into]), _)),
    pairs_keys(Args, Roles).

test(a_sense_only_gets_its_roles,
     all(Sensed-P == [event('die.v.01', [affected-x], [word-die])-1.0])) :-
    sense_in_context(plain, event('die.v.01', [subject-x], []), Sensed, P).

test(a_variable_stays_free, true(var(Who))) :-
    once(sense_in_context(plain, event(die, [subject-Who], []), _, _)).

test(an_unknown_verb_has_no_sense, fail) :-
    sense_in_context(plain, event(blorf, [], []), _, _).

test(wording_gives_each_way_to_say_a_role,
     Slots == [[subject, object, indirect], [subject, object, to]]) :-
    Sensed = event('sell.v.01', [agent-a, theme-b, recipient-c], []),
    setof(Keys, Args^P^( sense_worded(plain, Sensed, sell, event(sell, Args, []), P),
                         pairs_keys(Args, Keys)
                       ),
          Slots).

test(wording_undoes_sensing, [forall(roles(Verb, Nouns, _)), nondet]) :-
    event(Verb, Nouns, Event),
    once(sense_in_context(plain, Event, Sensed, _)),
    sense_worded(plain, Sensed, Verb, Event, _).

test(wording_says_a_carried_value_once, Args == [subject-a, object-b]) :-
    Sensed = event('investigate.v.01', [agent-a, theme-b, into-b], []),
    once(sense_worded(plain, Sensed, investigate, event(_, Args, _), _)).

test(a_users_sense_stands_beside_the_shipped_ones, [Own, After] == [1.0, Before]) :-
    Nouns = [subject-potter, object-vase],
    weight(shop, fire, Nouns, 'fire.v.03', Before),
    add_fact(shop, verb_sense(fire, 'fire.v.u1', 1.0)),
    add_fact(shop, semframe('fire.v.u1', 1.0, [subject-agent, object-affected])),
    weight(shop, fire, Nouns, 'fire.v.u1', Own),
    weight(shop, fire, Nouns, 'fire.v.03', After),
    assertion(weight(plain, fire, Nouns, 'fire.v.u1', 0)).

:- end_tests(senses).
