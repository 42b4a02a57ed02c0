:- use_module('../../prolog/verbkb').

:- begin_tests(physics).

test(an_elephant_is_heavier_than_a_mouse, true(P > 0.95)) :-
    once(object_relation(weight, elephants, mouse, greater, P)).

test(the_likeliest_relation_comes_first, Relation == less) :-
    once(object_relation(size, 'tea bag', teapot, Relation, _)).

test(an_idea_has_no_weight, fail) :-
    object_relation(weight, idea, mouse, _, _).

test(an_unbound_noun_ranges_over_everyday_nouns) :-
    once(( object_relation(speed, Noun, cheetah, greater, P), P > 0.9, Noun == airplane )).

test(an_unknown_noun_is_an_error, error(existence_error(noun, elefant))) :-
    object_relation(weight, elefant, mouse, _, _).

test(an_unknown_attribute_is_an_error, error(domain_error(_, colour))) :-
    object_relation(colour, cat, mouse, _, _).

test(a_thrower_is_bigger, Relation == greater) :-
    once(frame_relation(size, throw(x, y), Relation, _)).

test(a_phrase_is_compared_with_the_object, Relation == less) :-
    once(frame_relation(size, put(_, _, into(_)), Relation, _)).

test(seeing_implies_nothing, fail) :-
    frame_relation(_, see(x, y), _, _).

test(a_mouse_cannot_carry_an_elephant, true(P < 0.05)) :-
    once(plausible(carry(mouse, elephant), P)).

test(a_party_is_not_thrown_physically, fail) :-
    plausible(throw(ann, party), _).

test(what_a_child_could_throw, all(Thing == [ball, pillow])) :-
    member(Thing, [ball, piano, idea, pillow, horse]),
    plausible(hurl(child, Thing), P),
    P > 0.5.

:- end_tests(physics).
