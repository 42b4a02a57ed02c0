:- module(verbkb_scales,
          [ object_relation/6,
            compared/6,
            comparative/4,
            located/4,
            known_noun/3,
            related/5,
            labelled/2,
            likeliest_first/3,
            must_be_attribute/1,
            must_be_relation/1
          ]).

/** <module> Comparing things on the five scales

A distribution is [greater-G, similar-S, less-L]. It comes from the first of
these that has one: the user's facts, the marginal of the pair in the factor
graph, and the two positions. None of the three is confident against the order
of the positions, so confident comparisons form no cycle.
*/

:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module('../store/memo').
:- use_module('../store/store').
:- use_module(names).
:- use_module(observations).
:- use_module(participants).
:- use_module(positions).
:- use_module(things).

%!  must_be_attribute(?Attribute) is det.
%!  must_be_relation(?Relation) is det.
%
%   @error domain_error if the argument is bound to something else.

must_be_attribute(Attribute) :-
    findall(Known, attribute(Known), Attributes),
    ( var(Attribute) -> true ; must_be_one_of(Attributes, Attribute) ).

must_be_relation(Relation) :-
    ( var(Relation) -> true ; must_be_one_of([greater, similar, less], Relation) ).

must_be_one_of(Values, Value) :-
    ( memberchk(Value, Values) -> true ; domain_error(oneof(Values), Value) ).

%!  comparative(+KB, +Event, ?Slot, -Comparison) is nondet.
%
%   Event states Comparison, relation(Attribute, A, Relation, B). Slot is `state`
%   if that holds of the things ("is heavier than", "weighs more than"), and
%   `manner` if it holds during the event ("ran faster than").

comparative(KB, event(Verb, Args, _), Slot, relation(Attribute, A, Relation, B)) :-
    memberchk(subject-A, Args),
    memberchk(than-B, Args),
    member(Key-quality(Word, Modifiers), Args),
    (   fact(KB, comparing_verb(Verb, Attribute))
    ->  Slot = state,
        memberchk(Word-Relation, [more-greater, less-less])
    ;   memberchk(Verb-Key, [be-state, _-manner]),
        Slot = Key,
        memberchk(degree-quality(more, _), Modifiers),
        fact(KB, physical_adjective(Word, Attribute, Relation))
    ).

%!  object_relation(+KB, ?Attribute, ?A, ?B, ?Relation, -P) is nondet.
%
%   A is Relation to B in Attribute with probability P, the likeliest relation
%   first. An unbound noun ranges over the user's things and the everyday nouns.
%
%   @error existence_error(noun, Noun) if a noun is not known at all.

object_relation(KB, Attribute, A, B, Relation, P) :-
    must_be_attribute(Attribute),
    must_be_relation(Relation),
    noun(KB, A),
    noun(KB, B),
    attribute(Attribute),
    related(KB, Attribute, A, B, related(_, G, S, L, _, _)),
    likeliest_first([greater-G, similar-S, less-L], Relation, P).

%!  likeliest_first(+Distribution, ?Relation, -P) is nondet.

likeliest_first(Distribution, Relation, P) :-
    (   var(Relation)
    ->  sort(2, @>=, Distribution, Ranked),
        member(Relation-P, Ranked)
    ;   memberchk(Relation-P, Distribution)
    ).

noun(KB, Noun) :-
    (   var(Noun)
    ->  listed_name(KB, Noun)
    ;   must_be(atomic, Noun),
        ( known_name(KB, Noun) -> true ; existence_error(noun, Noun) )
    ).

%!  known_noun(+KB, +Name, -Known) is det.
%
%   Known is `true` if Name is a noun, physical or not, and else `false`.

known_noun(KB, Name, Known) :-
    ( known_name(KB, Name) -> Known = true ; Known = false ).

%!  compared(+KB, +Attribute, +A, +B, -Distribution, -Proof) is semidet.
%
%   A and B are entities or names. Fails if Attribute does not apply to one.

compared(KB, Attribute, A, B, Distribution,
         step(relation(Attribute, A, Label, B), Reason, P, Supports)) :-
    located(KB, Attribute, A, StepA),
    located(KB, Attribute, B, StepB),
    related(KB, Attribute, A, B, related(Label, G, S, L, Reason, Stated)),
    Distribution = [greater-G, similar-S, less-L],
    memberchk(Label-P, Distribution),
    ( Stated == [] -> Supports = [StepA, StepB] ; Supports = Stated ).

