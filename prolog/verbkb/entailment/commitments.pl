:- module(verbkb_commitments,
          [ premise/3,
            committed/4,
            commits/4,
            is_from_premise/1
          ]).

/** <module> What statements commit their speaker to, before any rule is applied

Each commitment is a node (see chaining.pl), from which a proof may start.
*/

:- use_module(library(lists)).
:- use_module('../logic/forms').
:- use_module('../logic/logic').
:- use_module('../time/phases').

%!  premise(+KB, +Statements, -Premise) is det.
%
%   Premise has what Statements commit to, under each name that they give to a thing.

premise(KB, Statements, Premise) :-
    committed(KB, premise, Statements, Nodes),
    findall(Node, renamed(Nodes, Node), Renamed),
    append(Nodes, Renamed, Premise).

% What is said of the woman is said of my dentist, if the woman is my dentist.
renamed(Nodes, node(Literal, P, step(Literal, identity, 1.0, [Proof, Equation]))) :-
    member(node(event(be, Args, _), _, Equation), Nodes),
    memberchk(state-State, Args),
    memberchk(subject-Subject, Args),
    (   One = Subject, Other = State
    ;   One = State, Other = Subject
    ),
    One = entity(Head, Determiner, _, _),
    memberchk(Determiner, [the, name]),
    Other = entity(_, Kind, _, _),
    memberchk(Kind, [the, name, this]),
    member(node(Stated, P, Proof), Nodes),
    Proof \== Equation,
    map_entities(replaced(Head, Determiner, Other), Stated, Literal),
    Literal \== Stated.

replaced(Head, Determiner, Other, entity(Head, Determiner, _, _), Other).

%!  committed(+KB, +Reason, +Statements, -Nodes) is det.
%
%   Nodes are all that Statements commit to. Reason says which side they are on.

committed(KB, Reason, Statements, Nodes) :-
    list_to_set(Statements, Distinct),
    findall(Node, ( member(Statement, Distinct), commits(KB, Reason, Statement, Node) ), Nodes).

%!  commits(+KB, +Reason, +Statement, -Node) is nondet.

commits(KB, Reason, Statement, node(Literal, P, Proof)) :-
    literal(KB, Statement, Literal0, Embedders),
    (   Literal0 = event(_, _, _)
    ->  specific(Literal0, Specific)
    ;   Specific = Literal0
    ),
    timed(KB, Statement, Specific, Literal1),
    Stated = step(Statement, Reason, 1.0, []),
    (   last(Embedders, Word)
    ->  Proof1 = step(Literal1, embedded(Word), 1.0, [Stated])
    ;   Proof1 = Stated
    ),
    (   Literal = Literal1,
        P = 1.0,
        Proof = Proof1
    ;   incidental(Literal1, Literal),
        P = 1.0,
        Proof = step(Literal, description, 1.0, [Proof1])
    ).

% "The tall man ran" also says that the man is tall.
incidental(event(_, Args, _), event(be, [subject-Entity, state-Quality], [])) :-
    member(_-Entity, Args),
    Entity = entity(_, Determiner, Modifiers, _),
    memberchk(Determiner, [this, the, some]),
    member(quality-Quality, Modifiers).

%!  is_from_premise(+Proof) is semidet.
%
%   Proof starts from a statement of the premise, and not from a hypothesis or a supposition.

is_from_premise(step(_, Reason, _, Supports)) :-
    ( Supports = [First|_] -> is_from_premise(First) ; Reason == premise ).
