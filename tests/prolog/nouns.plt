:- use_module(library(plunit)).
:- use_module('../../prolog/verbkb/lexicon/nouns').
:- use_module('../../prolog/verbkb/lexicon/qualities').

:- begin_tests(nouns).

test(everyday_kinds,
     [ forall(member(Noun-Kind,
                     [ poodle-dog, violin-musical_instrument, surgeon-doctor, lady-woman,
                       sofa-couch, couch-sofa, kid-child, boy-child, mother-woman, john-person,
                       she-person, vienna-place, police-group, army-group, tiger-animal,
                       dragon-organism, hour-'time_period.n.01', racing_poodle-dog
                     ])),
       true(P > 0.9)
     ]) :-
    kind_of(plain, Noun, Kind, P).

test(rare_senses_make_no_kinds,
     [ forall(member(Noun-Kind,
                     [ dog-person, cat-person, john-toilet, dog-poodle, woman-man, ann-mary,
                       vienna-person, it-person
                     ])),
       fail
     ]) :-
    kind_of(plain, Noun, Kind, _).

test(an_unknown_name_is_a_person_and_an_unknown_noun_is_not) :-
    kind_of(plain, entity(zorblat, name, [], 'Zorblat'), person, 1.0),
    noun_senses(plain, entity(zorblat, the, [], zorblat), []).

test(exclusive_nouns, forall(member(A-B, [man-woman, king-queen, poodle-cat, boy-man]))) :-
    noun_excludes(plain, A, B, _),
    noun_excludes(plain, B, A, _).

test(compatible_nouns, [forall(member(A-B, [man-person, doctor-woman, dog-poodle])), fail]) :-
    noun_excludes(plain, A, B, _).

:- end_tests(nouns).

:- begin_tests(qualities).

test(a_strong_word_implies_the_plain_one_only,
     forall(member(Strong-Plain, [huge-big, soaked-wet, furious-angry]))) :-
    quality_implies(plain, Strong, Plain, _),
    \+ quality_implies(plain, Plain, Strong, _).

test(synonyms, forall(member(A-B, [big-large, large-big, quickly-rapidly, quickly-fast]))) :-
    quality_implies(plain, A, B, _).

test(rare_senses_imply_nothing, [forall(member(A-B, [soaked-drunk, dead-suddenly])), fail]) :-
    quality_implies(plain, A, B, _).

test(opposites, forall(member(A-B, [dead-alive, asleep-awake, soaked-dry, quickly-slowly]))) :-
    quality_opposite(plain, A, B, _),
    quality_opposite(plain, B, A, _).

test(unrelated_words_are_not_opposite, [forall(member(A-B, [dead-tall, big-wet])), fail]) :-
    quality_opposite(plain, A, B, _).

test(participles, all(Verb == [tire, lock, break])) :-
    member(Adjective, [tired, locked, broken]),
    participle(plain, Adjective, Verb).

:- end_tests(qualities).
