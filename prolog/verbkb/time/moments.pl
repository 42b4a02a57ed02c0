:- module(verbkb_moments, [moments/4, has_several_moments/2]).

/** <module> The order of the events in a text

Events are in the order told, unless a tense, a date or a word such as "after" says
otherwise.
*/

:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/forms').
:- use_module('../logic/logic').
:- use_module(dates).
:- use_module(phases).

%!  moments(+KB, +Statements, +Nodes, -Moments) is det.
%
%   Moments has the Nodes that Statements commit to, grouped by their time, the latest
%   first. Each is told(Nodes). An event that may have happened, as one that another
%   came before, is possible(Nodes).

moments(KB, Statements, Nodes, Moments) :-
    places(KB, Statements, Places),
    findall(Time-told(Node), ( member(Node, Nodes), node_time(KB, Places, Node, Time) ), Told),
    findall(Time-possible(Node), possible(KB, Places, Time, Node), Possible),
    append(Told, Possible, Timed),
    sort(1, @>=, Timed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(moment, Groups, Moments).

%!  has_several_moments(+KB, +Statements) is semidet.

has_several_moments(KB, Statements) :-
    (   Statements = [Only]
    ->  once(linked_clause(KB, temporal, Only, _))
    ;   true
    ).

moment(_-Wrapped, Moment) :-
    Wrapped = [First|_],
    functor(First, Kind, 1),
    maplist(arg(1), Wrapped, Nodes),
    Moment =.. [Kind, Nodes].

% A time is Place-Shift. What is said twice has its later place.
node_time(KB, Places, node(_, _, Proof), Place-Shift) :-
    stated(Proof, Statement, Above),
    aggregate_all(max(Each), ( member(Each-Same, Places), Same == Statement ), Place),
    (   Above = embedded(Word),
        word_class(KB, Word, earlier_link)
    ->  Shift = -1
    ;   Shift = 0
    ).

stated(step(Claim, Reason, _, Supports), Statement, Above) :-
    (   Supports = [step(Root, _, _, [])|_]
    ->  Statement-Above = Root-Reason
    ;   Supports = [Support|_]
    ->  stated(Support, Statement, Above)
    ;   Statement-Above = Claim-none
    ).

possible(KB, Places, Place-1, node(Event, 1.0, step(Event, supposed, 1.0, []))) :-
    member(Place-Statement, Places),
    (   Statement = maybe(Word, Clause),
        word_class(KB, Word, possibility)
    ;   linked_clause(KB, later_link, Statement, Clause)
    ),
    asserted(KB, Clause, Event).

linked_clause(KB, Class, Statement, Clause) :-
    main_event(Statement, event(_, Args, _)),
    member(Link-Clause, Args),
    word_class(KB, Link, Class),
    main_event(Clause, _).

% Places has Place-Statement for each statement, where Place is a number.
places(KB, Statements, Places) :-
    length(Statements, Count),
    (   member(Told, Statements),
        main_event(Told, event(_, _, Features)),
        memberchk(tense-past, Features)
    ->  Now = Count
    ;   Now = 0
    ),
    foldl(told_place(KB, Now), Statements, Tensed, 1-none, _),
    findall(Calendar-Order, calendar(Calendar, Order), Calendars),
    foldl(by_date(KB), Calendars, Tensed, Places).

% The state is the next number, and the last Place-Statement that moved the story on.
told_place(KB, Now, Statement, Place-Statement, N-Main0, Next-Main) :-
    Next is N+1,
    (   Main0 = At-Above,
        background(KB, Above, Statement, Earlier)
    ->  Place is At-Earlier/N,
        Main = Main0
    ;   main_event(Statement, event(_, _, Features)),
        memberchk(tense-present, Features)
    ->  Place is float(Now+N),
        Main = Place-Statement
    ;   Place is float(N),
        Main = Place-Statement
    ).

% Statement is Earlier (1) if it had happened already, or if a clause of Main takes it for granted.
% A relative clause may tell what came first or what came next, so it shares Main's moment (0).
background(KB, Main, Statement, Earlier) :-
    main_event(Statement, Event),
    main_event(Main, Above),
    (   is_past_perfect(Event),
        \+ is_past_perfect(Above)
    ->  Earlier = 1
    ;   Above = event(_, Args, _),
        member(Key-Value, Args),
        \+ word_class(KB, Key, later_link),
        Event = event(Verb, _, Features),
        subform(Value, Part),
        nonvar(Part),
        Part = event(Verb, _, Features)
    ->  ( main_event(Value, _) -> Earlier = 1 ; Earlier = 0 )
    ).

% The statements with a date of one calendar share out their places in its order. If a loose
% calendar does not bear out the order told, all that lies between them is one moment.
by_date(KB, Calendar-Order, Places0, Places) :-
    partition(is_dated(KB, Calendar), Places0, Unsorted, Others),
    keysort(Unsorted, Dated),
    pairs_keys(Dated, Taken),
    map_list_to_pairs(date_of(KB), Dated, Keyed),
    (   Order == sure
    ->  keysort(Keyed, ByDate),
        pairs_values(ByDate, Ordered),
        pairs_values(Ordered, Statements),
        pairs_keys_values(Moved, Taken, Statements),
        append(Others, Moved, Places)
    ;   pairs_keys(Keyed, Dates),
        sort(Dates, Dates)
    ->  Places = Places0
    ;   Taken = [First|_],
        last(Taken, Last),
        maplist(merged(First, Last), Places0, Places)
    ).

merged(First, Last, Place0-Statement, Place-Statement) :-
    ( First =< Place0, Place0 =< Last -> Place = Last ; Place = Place0 ).

is_dated(KB, Calendar, Placed) :-
    date_of(KB, Placed, Date),
    Date = Calendar-_.

date_of(KB, _-Statement, Date) :-
    main_event(Statement, Event),
    event_date(KB, Event, Date).
