:- module(docs_toplevel, [answer_queries/0]).

/** <module> Prints the answers to the manual's queries as the top level would */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(readutil)).
:- use_module(library(solution_sequences)).

%!  answer_queries is det.
%
%   Print up to Count answers to each query(Text, Count) in queries.txt, then a form feed.

answer_queries :-
    set_stream(user_output, encoding(utf8)),
    read_file_to_terms('queries.txt', Queries, [encoding(utf8)]),
    forall(member(query(Text, Count), Queries),
           ( catch(answer(Text, Count), Error, report(Error)),
             put_char('\f')
           )).

answer(Text, Count) :-
    term_string(Goal, Text, [variable_names(Names)]),
    (   call_nth(user:Goal, Number),
        bindings(Names),
        ( Number =:= Count -> format(".~n") ; format(" ;~n"), fail )
    ->  true
    ;   format("false.~n")
    ).

bindings(Names) :-
    include(shown, Names, Shown),
    maplist(named, Names),
    maplist(binding, Shown, Lines),
    ( Lines == [] -> write(true) ; atomic_list_concat(Lines, ',\n', Text), write(Text) ).

shown(Name = Value) :-
    nonvar(Value),
    \+ sub_atom(Name, 0, _, _, '_').

named(Name = Value) :-
    ( var(Value) -> Value = '$VAR'(Name) ; true ).

binding(Name = Value, Line) :-
    current_prolog_flag(answer_write_options, Options),
    format(atom(Line), "~w = ~W", [Name, Value, [numbervars(true), priority(699)|Options]]).

report(Error) :-
    phrase(prolog:translate_message(Error), Lines),
    print_message_lines(user_output, 'ERROR: ', Lines).
