:- module(verbkb_qualities,
          [ quality_implies/4,
            quality_opposite/4,
            participle/3
          ]).

/** <module> What adjectives and adverbs imply and exclude

Qualities are lemmas in their everyday senses. An adverb in -ly behaves as its
adjective does.
*/

:- use_module(library(lists)).
:- use_module('../store/memo').
:- use_module('../store/store').

%!  quality_implies(+KB, +Quality, ?Implied, -P) is nondet.
%
%   What is Quality is also Implied, another word: huge implies big, and big
%   does not imply huge. Best first, each word once.

quality_implies(KB, Quality, Implied, P) :-
    related(KB, implied, Quality, Implied, P).

%!  quality_opposite(+KB, +Quality, ?Opposite, -P) is nondet.
%
%   What is Quality is not Opposite: dead and alive, soaked and dry.

quality_opposite(KB, Quality, Opposite, P) :-
    related(KB, opposed, Quality, Opposite, P).

%!  participle(+KB, ?Adjective, ?Verb) is nondet.
%
%   Adjective is the past participle of Verb: locked and lock.

participle(KB, Adjective, Verb) :-
    fact(KB, participle_of(Adjective, Verb)).

related(KB, Relation, Quality, Other, P) :-
    memoised(KB, quality(Relation, Quality), Pairs, all_related(KB, Relation, Quality, Pairs)),
    (   nonvar(Other)
    ->  memberchk(Other-P, Pairs)
    ;   member(Other-P, Pairs)
    ).

all_related(KB, Relation, Quality, Pairs) :-
    findall(Other-P, ( in_kind(KB, Relation, Quality, Other, P), Other \== Quality ), All),
    sort(2, @>=, All, Ranked),
    sort(1, @<, Ranked, Best),
    sort(2, @>=, Best, Pairs).

in_kind(KB, Relation, Quality, Other, P) :-
    call(Relation, KB, Quality, Other, P).
in_kind(KB, Relation, Adverb, Other, P) :-
    fact(KB, adverb_of(Adverb, Adjective)),
    call(Relation, KB, Adjective, OtherAdjective, P),
    (   Other = OtherAdjective
    ;   fact(KB, adverb_of(Other, OtherAdjective))
    ).

implied(_, Quality, Quality, 0.95).
implied(KB, Quality, Implied, P) :-
    fact(KB, implied_quality(Quality, Implied, P)).

opposed(KB, Quality, Opposite, P) :-
    implied_at(0.75, KB, Quality, Pole, P1),
    fact(KB, opposite_quality(Pole, OtherPole, P2)),
    implied_at(0.9, KB, Opposite, OtherPole, P3),
    \+ fact(KB, implied_quality(Quality, Opposite, _)),
    \+ fact(KB, implied_quality(Opposite, Quality, _)),
    P is P1 * P2 * P3,
    P >= 0.5.

% Opposition passes only along the surest links.
implied_at(_, _, Quality, Quality, 1.0).
implied_at(Least, KB, Quality, Implied, P) :-
    fact(KB, implied_quality(Quality, Implied, P)),
    P >= Least.
