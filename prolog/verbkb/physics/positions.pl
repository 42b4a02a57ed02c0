:- module(verbkb_positions,
          [ attribute/1,
            position/5,
            shipped_position/4,
            position_step/6,
            in_units/3
          ]).

/** <module> Where things lie on the five scales

A position is Mean-Deviation. Size, weight and speed are measured as the
logarithm, to base 10, of metres, kilograms and metres a second. Strength and
rigidness run from 0 to 10.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../store/store').
:- use_module(things).

%!  attribute(?Attribute) is nondet.

attribute(Attribute) :-
    scale(Attribute, _, _).

scale(size,      1, logarithmic).
scale(weight,    2, logarithmic).
scale(strength,  3, linear).
scale(rigidness, 4, linear).
scale(speed,     5, logarithmic).

% What does not move has this speed, so that it has a logarithm.
rest(1.0e-5).

% A kind of thing takes on this share of the change that the user's facts make to its hypernym.
inherited_share(0.8).

on_scale(Attribute, Value, Mean) :-
    (   scale(Attribute, _, linear)
    ->  Mean = Value
    ;   Value > 0
    ->  Mean is log10(Value)
    ;   rest(Rest),
        Mean is log10(Rest)
    ).

%!  in_units(+Attribute, +Mean, -Value) is det.
%
%   Value is the point Mean of Attribute's scale, in its unit.

in_units(Attribute, Mean, Value) :-
    (   scale(Attribute, _, linear)
    ->  Value = Mean
    ;   Attribute == speed,
        rest(Rest),
        Mean =< log10(Rest)
    ->  Value = 0
    ;   Value is 10.0**Mean
    ).

%!  position(+KB, +Thing, +Attribute, -Position, -Basis) is semidet.
%
%   Basis says where Position comes from: `learned`, measured(Id, Word),
%   `stated`, or related(Key) if the user's facts about Key moved it. Fails for a new noun
%   about whose Attribute nothing has been said.

position(KB, thing(Key, Base, _, Effects), Attribute, Position, Basis) :-
    (   own_fact(KB, placed(Key, Attribute, Placed, Why))
    ->  Start = Placed,
        Basis = Why
    ;   base_position(Base, KB, Attribute, Start, Basis)
    ),
    foldl(effect(KB, Attribute), Effects, Start, Position).

base_position(like(Thing), KB, Attribute, Position, Basis) :-
    position(KB, Thing, Attribute, Mean-Deviation, Why),
    (   Why = measured(_, _)
    ->  thing_key(Thing, Key),
        Basis = related(Key),
        once(fact(KB, physical_scale(Attribute, _, Band))),
        Position = Mean-Band
    ;   Basis = Why,
        Position = Mean-Deviation
    ).
base_position(noun(Noun), KB, Attribute, Mean-Deviation, Basis) :-
    noun_position(KB, Noun, Attribute, Learned-Deviation),
    (   once(own_fact(KB, placed(_, _, _, _))),
        moved_hypernym(KB, Noun, Attribute, Hypernym, Shift)
    ->  inherited_share(Share),
        Mean is Learned + Share*Shift,
        Basis = related(Hypernym)
    ;   Mean = Learned,
        Basis = learned
    ).

moved_hypernym(KB, Noun, Attribute, Hypernym, Shift) :-
    fact(KB, noun_hypernym(Noun, Parent)),
    (   own_fact(KB, placed(Parent, Attribute, Placed-_, Why)),
        Why \= related(_),
        noun_position(KB, Parent, Attribute, Learned-_)
    ->  Hypernym = Parent,
        Shift is Placed - Learned
    ;   moved_hypernym(KB, Parent, Attribute, Hypernym, Shift)
    ).

%!  shipped_position(+KB, +Thing, +Attribute, -Position) is semidet.
%
%   Position is where Thing lies before any of the user's facts.

shipped_position(KB, thing(_, Base, _, Effects), Attribute, Position) :-
    (   Base = like(Thing)
    ->  shipped_position(KB, Thing, Attribute, Start)
    ;   Base = noun(Noun),
        noun_position(KB, Noun, Attribute, Start)
    ),
    foldl(effect(KB, Attribute), Effects, Start, Position).

% A noun's deviation is that of its kind, times the doubt that is left about this noun.
noun_position(KB, Noun, Attribute, Mean-Deviation) :-
    once(fact(KB, physical_noun(Noun, [Kind|_], Values, Doubt))),
    once(fact(KB, scale_spread(Kind, Spreads))),
    scale(Attribute, Index, _),
    nth1(Index, Values, Value),
    nth1(Index, Spreads, Spread),
    on_scale(Attribute, Value, Mean),
    (   Attribute == speed,
        Value =:= 0
    ->  Deviation = 0.03
    ;   Deviation is Spread*Doubt
    ).

effect(KB, Attribute, Effect, Mean0-Deviation, Mean-Deviation) :-
    (   moved(Effect, KB, Attribute, Mean0, Moved)
    ->  (   scale(Attribute, _, linear)
        ->  Mean is max(0, min(10, Moved))
        ;   Mean is Moved
        )
    ;   Mean = Mean0
    ).

moved(times(Attribute, Factor), _, Attribute, Mean, Moved) :-
    in_units(Attribute, Mean, Value),
    Scaled is Value*Factor,
    on_scale(Attribute, Scaled, Moved).
moved(plus(Attribute, Amount), _, Attribute, Mean, Mean + Amount).
moved(set(Attribute, Value), _, Attribute, _, Moved) :-
    on_scale(Attribute, Value, Moved).
moved(made_of(Material), KB, Attribute, Mean, 0.3*Mean + 0.7*Own) :-
    memberchk(Attribute, [strength, rigidness]),
    noun_position(KB, Material, Attribute, Own-_).
moved(toy, _, Attribute, Mean, min(Mean, Limit)) :-
    memberchk(Attribute-Most, [size-0.25, weight-0.3, strength-3, speed-1]),
    on_scale(Attribute, Most, Limit).

%!  position_step(+Entity, +Thing, +Attribute, +Position, +Basis, -Step) is det.
%
%   Step claims position(Attribute, Entity, Value, Low, High), in real units.
%   Low and High are one deviation away.

position_step(Entity, Thing, Attribute, Mean-Deviation, Basis,
              step(position(Attribute, Entity, Value, Low, High), scale(Noun, Basis), 1.0, [])) :-
    ( thing_noun(Thing, Known) -> Noun = Known ; Noun = [] ),
    in_units(Attribute, Mean, Value),
    (   scale(Attribute, _, linear)
    ->  Low is max(0, min(Mean, Mean - Deviation)),
        High is min(max(10, Mean), Mean + Deviation)
    ;   Low is Value / 10.0**Deviation,
        High is Value * 10.0**Deviation
    ).
