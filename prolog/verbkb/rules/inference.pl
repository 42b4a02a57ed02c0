:- module(verbkb_inference,
          [ start/2,
            continues/3,
            rules_left/2,
            kb_depth/2
          ]).

/** <module> The rules of inference: which kind of step may come next in a chain

This is the whole policy of chaining. The prover (logic/chaining.pl) searches by it, and an export
tabulates it. A chain is at one of these stages, with Left more rules to spend:

  | told(Left) | the event is as someone said it |
  | first(Left) | its verb has been given a meaning, and no rule has been used |
  | later(Left) | a rule concluded it, in the meaning that the rule pins |
*/

:- use_module('../store/store').

%!  kb_depth(+KB, -Depth) is det.
%
%   Depth is how many rules a chain may hold.

kb_depth(KB, Depth) :-
    (   fact(KB, option(depth(Chosen)))
    ->  Depth = Chosen
    ;   Depth = 3
    ).

%!  start(+Depth, -Stage) is det.
%
%   A chain of at most Depth rules starts at Stage.

start(Depth, told(Depth)).

%!  continues(+Stage, ?Kind, -Next) is nondet.
%
%   A step of Kind may be taken at Stage, and leads to Next. Every rule spends depth,
%   so every chain ends.

% A word is disambiguated once, where it was written.
continues(told(Left), reading, first(Left)).
% A typical rule may start a chain, never continue one.
continues(first(Depth), typical, later(Left)) :-
    spent(Depth, Left).
% A strict rule holds however its head was reached.
continues(Stage, strict, later(Left)) :-
    has_meaning(Stage, Depth),
    spent(Depth, Left).
% What the user's own rule concludes is as if the user had said it.
continues(Stage, own, told(Left)) :-
    has_meaning(Stage, Depth),
    spent(Depth, Left).
% Nothing is built on a hint.
continues(first(Depth), hint, later(0)) :-
    Depth > 0.

has_meaning(first(Depth), Depth).
has_meaning(later(Depth), Depth).

spent(Depth, Left) :-
    Depth > 0,
    Left is Depth-1.

%!  rules_left(+Stage, -Left) is det.

rules_left(Stage, Left) :-
    arg(1, Stage, Left).
