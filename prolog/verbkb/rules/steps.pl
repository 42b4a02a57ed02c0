:- module(verbkb_steps,
          [ read_as/3,
            applied/5,
            concluded_from/4,
            restated/3,
            node_after/6
          ]).

/** <module> Single steps: reading a stated event, and applying one rule

What is derived is a _node_: node(Literal, P, Proof), where P is the product of the
probabilities in Proof. The prover chains these steps, and an export tabulates them.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/forms').
:- use_module('../logic/logic').
:- use_module('../logic/matching').
:- use_module(circumstances).
:- use_module(heads).
:- use_module(meanings).
:- use_module(readings).
:- use_module(rules).
:- use_module(states).

% How surely a word such as "cause" commits to what it embeds.
embedding(0.99).

%!  node_after(+Node, +Literal, +Reason, +Factor, +Notes, -Next) is det.
%
%   Next has Literal, which follows from Node for Reason, given the steps in Notes.

node_after(node(_, P0, Proof), Literal, Reason, Factor, Notes,
           node(Literal, P, step(Literal, Reason, Factor, [Proof|Notes]))) :-
    P1 is P0*Factor,
    steps_probability(Notes, P1, P).

%!  read_as(+KB, +Stated, -Read) is nondet.
%
%   The node Read has the event of Stated, or a state in it, in one meaning.

read_as(KB, Stated, Read) :-
    with_states(KB, Stated, Node),
    Node = node(Literal, P0, Proof0),
    (   Literal = event(Verb, _, _)
    ->  reading(KB, Literal, Event, Reason, P),
        (   Reason = meaning(_)
        ->  ( P < 1 -> node_after(Node, Event, Reason, P, [], Read) ; Read = node(Event, P0, Proof0) )
        ;   node_after(Node, Event, Reason, P, [], node(_, P1, Proof)),
            with_prepositions(Literal, Event, Sensed),
            (   is_sense(Verb)
            ->  restated(KB, node(Sensed, P1, Proof), Read)
            ;   Read = node(Sensed, P1, Proof)
            )
        )
    ;   Read = Node
    ).

%!  applied(+KB, +Node, +Rule, -Context, -Body) is nondet.
%
%   The head of Rule matches the event of Node, so the node Body holds. Context is for
%   concluded_from/4.

applied(KB, Node, Rule, Event-Leftover, Next) :-
    Node = node(Event, _, _),
    Rule = rule(Id, Source, Head, _, Body, _, Factor, _),
    \+ ( Source == definition, denies_what_it_embeds(KB, Event) ),
    head_matches(KB, Event, Head, Leftover, Notes, []),
    term_variables(Body, Unfilled),
    maplist(something, Unfilled),
    node_after(Node, Body, rule(Source, Id), Factor, Notes, Next).

% The signature says all that is needed. A definition could turn the denial round, as
% "keep it from happening" would by keeping it.
denies_what_it_embeds(KB, Event) :-
    Event = event(_, Args, _),
    memberchk(_-event(_, _, _), Args),
    embedding_word(Event, Word),
    word_class(KB, Word, downward).

%!  concluded_from(+KB, +Context, +Body, -Node) is nondet.
%
%   Node has one literal of the node Body, in the circumstances of the event that the rule matched.

concluded_from(KB, Context, node(Body, P, Proof0), node(Literal, P, Proof)) :-
    literal(KB, Body, Literal0, Embedders),
    (   Literal0 = or(_)
    ->  Literal-Proof = Literal0-Proof0
    ;   carried(KB, Context, Literal0, Literal),
        literal_proof(Embedders, Body, Literal, Proof0, Proof)
    ).

literal_proof([], Body, Literal, step(_, Reason, P, Supports), step(Literal, Reason, P, Supports)) :-
    Body \= and(_),
    !.
literal_proof([], _, Literal, Proof, step(Literal, conjunct, 1.0, [Proof])) :-
    !.
literal_proof(Embedders, _, Literal, Proof, step(Literal, embedded(Word), P, [Proof])) :-
    last(Embedders, Word),
    embedding(P).

%!  restated(+KB, +Node, -Same) is multi.
%
%   Same is Node, or says the same with a word for its sense or a sense for its word,
%   or has a state that is in it. None of this spends depth.

restated(KB, Node, Same) :-
    Node = node(Literal, _, _),
    (   Literal \= event(_, _, _)
    ->  Same = Node
    ;   with_states(KB, Node, Same)
    ;   same_meaning(KB, Literal, Other, Reason),
        node_after(Node, Other, Reason, 1.0, [], Next),
        with_states(KB, Next, Same)
    ).

with_states(_, Node, Node).
with_states(KB, Node, Derived) :-
    Node = node(Event, _, _),
    Event = event(Verb, _, _),
    \+ is_sense(Verb),
    state_step(KB, Event, Literal, Reason, P),
    node_after(Node, Literal, Reason, P, [], Next),
    with_states(KB, Next, Derived).
