% vk_step(Verb, Arguments, Phrase, Kind, Guards, Verb, Arguments, Phrase, Id) is one step of
% verbkb's prover. vk_next(Stage, Kind, Next) says which kind may be taken at each stage.
vk_onward(at(Stage, V0, A0, P0), at(Next, V, A, P)) :-
    vk_applies(V0, A0, P0, Kind, V, A, P, Id),
    vk_next(Stage, Kind, Next),
    vk_works(Kind, Id, V-A).

% Every conclusion from an event, with and without its phrase.
vk_leads(V0, A0, P0, Sign, V, A, P) :-
    vk_start(Stage),
    vk_chain(at(Stage, V0, A0, P0), Place),
    vk_ends(Place, Sign, V, A, P).
vk_leads(V, A, P0, holds, V, A, P) :- vk_shortened(holds, P0, P).

vk_ends(at(holds, V, A, P0), holds, V, A, P) :- vk_shortened(holds, P0, P).
vk_ends(at(whole, V, A, P), holds, V, A, P).
vk_ends(at(denied, V, A, P), denied, V, A, P).

vk_shortened(_, P, P).
vk_shortened(holds, p(_, _), none).

vk_met(free).
vk_met(needs(X, Type, More)) :- vk_is(X, Noun), vk_under(Noun, Type), vk_met(More).

vk_is(X, X).
vk_is(X, Noun) :- kind(X, Noun).

vk_under(Below, Type) :- vk_isa(Below, Above), vk_at_or_under(Above, Type).

vk_at_or_under(Type, Type).
vk_at_or_under(Below, Type) :- vk_under(Below, Type).
