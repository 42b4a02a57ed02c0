:- module(verbkb_quantities,
          [ quantity/4,
            quantity_attribute/2,
            has_trait/3
          ]).

/** <module> The quantities that an event's demands compare

Each is derived from a thing's positions, and is on the scale of one attribute.
The constants are rules of thumb, set on the everyday cases in `data/cases/`.
*/

:- use_module(library(aggregate)).
:- use_module(library(lists)).
:- use_module(positions).
:- use_module(things).

%!  quantity_attribute(?Quantity, ?Attribute) is nondet.

quantity_attribute(Attribute, Attribute) :-
    attribute(Attribute).
quantity_attribute(load,     weight).       % the most that it can lift or bear
quantity_attribute(drag,     weight).       % what it takes to move it along
quantity_attribute(thrust,   weight).       % what it can push against
quantity_attribute(draught,  weight).       % the most that it can blow or wash along
quantity_attribute(room,     size).         % the space that it needs, folded if it folds
quantity_attribute(girth,    size).         % its width
quantity_attribute(opening,  size).         % the width of the way through it
quantity_attribute(might,    strength).     % its strength, given how much of it there is
quantity_attribute(blow,     strength).     % the might of what it can break
quantity_attribute(hardness, rigidness).    % how it stands up to an edge
quantity_attribute(edge,     rigidness).    % the hardness of what it can cut

%!  has_trait(+KB, +Thing, +Trait) is semidet.
%
%   Trait is listed for Thing, or follows from its positions or its number.

has_trait(KB, Thing, standing) :-
    !,
    mean(KB, Thing, speed, Mean),
    in_units(speed, Mean, Speed),
    Speed =:= 0.
has_trait(KB, Thing, soft) :-
    !,
    \+ thing_trait(KB, Thing, alive),
    mean(KB, Thing, rigidness, Rigidness),
    Rigidness < 3.
has_trait(KB, Thing, solid) :-
    !,
    \+ thing_trait(KB, Thing, fluid),
    \+ thing_trait(KB, Thing, loose),
    mean(KB, Thing, rigidness, Rigidness),
    Rigidness > 1.
has_trait(_, Thing, plural) :-
    !,
    count(Thing, 2, Count),
    Count > 0.
has_trait(KB, Thing, Trait) :-
    thing_trait(KB, Thing, Trait).

%!  quantity(+KB, +Thing, +Quantity, -Position) is semidet.
%
%   Fails if Thing has no such quantity: "water" has no weight until one says how much.

quantity(KB, Thing, Quantity, Mean-Deviation) :-
    quantity_attribute(Quantity, Attribute),
    position(KB, Thing, Attribute, Own-Deviation, Basis),
    \+ ( Basis == learned,
         memberchk(Attribute, [size, weight]),
         indefinite(KB, Thing, Quantity)
       ),
    derived(Quantity, KB, Thing, Own, Expression),
    !,
    Mean is Expression.

indefinite(KB, Thing, Quantity) :-
    (   thing_trait(KB, Thing, material)
    ->  true
    ;   thing_trait(KB, Thing, force),
        \+ memberchk(Quantity, [load, thrust, draught])
    ).

% derived(+Quantity, +KB, +Thing, +Mean, -Expression), where Mean is on the quantity's scale.
derived(weight, _, Thing, Weight, Weight + Count) :-
    count(Thing, 1, Count).
derived(load, KB, Thing, Weight, Load + Count) :-
    load(KB, Thing, Weight, Load),
    count(Thing, 3, Count).
derived(drag, KB, Thing, Weight, Weight + Count - Ease) :-
    count(Thing, 1, Count),
    first_trait(KB, Thing, [boat-2.5, vehicle-1, alive-0.3], 0, Ease).
derived(thrust, KB, Thing, Weight, Thrust) :-
    (   thing_trait(KB, Thing, active)
    ->  derived(load, KB, Thing, Weight, Thrust)
    ;   Thrust = Weight + 0.7
    ).
derived(draught, KB, Thing, Weight, Draught) :-
    (   thing_trait(KB, Thing, force)
    ->  load(KB, Thing, Weight, Draught)
    ;   first_trait(KB, Thing, [alive-3], 1, Loss),
        Draught = Weight - Loss
    ).
