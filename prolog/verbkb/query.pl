:- module(verbkb_query,
          [ solutions/3                 % +KB, +Text, -Solutions
          ]).
:- use_module(library(apply), [convlist/3, maplist/3]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(store/problems).
:- use_module(store/store).

/** <module> A user's goal, run in the module of a knowledge base
*/

:- dynamic furnished/1.

most_solutions(1_000_000).

%!  solutions(+KB, +Text, -Solutions) is det.
%
%   Solutions has, for each solution of the goal written in Text, a list of `[Name, Value]` for
%   the variables whose names do not start with an underscore. A value is a number, an atom, a
%   list of values, or the Prolog text of any other term.

solutions(KB, Text, Solutions) :-
    furnish(KB),
    goal(KB, Text, Goal, Bindings),
    most_solutions(Most),
    Over is Most+1,
    findall(Solution,
            ( limit(Over, KB:Goal), convlist(shown, Bindings, Solution) ),
            Solutions),
    (   length(Solutions, Over)
    ->  problem(query, 'the goal has more than ~D solutions; ask for fewer with limit/2', [Most])
    ;   true
    ).

% The module gets the public predicates, and a halt that leaves the host program running.
furnish(KB) :-
    furnished(KB),
    !.
furnish(KB) :-
    create_kb(KB),
    module_property(verbkb_query, file(Here)),
    absolute_file_name('../verbkb.pl', Library, [relative_to(Here)]),
    sig_atomic(( use_module(KB:Library),
                 disarm(KB, halt),
                 disarm(KB, halt(_)),
                 assertz(furnished(KB))
               )).

disarm(KB, Head) :-
    redefine_system_predicate(KB:Head),
    assertz((KB:Head :- problem(query, 'a query cannot halt the program', []))).

goal(KB, Text, Goal, Bindings) :-
    term_string(Goal, Text, [module(KB), variable_names(Bindings), subterm_positions(Layout)]),
    (   Goal == end_of_file
    ->  problem(query, 'the goal is empty', [])
    ;   arg(2, Layout, End),
        sub_string(Text, End, _, 0, After),
        split_string(After, "", " \t\r\n.", [Rest]),
        Rest \== "",
        \+ sub_string(Rest, 0, _, _, "%")
    ->  problem(query, 'text follows the goal: ~w; join goals with a comma', [Rest])
    ;   true
    ).

shown(Name=Term, [Name, Value]) :-
    \+ sub_atom(Name, 0, _, _, '_'),
    (   acyclic_term(Term)
    ->  copy_term_nat(Term, Copy),
        numbervars(Copy, 0, _, [singletons(true)]),
        value(Copy, Value)
    ;   problem(query, '~w is bound to a cyclic term', [Name])
    ).

value(Term, Value) :-
    (   plain(Term)
    ->  Value = Term
    ;   is_list(Term)
    ->  maplist(value, Term, Value)
    ;   format(string(Value), '~W',
               [Term, [quoted(true), numbervars(true), spacing(next_argument)]])
    ).

plain(Term) :- atom(Term).
plain(Term) :- string(Term).
plain(Term) :- integer(Term).
plain(Term) :- float(Term), abs(Term) < inf.
