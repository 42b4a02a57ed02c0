:- module(verbkb_standing,
          [ needs_both_sides/3,
            standing_proofs/7,
            still_holds/3
          ]).

/** <module> Which of a text's moments a hypothesis answers to

One moment may prove what another refutes: the door was opened, and then closed. A
state lasts until an event ends it, so at the end of the text the latest moment
that bears on it decides. What held at some moment did hold, and is never denied
because something else held at another.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../lexicon/senses', [in_words/3]).
:- use_module('../logic/forms').
:- use_module('../logic/logic').
:- use_module('../time/moments').
:- use_module('../time/phases').
:- use_module(commitments).
:- use_module(entailment).

% A moment bears on a statement if it proves or refutes it this surely. To doubt that a thing
% is where it was, it is enough that a rule may have moved it.
bearing(0.5).
doubting(0.2).

%!  needs_both_sides(+KB, +Given, +Asked) is semidet.
%
%   A proof of Asked may be overturned by what speaks against it.

needs_both_sides(KB, Given, Asked) :-
    (   has_several_moments(KB, Given)
    ;   member(Statement, Asked),
        (   \+ core(Statement, holds, _)
        ;   state_at_end(KB, Statement)
        )
    ),
    !.

%!  standing_proofs(+KB, +Given, +Nodes, +Asked, +Found, -For, -Against) is det.
%
%   Found is For0-Against0: the best proofs of Asked and against it from all the Nodes of the
%   statements Given, each a list of at most one. For and Against are those that stand in time.

standing_proofs(KB, Given, Nodes, Asked, For0-Against0, For, Against) :-
    (   is_contested(KB, Given, Asked, For0, Against0)
    ->  moments(KB, Given, Nodes, Moments),
        list_to_set(Asked, Distinct),
        maplist(sides(KB, Moments), Distinct, Sides),
        findall(Node, each_proved(KB, Moments, Distinct, Sides, Node), For),
        findall(Node, one_refuted(KB, Moments, Distinct, Sides, Node), Against)
    ;   For-Against = For0-Against0
    ).

is_contested(KB, Given, Asked, For, Against) :-
    (   maplist(is_sure, [For, Against])
    ->  true
    ;   is_sure(For),
        member(Statement, Asked),
        core(Statement, fails, _)
    ->  true
    ;   ( is_sure(For) ; is_sure(Against) ),
        member(Statement, Asked),
        state_at_end(KB, Statement),
        (   has_several_moments(KB, Given)
        ;   core(Statement, _, Core),
            is_indefinite(KB, Core)
        )
    ->  true
    ).

is_sure([node(_, P, _)]) :-
    bearing(Least),
    P >= Least.

each_proved(KB, Moments, Asked, Sides, Node) :-
    pairs_keys(Sides, Witnesses),
    maplist(standing_proof(KB, Moments, entailment, []), Asked, Witnesses, Nodes),
    conjunction(Asked, Nodes, Node).

one_refuted(KB, Moments, Asked, Sides, Best) :-
    findall(Node,
            ( nth1(N, Asked, Statement),
              nth1(N, Sides, _-Against),
              ( has_relative_clause(Statement) -> Beside = Asked ; Beside = [] ),
              standing_proof(KB, Moments, contradiction, Beside, Statement, Against, Node)
            ),
            Nodes),
    sort(2, @>=, Nodes, [Best|_]).

% What such a clause takes for granted is among the other statements.
has_relative_clause(Statement) :-
    subform(Statement, entity(_, _, Modifiers, _)),
    memberchk(clause-_, Modifiers),
    !.

% A drawer that was not open because it was locked may be open once it is unlocked.
standing_proof(KB, Moments, Label, Beside, Statement, Witnesses, Node) :-
    best_proof(KB, Label, Witnesses, [Statement|Beside], Node),
    \+ ( state_at_end(KB, Statement),
         arg(3, Node, Proof),
         passed_state(Proof, State),
         since(shows(KB, entailment, State), Moments, Later),
         since(shows(KB, contradiction, State), Moments, Last),
         Last \== Later,
         subset(Last, Later)
       ).

% Proof goes on from State, which the premise gave.
passed_state(step(_, Reason, _, Supports), State) :-
    member(Support, Supports),
    (   memberchk(Reason, [opposite(_), rule(_, _)]),
        Support = step(event(be, Args, _), _, _, _),
        is_from_premise(Support),
        memberchk(subject-Subject, Args),
        memberchk(state-Value, Args),
        State = event(be, [subject-Subject, state-Value], [tense-present])
    ;   passed_state(Support, State)
    ).

%!  still_holds(+KB, +Moments, +Statement) is semidet.
%
%   Statement, which one of Moments proves, is not overturned by the others.

still_holds(KB, Moments, Statement) :-
    (   state_at_end(KB, Statement)
    ->  sides(KB, Moments, Statement, For-Against),
        shows(KB, entailment, Statement, For),
        \+ shows(KB, contradiction, Statement, Against)
    ;   true
    ).

% For and Against are the nodes that may prove Statement, and that may refute it.
sides(KB, Moments, Statement, For-Against) :-
    (   core(Statement, Sign, Core)
    ->  main_event(Core, Event),
        judged_at(KB, Event, When),
        ( is_any_state(KB, Core) -> Kind = state ; Kind = event ),
        witnesses(Kind, When, Sign, KB, Core, Moments, Yes, No),
        (   shows(KB, contradiction, Core, No),
            shows(KB, entailment, Core, Yes)
        ->  For-Against = []-[]         % Nothing is claimed from a premise's own clash.
        ;   Sign == holds
        ->  For-Against = Yes-No
        ;   For-Against = No-Yes
        )
    ;   told(Moments, For),
        Against = For
    ).

% witnesses(+Kind, +When, +Sign, +KB, +Core, +Moments, -Yes, -No): Yes may affirm Core, No deny it.
% "A door is open" holds if some door that was opened still is, whatever became of the others.
witnesses(state, end, _, KB, Core, Moments, Yes, No) :-
    is_indefinite(KB, Core),
    !,
    lasting(KB, Core, Moments, [], Yes),
    denials_since(KB, Core, Moments, No).
witnesses(state, end, _, KB, Core, Moments, Yes, No) :-
    !,
    since(ends(KB, Core), Moments, Yes),
    since(may_begin(KB, Core), Moments, No).
witnesses(Kind, When, Sign, KB, Core, Moments, Yes, No) :-
    told(Moments, All),
    (   \+ shows(KB, entailment, Core, All)
    ->  Yes-No = All-All
    ;   Kind-When == state-past
    ->  No = [],
        ( Sign == holds -> Yes = All ; Yes = [] )
    ;   When == end
    ->  since(shows(KB, contradiction, Core), Moments, Yes),
        denials_since(KB, Core, Moments, No)
    ;   Yes = All,
        include(is_denial, All, No)
    ).

is_indefinite(KB, Core) :-
    main_event(Core, Event),
    is_state(KB, Event),
    Event = event(_, Args, _),
    member(Key-Value, Args),
    memberchk(Key, [subject, object]),
    ( Value = same([Entity|_]) -> true ; Entity = Value ),
    Entity = entity(_, Determiner, _, _),
    memberchk(Determiner, [a, some]),
    !.

% Nodes are those of the latest moment that proves Core of things of which it still holds.
lasting(_, _, [], _, []).
lasting(KB, Core, [Moment|Earlier], Later, Nodes) :-
    (   Moment = told(Own),
        best_proof(KB, entailment, Own, [Core], Node),
        is_sure([Node]),
        instance(KB, Core, Node, Instance),
        \+ ( member(Next, Later), arg(1, Next, Others), ends(KB, Instance, Others) )
    ->  Nodes = Own
    ;   lasting(KB, Core, Earlier, [Moment|Later], Nodes)
    ).

% Instance is the state, with its own participants, that Node matched to Core.
instance(KB, Core, node(_, _, Proof), Instance) :-
    (   Proof = step(_, match, _, [step(Derived, _, _, _)|_]),
        Derived = event(_, _, _),
        in_words(KB, Derived, event(Verb, Args, _)),
        word_class(KB, Verb, lasting)
    ->  map_entities(definite, event(Verb, Args, [tense-present]), Instance)
    ;   Instance = Core
    ).

definite(entity(Head, this, Modifiers, Text), entity(Head, the, Modifiers, Text)).

:- meta_predicate since(1, +, -).

% Nodes are those from the latest moment that passes Test onward.
since(_, [], []).
since(Test, [Moment|Earlier], Nodes) :-
    arg(1, Moment, Own),
    told([Moment], Told),
    (   call(Test, Own)
    ->  Nodes = Told
    ;   since(Test, Earlier, Rest),
        append(Rest, Told, Nodes)
    ).

told(Moments, Nodes) :-
    reverse(Moments, InOrder),
    findall(Node, ( member(told(Own), InOrder), member(Node, Own) ), Nodes).

shows(KB, Label, Statement, Nodes) :-
    best_proof(KB, Label, Nodes, [Statement], Node),
    is_sure([Node]).

% Denials are those that were stated at or after the latest moment that proves Core.
denials_since(KB, Core, Moments, Denials) :-
    since(shows(KB, entailment, Core), Moments, Later),
    include(is_denial, Later, Denials).

is_denial(node(not(_), _, _)).

% A thing has one holder or place at a time. The next may lie within it, so that refutes nothing.
% Whatever is done to the thing may have moved it.
ends(KB, Core, Nodes) :-
    (   shows(KB, contradiction, Core, Nodes)
    ->  true
    ;   main_event(Core, Event),
        placed(KB, Event, Thing),
        (   takes_part(Thing, [object], Nodes)
        ->  true
        ;   takes_part(Thing, [subject], Nodes),
            whereabouts(KB, Thing, Question),
            doubting(Least),
            once(event_proved(KB, Nodes, Question, all(Least), _))
        )
    ).

may_begin(KB, Core, Nodes) :-
    (   main_event(Core, Event),
        placed(KB, Event, Thing),
        takes_part(Thing, [subject, object], Nodes)
    ->  true
    ;   shows(KB, entailment, Core, Nodes)
    ).

takes_part(entity(Head, _, _, _), Slots, Nodes) :-
    member(node(event(_, Args, _), _, _), Nodes),
    member(Slot-Value, Args),
    memberchk(Slot, Slots),
    (   mentions(Value, Head)
    ;   Slot == object,
        Value = entity(Pronoun, pronoun, _, _),     % The reader could not tell what it stands for.
        memberchk(Pronoun, [it, they])
    ),
    !.

placed(KB, event(Verb, Args, _), Thing) :-
    (   Verb == be
    ->  member(Key-_, Args),
        word_class(KB, Key, locative),
        memberchk(subject-Thing, Args)
    ;   word_class(KB, Verb, holding),
        memberchk(object-Thing, Args)
    ),
    Thing = entity(_, Determiner, _, _),
    memberchk(Determiner, [the, name, pronoun]),
    !.

whereabouts(KB, Thing, event(Verb, Args, [tense-present])) :-
    Any = wh(_, entity(thing, a, [], '')),
    (   Verb-Args = be-[subject-Thing, Key-Any],
        word_class(KB, Key, locative)
    ;   Args = [subject-Any, object-Thing],
        word_class(KB, Verb, holding)
    ).

state_at_end(KB, Statement) :-
    core(Statement, _, Core),
    main_event(Core, Event),
    judged_at(KB, Event, end),
    is_any_state(KB, Core).

is_any_state(KB, Core) :-
    ( Core = same(Readings) -> member(Event, Readings) ; Event = Core ),
    Event = event(_, _, Features),
    ( is_state(KB, Event) ; memberchk(aspect-progressive, Features) ),
    !.

% Statement says that the one event Core, in any of its readings, holds or fails.
core(not(Statement), fails, Core) :-
    !,
    core(Statement, holds, Core).
core(same(Readings), holds, same(Readings)) :-
    !,
    maplist(plain_event, Readings).
core(Statement, Sign, Core) :-
    signed(Statement, Literal),
    ( Literal = not(Core) -> Sign = fails ; Sign-Core = holds-Literal ).

plain_event(Reading) :-
    signed(Reading, event(_, _, _)).
