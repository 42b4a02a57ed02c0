/** <module> A planner that rejects physically impossible actions

    swipl examples/planner.pl

The domain says only who is there and what can be done. That a child cannot lift a
piano, or that a piano does not go into a backpack, comes from verbkb.
*/

:- use_module(library(lists)).
:- use_module('../prolog/verbkb').

:- initialization(main, main).

% The cheapest come first.
worker(child).
worker(forklift).

container(backpack).
container(truck).

%!  action(+State, -Action, -Next) is nondet.
%
%   A state is a list of loose(Thing) and held(Worker, Thing): all that is not yet packed.

action(State, lift(Worker, Thing), [held(Worker, Thing)|Rest]) :-
    select(loose(Thing), State, Rest),
    worker(Worker),
    \+ memberchk(held(Worker, _), Rest).
action(State, put(Worker, Thing, into(Container)), Rest) :-
    select(held(Worker, Thing), State, Rest),
    container(Container).

%!  possible(+Action) is semidet.
%
%   plausible/2 fails if an action makes no physical claim, and then nothing speaks
%   against it. Tabling judges, and reports, each action once.

:- table possible/1.

possible(Action) :-
    (   plausible(Action, Probability),
        Probability < 0.5
    ->  format("rejected ~p (~2f)~n", [Action, Probability]),
        fail
    ;   true
    ).

%!  plan(+State, ?Actions) is nondet.

plan([], []).
plan(State, [Action|Actions]) :-
    action(State, Action, Next),
    possible(Action),
    plan(Next, Actions).

main :-
    once(plan([loose(piano), loose(book)], Actions)),
    forall(nth1(Number, Actions, Action), format("~d. ~p~n", [Number, Action])).
