:- module(verbkb_entailment,
          [ best_proof/5,
            conjunction/3,
            event_proved/5
          ]).

/** <module> Entailment and contradiction between statements

A premise is the list of nodes that its statements commit to (see commitments.pl).
A hypothesis is entailed if each of its statements is proved, and contradicted
if one of them clashes with the premise. A denial is proved by showing that what
it denies would clash with the premise, which gives contraposition.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/nouns', [noun_excludes/4]).
:- use_module('../logic/chaining').
:- use_module('../logic/forms').
:- use_module('../logic/goals').
:- use_module('../logic/logic').
:- use_module('../logic/matching').
:- use_module('../logic/monotonicity').
:- use_module('../rules/inference', [kb_depth/2]).
:- use_module('../time/dates').
:- use_module('../time/phases').
:- use_module(commitments).
:- use_module(comparisons).

%!  best_proof(+KB, +Label, +Premise, +Hypothesis, -Node) is semidet.
%
%   Node is the likeliest proof that Premise stands in the relation Label,
%   `entailment` or `contradiction`, to the statements in Hypothesis.

best_proof(KB, entailment, Premise, Hypothesis, Node) :-
    Hypothesis \== [],
    proved(KB, Premise, and(Hypothesis), Node).
best_proof(KB, contradiction, Premise, Hypothesis, Node) :-
    committed(KB, hypothesis, Hypothesis, Claims),
    best(Found, clash(KB, Premise, Claims, Found), Node).

:- meta_predicate best(?, 0, -).

best(Node, Goal, Best) :-
    findall(Node, Goal, [First|Nodes]),
    foldl(likelier, Nodes, First, Best).

likelier(Node, Best0, Best) :-
    (   arg(2, Node, P),
        arg(2, Best0, P0),
        P > P0
    ->  Best = Node
    ;   Best = Best0
    ).

% proved(+KB, +Premise, +Statement, -Node) is semidet.
proved(KB, Premise, Statement, Node) :-
    (   member(node(_, _, step(Stated, premise, _, _)), Premise),
        Stated == Statement,
        Statement \= unread(_)
    ->  Node = node(Statement, 1.0, step(Statement, premise, 1.0, []))
    ;   best(Found, proof(Statement, KB, Premise, Found), Node)
    ).

proof(and(Statements), KB, Premise, Node) :-
    foldl(conjunct(KB, Premise), Statements, Nodes, 1.0, _),
    conjunction(Statements, Nodes, Node).
proof(or(Statements), KB, Premise, Node) :-
    member(Statement, Statements),
    proved(KB, Premise, Statement, Node).
proof(same(Readings), KB, Premise, Node) :-
    member(Reading, Readings),
    proved(KB, Premise, Reading, Node).
proof(not(or(Statements)), KB, Premise, Node) :-
    findall(not(Statement), member(Statement, Statements), Denials),
    proved(KB, Premise, and(Denials), Node).
proof(not(same(Readings)), KB, Premise, Node) :-
    member(Reading, Readings),
    proved(KB, Premise, not(Reading), Node).
proof(not(maybe(Word, Statement)), KB, Premise, Node) :-
    once(word_class(KB, Word, ability)),
    proved(KB, Premise, not(Statement), Node),
    arg(3, Node, Proof),
    once(( step_in(Proof, step(_, embedded(Above), _, _)), word_class(KB, Above, inability) )).
proof(maybe(Word, Statement), KB, Premise, Node) :-
    hedged(KB, Premise, Word, Statement, Node).
proof(Statement, KB, Premise, Node) :-
    \+ ( subform(Statement, entity(_, Determiner, _, _)), vague(Statement, Determiner) ),
    signed(Statement, Literal),
    (   Literal = not(Denied)
    ->  clash(KB, Premise, [node(Denied, 1.0, step(Denied, supposed, 1.0, []))], Clash),
        joined(Statement, refutation, [Clash], Node)
    ;   limits_its_predicate(KB, Literal)
    ->  member(Stated, Premise),
        whole_event_proved(KB, [Stated], Literal, Node),
        is_no_weaker(KB, Literal, Stated)
    ;   whole_event_proved(KB, Premise, Literal, Node)
    ).

% That exactly one man ran quickly leaves open how many ran.
is_no_weaker(KB, Event, node(Stated, _, _)) :-
    whole_event_proved(KB, [node(Event, 1.0, step(Event, supposed, 1.0, []))], Stated, Converse),
    arg(2, Converse, P),
    P > 0.8.

% A conjunction that is already hopeless is given up.
conjunct(KB, Premise, Statement, Node, P0, P) :-
    proved(KB, Premise, Statement, Node),
    Node = node(_, Factor, _),
    P is P0*Factor,
    P >= 0.01.

step_in(Step, Step).
step_in(step(_, _, _, Supports), Step) :-
    member(Support, Supports),
    step_in(Support, Step).

whole_event_proved(KB, Premise, Event, Node) :-
    unrestricted(Event, [Main|Clauses]),
    (   Clauses == []
    ->  event_proved(KB, Premise, Event, best, Node)
    ;   proved(KB, Premise, and([Main|Clauses]), Node)
    ).

% Nothing follows here about how many did not.
vague(not(_), many).
vague(not(_), most).

%!  conjunction(+Statements, +Nodes, -Node) is det.
%
%   Node proves all the Statements, each of which one of Nodes proves.

conjunction(Statements, Nodes, Node) :-
    joined(and(Statements), conjunction, Nodes, Node).

joined(_, conjunction, [Node], Node) :-
    !.
joined(Statement, Reason, Nodes, node(Statement, P, step(Statement, Reason, 1.0, Proofs))) :-
    foldl(joint, Nodes, Proofs, 1.0, P).

joint(node(_, Factor, Proof), Proof, P0, P) :-
    P is P0*Factor.

% "May have sprinted" gives "may have run", and what is so may be so.
hedged(KB, Premise, Word, Statement, Node) :-
    member(node(maybe(Other, Hedged), _, Proof), Premise),
    (   Other == Word
    ->  \+ word_class(KB, Word, downward)
    ;   word_class(KB, Word, possibility),
        ( word_class(KB, Other, possibility) ; word_class(KB, Other, habitual) )
    ->  true
    ),
    inside(KB, Hedged, step(Hedged, under(Other), 1.0, [Proof]), Inner),
    proved(KB, Inner, Statement, Found),
    joined(maybe(Word, Statement), hedge(Word), [Found], Node).
hedged(KB, Premise, Word, Statement, Node) :-
    once(word_class(KB, Word, possibility)),
    proved(KB, Premise, Statement, Found),
    joined(maybe(Word, Statement), hedge(Word), [Found], Node).

inside(KB, Statement, Proof, Nodes) :-
    findall(node(Literal, 1.0, Proof), commits(KB, premise, Statement, node(Literal, _, _)), Nodes).

%!  event_proved(+KB, +Premise, +Event, +Effort, -Node) is nondet.
%
%   Node proves Event. Effort is `best` to skip whatever cannot beat the proofs
%   found so far, or all(Floor) for every proof at least that likely.

event_proved(KB, Premise, Event, Effort, Node) :-
    goal(KB, Event, Goal),
    goal_mask(holds, Goal, Mask),
    findall(start(Start, StartMask, Nouns),
            ( member(Stated, Premise),
              taken(KB, Premise, Stated, Taken),
              completed(KB, Event, Taken, Start),
              Start = node(Literal, _, _),
              start_mask(KB, Goal, Literal, Mask, StartMask),
              shared_nouns(Event, Literal, Nouns)
            ),
            Starts),
    search(KB, Mask, 0, Search),
    kb_depth(KB, Limit),
    pass(Effort, Limit, Search, Pass),
    member(start(Start, StartMask, Nouns), Starts),
    aim(Search, StartMask, Nouns),
    met_in(Pass, Search, Goal, Start, Derived, Steps),
    concluded(Search, Event, match, Derived, Steps, Node),
    (   Effort == best
    ->  arg(2, Node, P),
        Better is P*1.05,
        raise_floor(Search, Better)
    ;   true
    ).

% A short proof is cheap to find, and then cuts or ends the search for a long one.
pass(all(Floor), Limit, Search, Pass) :-
    raise_floor(Search, Floor),
    ( Pass = chain(Limit) ; Limit > 0, Pass = direct ).
pass(best, Limit, Search, Pass) :-
    (   Floor = 0.1,
        ( Pass = as_stated ; Short is min(Limit, 1), Pass = chain(Short) ; Limit > 0, Pass = direct )
    ;   Limit > 1,
        Floor = 0.55,
        Pass = chain(Limit)
    ),
    raise_floor(Search, Floor),
    search_floor(Search, Least),
    Least < 0.88.

met_in(as_stated, Search, Goal, Start, Start, Steps) :-
    search_kb(Search, KB),
    Start = node(Given, _, _),
    goal_met(KB, Goal, Given, Steps).
met_in(chain(Depth), Search, Goal, Start, Derived, Steps) :-
    search_kb(Search, KB),
    chain(Search, Depth, Start, Derived),
    Derived = node(Given, _, _),
    Given = event(_, _, _),
    goal_met(KB, Goal, Given, Steps).
met_in(direct, Search, Goal, Start, Start, Steps) :-
    search_kb(Search, KB),
    Start = node(Given, _, _),
    Goal = goal(Event, _),
    (   defined_goal_met(KB, Goal, Given, Steps)
    ;   comparison_met(KB, Event, Given, Steps)
    ).

% A chain that loses one of these can no longer prove Event.
shared_nouns(event(_, Args, _), Start, Nouns) :-
    findall(Noun,
            ( member(_-Value, Args),
              ( Value = entity(Noun, _, _, _) ; Value = coreferent(entity(Noun, _, _, _)) ),
              \+ memberchk(Noun, [thing, person]),
              mentions(Start, Noun)
            ),
            Nouns).

% The events to chain from: those asserted, and, weakly, those hedged or alternative.
taken(KB, Premise, node(Literal, P0, Proof), Start) :-
    (   Literal = event(_, _, _)
    ->  Start = node(Literal, P0, Proof)
    ;   weakly_taken(KB, Premise, Literal, Statement, Reason, Factor, Supports),
        P is P0*Factor,
        commits(KB, premise, Statement, node(Event, _, _)),
        Event = event(_, _, _),
        Start = node(Event, P, step(Event, Reason, Factor, [Proof|Supports]))
    ).

completed(KB, Event, node(Stated, P0, Proof), Start) :-
    (   is_unfinished(KB, Stated, Event)
    ->  P is P0*0.35,
        Start = node(Stated, P, step(Stated, completed, 0.35, [Proof]))
    ;   Start = node(Stated, P0, Proof)
    ).

weakly_taken(KB, _, maybe(Word, Statement), Statement, assumed(Word), 0.35, []) :-
    once(word_class(KB, Word, habitual)).
weakly_taken(_, _, or(Statements), Statement, alternative, 0.4, []) :-
    member(Statement, Statements).
weakly_taken(KB, Premise, maybe(if, event(Verb, Args0, Features)), event(Verb, Args, Features),
             condition_met, 1.0, [Proof]) :-
    selectchk(if-maybe(if, Condition), Args0, Args),
    exclude([node(maybe(_, _), _, _)]>>true, Premise, Facts),
    proved(KB, Facts, Condition, node(_, P, Proof)),
    P > 0.8.

concluded(Search, Claim, Reason, node(_, P0, Proof), Steps,
          node(Claim, P, step(Claim, Reason, 1.0, [Proof|Steps]))) :-
    steps_probability(Steps, P0, P),
    search_floor(Search, Floor),
    P >= Floor.

% clash(+KB, +Premise, +Claims, -Node): Claims cannot hold beside Premise.
clash(KB, Premise, Claims, Node) :-
    (   One = Premise, Other = Claims, Occasion = Stated-Claim
    ;   One = Claims, Other = Premise, Occasion = Claim-Stated
    ),
    member(Stated, One),
    (   Stated = node(not(_), _, _)
    ->  denial_broken(KB, Other, Stated, Node)
    ;   Stated = node(event(_, _, _), _, _),
        member(Claim, Other),
        Claim = node(event(_, _, _), _, _),
        \+ ( is_incidental(Stated), is_incidental(Claim) ),
        \+ about_different_things(Stated, Claim),
        meet_in_time(KB, Occasion),
        \+ differ_in_respect(KB, Stated, Claim),
        denies(KB, Stated, Claim, Node),
        \+ may_have_changed(KB, Occasion, Node)
    ).

% A door that is closed may have been opened, or open; but whoever is alive was not killed.
may_have_changed(KB, node(Told, _, _)-node(Claimed, _, _), node(_, _, Proof)) :-
    is_state_at_another_time(KB, Told, Claimed),
    \+ ( step_in(Proof, step(Literal, _, _, _)), is_final(KB, Literal) ).

% A park may be open to children and closed to dogs.
differ_in_respect(KB, node(One, _, _), node(Other, _, _)) :-
    is_state(KB, One),
    One = event(_, Args, _),
    Other = event(_, Others, _),
    member(Key-entity(Head, _, _, _), Args),
    is_preposition(Key),
    memberchk(Key-entity(Rival, _, _, _), Others),
    Rival \== Head,
    !.

% Profits may rise in one year and fall in another. An event does not rule out what came before it,
% nor a habit any state.
meet_in_time(KB, node(Told, _, _)-node(Claimed, _, _)) :-
    same_occasion(KB, Told, Claimed),
    \+ judged_at(KB, Claimed, before),
    \+ ( is_habit(Told), is_state(KB, Claimed) ).

is_incidental(node(_, _, step(_, description, _, _))).

% A man may sit while a man stands, and one may have sold a car and bought a car.
about_different_things(node(event(_, Args, Features), _, _), node(event(_, Others, _), _, _)) :-
    ( Slot = subject ; memberchk(tense-past, Features), Slot = object ),
    is_indefinite(Slot, Args),
    is_indefinite(Slot, Others).

is_indefinite(Slot, Args) :-
    memberchk(Slot-Value, Args),
    ( Value = same([Entity|_]) -> true ; Entity = Value ),
    Entity = entity(Head, Determiner, Modifiers, Text),
    (   Determiner == this
    ->  (   memberchk(Head, [person, thing])
        ;   member(number-quality(Number, _), Modifiers),
            Number \== plural
        ;   member(Article, ['a ', 'an ']),
            sub_atom_icasechk(Text, 0, Article)
        )
    ;   memberchk(Determiner, [some, many])
    ),
    !.

% What Nodes assert leads to an event that Denial denies.
denial_broken(KB, Nodes, Denial, Node) :-
    Denial = node(not(Denied), _, _),
    denial_target(Denied, Target),
    include(simultaneous(KB, Denied), Nodes, Then),
    whole_event_proved(KB, Then, Target, Found),
    joined(Denied, clash, [Denial, Found], Node).

simultaneous(KB, Denied, node(Literal, _, Proof)) :-
    denial_reaches(KB, Denied, Literal),
    ( is_from_premise(Proof) -> true ; denial_reaches_back(Denied, Literal) ).

% One event leads to the denial of the other, as an antonym does.
denies(KB, One, Other, Node) :-
    Other = node(Event, _, _),
    One = node(Start, _, _),
    \+ is_ever(Event),
    \+ is_ever(Start),
    shares_participants(KB, Event, Start),
    goal(KB, Event, Goal),
    goal_mask(fails, Goal, Mask),
    search(KB, Mask, 0.5, Search),
    kb_depth(KB, Depth),
    aim(Search, Mask, []),
    chain(Search, Depth, One, Denial),
    Denial = node(not(Denied), _, _),
    denial_met(KB, Goal, Denied, Steps),
    concluded(Search, Denied, match, Other, Steps, Found),
    joined(Denied, clash, [Denial, Found], Node).
% No dog is a cat.
denies(KB, One, Other, Node) :-
    maplist(kind_said, [One, Other], [Subject-Noun, Subject-Rival]),
    noun_excludes(KB, Noun, Rival, P),
    Other = node(Event, _, _),
    One = node(_, P0, Proof),
    Likely is P0*P,
    Denial = node(not(Event), Likely, step(not(Event), opposite(Noun), P, [Proof])),
    joined(Event, clash, [Denial, Other], Node).

kind_said(node(event(be, Args, Features), _, _), Subject/Tense-Noun) :-
    msort(Args, [state-entity(Noun, _, _, _), subject-entity(Subject, _, _, _)]),
    memberchk(tense-Tense, Features).
