:- module(verbkb_things,
          [ thing_key/2,
            thing_noun/2,
            thing_trait/3,
            like/3,
            affected/3,
            modified/4,
            portion/4
          ]).

/** <module> Physical things, and what modifiers do to them

A _thing_ is thing(Key, Base, Traits, Effects). Key is what the user's facts
about it are stored under. Base gives its place on the scales otherwise:
noun(Noun) for a noun that has scales, like(Thing) for a compound or a single
object, and `none` for a new noun. The first of its Traits is its kind. Effects
are what its modifiers do.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../store/store').

%!  thing_key(+Thing, -Key) is det.

thing_key(thing(Key, _, _, _), Key).

%!  thing_noun(+Thing, -Noun) is semidet.
%
%   Noun is the sense or compound whose scales Thing starts from.

thing_noun(thing(_, noun(Noun), _, _), Noun).
thing_noun(thing(_, like(Thing), _, _), Noun) :-
    thing_noun(Thing, Noun).

%!  thing_trait(+KB, +Thing, +Trait) is semidet.

thing_trait(KB, Thing, Trait) :-
    Thing = thing(_, _, Traits, _),
    (   memberchk(Trait, Traits)
    ->  true
    ;   fact(KB, trait_union(Trait, Members)),
        member(Member, Members),
        thing_trait(KB, Thing, Member)
    ->  true
    ).

%!  like(+Key, +Thing, -Copy) is det.
%
%   Copy starts where Thing is, but has facts of its own under Key.

like(Key, Thing, thing(Key, like(Thing), Traits, [])) :-
    Thing = thing(_, _, Traits, _).

%!  affected(+Effects, +Thing, -Affected) is det.

affected(Effects, thing(Key, Base, Traits, Own), thing(Key, Base, Traits, All)) :-
    append(Own, Effects, All).

%!  modified(+KB, +Word, +Thing, -Modified) is det.
%
%   Modified is Thing as the adjective or noun Word describes it.

modified(KB, Word, Thing0, Thing) :-
    (   fact(KB, physical_modifier(Word, Effects))
    ->  (   imitation(Effects, Thing0)
        ->  Thing0 = thing(Key, Base, _, Own),
            affected([toy|Effects], thing(Key, Base, [object, made], Own), Thing)
        ;   subtract(Effects, [toy], Real),
            affected(Real, Thing0, Thing)
        )
    ;   Thing = Thing0
    ).

imitation(Effects, thing(_, _, [Kind|_], _)) :-
    (   memberchk(toy, Effects)
    ->  Kind \== material
    ;   memberchk(figure, Effects),
        memberchk(Kind, [person, animal, vehicle])
    ).

%!  portion(+KB, +Head, +Contents, -Things) is semidet.
%
%   Things holds a Head of the first of Contents: a slice of bread. Fails for a
%   piece of something that is made whole, such as furniture.

portion(KB, Head, [Stuff|_], [Thing]) :-
    fact(KB, physical_portion(Head, Effects)),
    Stuff = thing(Key, Base, [Kind|Traits], Own),
    \+ ( memberchk(Kind, [object, vehicle]), memberchk(made, Traits), memberchk(Head, [piece, bit]) ),
    (   Kind == material
    ->  Counted = [object|Traits]
    ;   Counted = [Kind|Traits]
    ),
    exclude(is_count, Own, Kept),
    affected(Effects, thing(Key, Base, Counted, Kept), Thing).

is_count(count(_)).
is_count(plural).
