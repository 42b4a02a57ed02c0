:- module(timed, [time_goals/2]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../prolog/verbkb').
:- use_module('../prolog/verbkb/store/manifest', [file_terms/2]).

/** <module> Times the public predicates in plain swipl, as timed.py does the Python methods */

%!  time_goals(?Row, +Goal) is det.
%
%   Find all solutions of Goal for each Row in `rows.pl`. Print, as JSON, when the first was
%   answered, the median seconds of the next 30, and the rows a second of the rest.

time_goals(Row, Goal) :-
    once(file_terms('rows.pl', First)),
    seconds(Row-Goal, First, _),
    get_time(Answered),
    findall(Each, file_terms('rows.pl', Each), [_|Rows]),
    maplist(seconds(Row-Goal), Rows, Times),
    length(Singles, 30),
    append(Singles, Rest, Times),
    msort(Singles, Sorted),
    nth1(15, Sorted, One),
    length(Rest, Count),
    sum_list(Rest, Total),
    Rate is Count/Total,
    format('{"first": ~6f, "one": ~9f, "rate": ~3f}~n', [Answered, One, Rate]).

seconds(Template, Row, Seconds) :-
    copy_term(Template, Row-Goal),
    get_time(Start),
    forall(Goal, true),
    get_time(End),
    Seconds is End-Start.
