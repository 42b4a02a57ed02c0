:- module(verbkb_problems,
          [ problem/3                   % +Kind, +Format, +Arguments
          ]).

/** <module> Errors that say what was wrong and what to do
*/

:- multifile prolog:error_message//1.

%!  problem(+Kind, +Format, +Arguments)
%
%   Throw `error(verbkb(Kind, Message), _)`. Kind is `input`, `setup`, `storage` or `query`, and
%   picks the class of the error in Python.

problem(Kind, Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(error(verbkb(Kind, Message), _)).

prolog:error_message(verbkb(_, Message)) -->
    [ '~w'-[Message] ].