%!  located(+KB, +Attribute, +Value, -Step) is semidet.
%
%   Step gives the position of the entity or name Value.

located(KB, Attribute, Value, Step) :-
    side(KB, Attribute, Value, side(Thing, Position, Basis)),
    position_step(Value, Thing, Attribute, Position, Basis, Step).

% The sense depends on the attribute but never on the other noun, or comparisons could form a cycle.
% Asked for its speed, a bat is the animal.
side(KB, Attribute, Value, Side) :-
    memoised(KB, side(Attribute, Value), Side,
             ( things(KB, Value, Things),
               Side = side(Thing, Mean-_, Basis),
               Side = side(_, Position, _),
               (   member(Thing, Things),
                   position(KB, Thing, Attribute, Position, Basis),
                   ( Basis \== learned ; in_units(Attribute, Mean, Amount), Amount > 0 )
               ->  true
               ;   Things = [Thing|_],
                   position(KB, Thing, Attribute, Position, Basis)
               )
             )).

%!  related(+KB, +Attribute, +A, +B, -Related) is semidet.
%
%   Related is related(Label, Greater, Similar, Less, Reason, Steps), where
%   Steps are the user's facts that decide it, if any do.

related(KB, Attribute, A, B, related(Label, G, S, L, Reason, Steps)) :-
    side(KB, Attribute, A, SideA),
    side(KB, Attribute, B, SideB),
    once(evidence(KB, Attribute, SideA, SideB, [G, S, L], Reason, Steps)),
    labelled([G, S, L], Label).

% One clause for each source of a distribution, the weightiest first.
evidence(_, _, side(Thing, _, _), side(Thing, _, _), [0.0, 1.0, 0.0], same_thing, []).
evidence(KB, Attribute, side(thing(A, _, _, []), _, Basis), side(thing(B, _, _, []), _, _),
         Distribution, stated, Steps) :-
    Basis \== learned,
    stated(KB, Attribute, A, B, Relation, Steps),
    certain(Relation, Distribution).
evidence(KB, Attribute, side(thing(A, noun(_), _, []), _, learned),
         side(thing(B, noun(_), _, []), _, learned), Distribution, pair_marginal, []) :-
    (   A @< B
    ->  pair_marginal(KB, Attribute, A, B, Distribution)
    ;   pair_marginal(KB, Attribute, B, A, Mirrored),
        reverse(Mirrored, Distribution)
    ).
evidence(KB, Attribute, side(_, MeanA-DeviationA, _), side(_, MeanB-DeviationB, _), [G, S, L],
         scales, []) :-
    fact(KB, physical_scale(Attribute, _, Band)),
    Spread is max(0.01, sqrt(DeviationA**2 + DeviationB**2)),
    beyond(MeanA - MeanB - Band, Spread, G),
    beyond(MeanB - MeanA - Band, Spread, L),
    S is round(10000 * (1 - (G + L))) / 10000.0.

certain(greater, [0.9998, 0.0001, 0.0001]).
certain(similar, [0.0001, 0.9998, 0.0001]).
certain(less,    [0.0001, 0.0001, 0.9998]).

% A logistic link, with the variance of a normal one: learned positions are sometimes far out.
beyond(Lead, Spread, P) :-
    Odds is max(-30, min(30, 1.81 * Lead / Spread)),
    P is round(20 + 9940 / (1 + exp(-Odds))) / 10000.0.

pair_marginal(KB, Attribute, A, B, [G, S, L]) :-
    fact(KB, pair_marginal(A, B, Marginals)),
    memberchk(Attribute-[Greater, Similar, Less], Marginals),
    G is Greater / 100.0,
    S is Similar / 100.0,
    L is Less / 100.0.

%!  labelled(+Probabilities, -Label) is det.
%
%   Label is the relation to claim, given [Greater, Similar, Less]. Things are
%   similar when that is likely enough and neither side is nearly as likely as not.

labelled([G, S, L], Label) :-
    (   ( G =:= L ; S >= 0.3, max(G, L) < 0.45 )
    ->  Label = similar
    ;   G > L
    ->  Label = greater
    ;   Label = less
    ).