derived(room, KB, Thing, Size, Room + Count/3) :-
    count(Thing, 1, Count),
    (   mean(KB, Thing, weight, Weight),
        ( has_trait(KB, Thing, soft) ; thing_trait(KB, Thing, alive) )
    ->  Room = min(Size, (Weight - 2.2)/3)
    ;   Room = Size
    ).
derived(girth, KB, Thing, Size, Girth) :-
    girth(KB, Thing, Size, Girth).
derived(opening, KB, Thing, Size, Opening) :-
    (   thing_trait(KB, Thing, line)
    ->  girth(KB, Thing, Size, Girth),
        Opening = Girth + 0.3
    ;   Opening = Size - 0.2
    ).
derived(might, KB, Thing, Strength, Strength + Bulk) :-
    bulk(KB, Thing, Bulk).
derived(blow, KB, Thing, Strength, Blow) :-
    bulk(KB, Thing, Bulk),
    (   thing_trait(KB, Thing, part)
    ->  Blow = Strength + 1
    ;   thing_trait(KB, Thing, force)
    ->  Blow = 1.5*Strength
    ;   mean(KB, Thing, speed, Speed),
        \+ thing_trait(KB, Thing, alive)
    ->  Blow = Strength + Bulk + max(0.5, 1.5*Speed - 1)
    ;   Blow = Strength + Bulk
    ).
derived(hardness, KB, Thing, Rigidness, Hardness) :-
    hardness(KB, Thing, Rigidness, Hardness).
derived(edge, KB, Thing, Rigidness, Edge) :-
    (   first_trait(KB, Thing, [person-1.8, animal-1.5, part-1, force-0], none, Reach),
        Reach \== none
    ->  mean(KB, Thing, strength, Strength),
        Edge = Strength + Reach
    ;   hardness(KB, Thing, Rigidness, Hardness),
        Edge = (Hardness + Rigidness)/2
    ).
derived(Attribute, _, _, Mean, Mean) :-
    attribute(Attribute).

% A person lifts 100 kg at 70 kg, and a child far less. Small animals carry many times their weight.
load(KB, Thing, Weight, Load) :-
    (   first_trait(KB, Thing,
                    [ person-(2 + 1.5*(Weight - 1.85)),
                      animal-max(0.45 + 0.8*Weight, min(Weight + 2.8, -2.6)),
                      part-(1.7 + 0.5*Weight),
                      boat-(Weight + 1),
                      vehicle-max(Weight + 0.1, min(2.2, Weight + 1.8)),
                      machine-(Weight + 0.5)
                    ], none, Load),
        Load \== none
    ->  true
    ;   mean(KB, Thing, strength, Strength)
    ->  (   thing_trait(KB, Thing, force)
        ->  Load = 0.8*Strength - 2.6
        ;   Load = max(Weight + 0.3, min(0.55*Strength - 0.6, Weight + 3.3))
        )
    ;   Load = Weight + 0.3
    ).

% The side of a square prism of that length and weight. Only a line or a sheet is very thin.
girth(KB, Thing, Size, Girth) :-
    (   mean(KB, Thing, weight, Weight)
    ->  Prism = (Weight - 2.6 - Size)/2,
        first_trait(KB, Thing, [line-3, flat-1.5], 0.6, Thinnest),
        Girth = min(Size, max(Size - Thinnest, Prism))
    ;   Girth = Size - 0.3
    ).

hardness(KB, Thing, Rigidness, Hardness) :-
    (   mean(KB, Thing, strength, Strength)
    ->  Hardness = (Strength + Rigidness)/2
    ;   Hardness = Rigidness
    ).

% A log is harder to break than a toothpick of the same wood.
bulk(KB, Thing, Bulk) :-
    (   quantity(KB, Thing, weight, Weight-_)
    ->  Bulk = 0.7*max(-3, min(5, Weight))
    ;   Bulk = 0
    ).

first_trait(KB, Thing, Choices, Default, Value) :-
    (   member(Trait-Chosen, Choices),
        thing_trait(KB, Thing, Trait)
    ->  Value = Chosen
    ;   Value = Default
    ).

mean(KB, Thing, Attribute, Mean) :-
    position(KB, Thing, Attribute, Mean-_, _).

% The logarithm of how many there are, taking a bare plural for Several.
count(thing(_, _, _, Effects), Several, Count) :-
    (   aggregate_all(max(N), member(count(N), Effects), Most)
    ->  Count is log10(Most)
    ;   memberchk(plural, Effects)
    ->  Count is log10(Several)
    ;   Count = 0
    ).
