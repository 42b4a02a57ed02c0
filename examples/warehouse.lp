% The day's log, in the warehouse's own words.
fact("fast-track", ann, crate1).
fact(write_off, bob, crate2).
fact(putaway, bob, crate3).

needs(order1, crate1).
needs(order2, crate2).

% The business rules use plain verbs, and know nothing of the glossary.
moved(Goods) :- holds(move, _, Goods), fact(_, _, Goods).
cannot_ship(Order, Goods) :- needs(Order, Goods), holds(destroy, _, Goods).
ready(Order) :- needs(Order, _), not cannot_ship(Order, _).
