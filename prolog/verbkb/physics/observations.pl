:- module(verbkb_observations,
          [ stated/6,
            identity/4
          ]).

/** <module> What the user has stated, and what follows from it by transitivity

The user's facts are observed(Id, A, Attribute, Relation, B, Words), where
Relation is `greater` or `similar`, and the placed/4 facts of measured things. They never
conflict: a fact that would is refused.
*/

:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module('../store/store').
:- use_module(names).
:- use_module(positions).
:- use_module(things).

%!  stated(+KB, +Attribute, +A, +B, -Relation, -Steps) is semidet.
%
%   The user's facts, which Steps cite, prove Relation between the keys A and B.

stated(KB, Attribute, A, B, Relation, Steps) :-
    own_fact(KB, placed(A, Attribute, _, WhyA)),
    own_fact(KB, placed(B, Attribute, _, WhyB)),
    WhyA \= related(_),
    WhyB \= related(_),
    !,
    (   A @< B
    ->  ordered(KB, Attribute, A, B, Relation, Steps)
    ;   ordered(KB, Attribute, B, A, Mirror, Steps),
        memberchk(Mirror-Relation, [greater-less, similar-similar, less-greater])
    ).

% Positions respect every stated order, so only the higher thing can be proved greater.
ordered(KB, Attribute, A, B, Relation, Steps) :-
    height(KB, Attribute, A, HeightA),
    height(KB, Attribute, B, HeightB),
    (   link(KB, Attribute, down, A, B, similar, Step)
    ->  Relation = similar,
        Steps = [Step]
    ;   HeightA >= HeightB
    ->  at_least(KB, Attribute, A, B, Relation, Steps)
    ;   at_least(KB, Attribute, B, A, Mirror, Steps),
        ( Mirror == greater -> Relation = less ; Relation = Mirror )
    ).

height(KB, Attribute, Key, Height) :-
    once(own_fact(KB, placed(Key, Attribute, Height-_, _))).

% One clause for each way to prove it: two measurements, a chain of observations, or both.
at_least(KB, Attribute, A, B, Relation, [StepA, StepB]) :-
    measurement(KB, Attribute, A, ValueA, StepA),
    measurement(KB, Attribute, B, ValueB, StepB),
    !,
    ( ValueA - ValueB < 1.0e-9 -> Relation = similar ; Relation = greater ).
at_least(KB, Attribute, A, B, Relation, Steps) :-
    height(KB, Attribute, B, Floor),
    reached(search(KB, Attribute, down, Floor), A, B, Below),
    (   get_assoc(B, Below, Path)
    ->  reverse(Path, Steps),
        ( memberchk(step(relation(_, _, greater, _), _, _, _), Steps) -> Relation = greater
        ; Relation = similar
        )
    ;   measured_among(KB, Attribute, Below, Lower),
        max_member(High-Down, Lower),
        height(KB, Attribute, A, Ceiling),
        reached(search(KB, Attribute, up, Ceiling), B, A, Above),
        measured_among(KB, Attribute, Above, Higher),
        min_member(Low-Up, Higher),
        High >= Low,
        Relation = greater,
        reverse(Down, Descent),
        append(Descent, Up, Steps),
        once(( High > Low ; memberchk(step(relation(_, _, greater, _), _, _, _), Steps) ))
    ).

measured_among(KB, Attribute, Paths, Measured) :-
    assoc_to_list(Paths, Pairs),
    convlist(measured_path(KB, Attribute), Pairs, Measured).

measured_path(KB, Attribute, Key-Path, Value-[Step|Path]) :-
    measurement(KB, Attribute, Key, Value, Step).

measurement(KB, Attribute, Key, Mean,
            step(position(Attribute, Word, Value, Value, Value), scale([], Basis), 1.0, [])) :-
    Basis = measured(_, Word),
    once(own_fact(KB, placed(Key, Attribute, Mean-_, Basis))),
    in_units(Attribute, Mean, Value).

% Breadth first from Start until Goal is met. Paths maps each key to its steps, the last first.
reached(Search, Start, Goal, Paths) :-
    list_to_assoc([Start-[]], Seen),
    widened([Start], Search, Goal, Seen, Paths).

widened(Frontier, Search, Goal, Seen0, Paths) :-
    (   ( Frontier == [] ; get_assoc(Goal, Seen0, _) )
    ->  Paths = Seen0
    ;   findall(to(Next, Key, Step), ( member(Key, Frontier), onward(Search, Key, Next, Step) ), Found),
        msort(Found, Links),
        foldl(visited, Links, Seen0-[], Seen-New),
        widened(New, Search, Goal, Seen, Paths)
    ).

onward(search(KB, Attribute, Direction, Limit), Key, Next, Step) :-
    link(KB, Attribute, Direction, Key, Next, Relation, Step),
    (   Relation == similar
    ->  true
    ;   height(KB, Attribute, Next, Height),
        once(fact(KB, physical_scale(Attribute, _, Band))),
        ( Direction == down -> Height >= Limit - 2*Band ; Height =< Limit + 2*Band )
    ).

visited(to(Next, Key, Step), Seen0-New0, Seen-New) :-
    (   get_assoc(Next, Seen0, _)
    ->  Seen-New = Seen0-New0
    ;   get_assoc(Key, Seen0, Path),
        put_assoc(Next, Seen0, [Step|Path], Seen),
        New = [Next|New0]
    ).

link(KB, Attribute, Direction, Key, Next, Relation,
     step(relation(Attribute, WordA, Relation, WordB), observed(Id), 1.0, [])) :-
    (   A-B = Key-Next,
        ( Direction == down -> true ; Relation = similar )
    ;   A-B = Next-Key,
        ( Direction == up -> true ; Relation = similar )
    ),
    own_fact(KB, observed(Id, A, Attribute, Relation, B, [WordA, WordB])).

%!  identity(+KB, +Text, +Kind, -Identity) is semidet.
%
%   Identity is identity(Name, Key, KindName, Own, Positions, Related) for the
%   thing that the user calls Text. Its facts are stored under Key, and Own says
%   whether that is no noun of the dictionary. Positions are the shipped ones, if
%   any, and its facts spread to the Related nouns. Kind is [] if none is given.
%   Fails if Kind is not a physical noun.

identity(KB, Text, Kind, identity(Name, Key, KindName, Own, Positions, Related)) :-
    spelling(Text, Name),
    shipped_thing(KB, Text, Kind, KindName, Thing),
    thing_key(Thing, Key),
    ( Thing = thing(_, noun(_), _, _) -> Own = false ; Own = true ),
    findall(Mean-Deviation,
            ( attribute(Attribute), shipped_position(KB, Thing, Attribute, Mean-Deviation) ),
            Positions),
    (   Own == false,
        fact(KB, related_nouns(Key, Nouns))
    ->  Related = Nouns
    ;   Related = []
    ).
