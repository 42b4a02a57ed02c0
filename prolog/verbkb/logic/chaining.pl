:- module(verbkb_chaining,
          [ search/4,
            aim/3,
            search_kb/2,
            search_floor/2,
            raise_floor/2,
            chain/4,
            chain_from/4,
            consequence/5
          ]).

/** <module> Forward chaining: the one search for what follows from an event

It takes the steps of rules/steps.pl in the order that rules/inference.pl allows (Mostafazadeh
and Allen 2015, section 4), and leaves out only what cannot help: branches that do not reach the
goal, that are too unlikely, or that it has been down by a better way.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(record)).
:- use_module('../rules/heads').
:- use_module('../rules/inference').
:- use_module('../rules/rules', [rule_kind/2]).
:- use_module('../rules/steps').
:- use_module(forms).
:- use_module(logic, [specific/2]).
:- use_module(reach).

:- set_prolog_flag(optimise, true).

:- record search(kb, mask, floor, aim=all).

% How likely one alternative of a definition is.
alternative(0.6).

%!  search(+KB, +Mask, +Floor, -Search) is det.
%
%   Search follows the branches that can reach one of the bits in Mask (-1 for
%   all), for as long as their probability is at least Floor.

search(KB, Mask, Floor, search(KB, Mask, Floor, all)).

%!  aim(+Search, +Mask, +Nouns) is det.
%
%   Until backtracking, Search looks for Mask, drops the events that do not speak of
%   all the Nouns, and follows an event again only if it got there a better way.
%   With via(Noun, Mask), it first looks for a rule that brings in Noun.

aim(Search, Target, Nouns) :-
    ( Target = via(Noun, _) -> noun_bit(Noun, Mask) ; Mask = Target ),
    nothing_seen(Seen),
    set_mask_of_search(Mask, Search),
    set_aim_of_search(only(Target, Nouns, Seen), Search).

%!  raise_floor(+Search, +Floor) is det.
%
%   From now on, also after backtracking, Search drops what is less likely than Floor.

raise_floor(Search, Floor) :-
    (   search_floor(Search, Old),
        Floor > Old
    ->  nb_set_floor_of_search(Floor, Search)
    ;   true
    ).

%!  consequence(+KB, +Event, -Literal, -P, -Proof) is nondet.
%
%   Literal follows from Event with a probability of at least a half.

consequence(KB, Stated, Literal, P, Proof) :-
    specific(Stated, Event),
    search(KB, -1, 0.5, Search),
    kb_depth(KB, Depth),
    chain(Search, Depth, node(Event, 1.0, step(Event, premise, 1.0, [])), node(Literal, P, Proof)).

%!  chain(+Search, +Depth, +Stated, -Derived) is multi.
%
%   The node Derived is Stated, or follows from it by at most Depth rules.

chain(Search, Depth, Stated, Derived) :-
    start(Depth, Stage),
    onward(Search, Stage, Stated, Derived).

%!  chain_from(+Search, +Depth, +Rule, -Derived) is nondet.
%
%   As chain/4, from the head of Rule, which is ground, by chains that start with Rule.

chain_from(Search, Depth, Rule, Derived) :-
    Rule = rule(_, _, Head, _, _, _, _, _),
    rule_kind(Rule, Kind),
    start(Depth, Told),
    continues(Told, reading, Stage),
    continues(Stage, Kind, Next),
    by_rule(Search, Next, node(Head, 1.0, step(Head, premise, 1.0, [])), Rule, Derived).

onward(_, _, Node, Node).
onward(Search, Stage, Node, Derived) :-
    Node = node(event(_, _, _), _, _),
    continues(Stage, Kind, Next),
    step(Kind, Search, Next, Node, Derived).

step(reading, Search, Next, Node, Derived) :-
    !,
    search_kb(Search, KB),
    read_as(KB, Node, Read),
    is_likely(Search, Read),
    onward(Search, Next, Read, Derived).
step(Kind, Search, Next, Node, Derived) :-
    Search = search(KB, Mask, _, _),
    Node = node(Event, P, _),
    rule_tables(KB, Event, Kind, Next, Mask, Tables),
    offers(KB, Event, Offered),
    reaching_rule(KB, Tables, Mask, Offered, Factor, Rule),
    search_floor(Search, Floor),
    P*Factor >= Floor,
    by_rule(Search, Next, Node, Rule, Derived).

by_rule(Search, Next, Node, Rule, Derived) :-
    search_kb(Search, KB),
    applied(KB, Node, Rule, Context, Body),
    is_likely(Search, Body),
    body_follows(Search, Next, Context, Body, Derived).

body_follows(Search, Stage, Context, Body, Derived) :-
    search_kb(Search, KB),
    concluded_from(KB, Context, Body, Node),
    (   Node = node(or(_), _, _)
    ->  alternatives_follow(Search, Stage, Context, Node, Derived)
    ;   promising(Search, Node, Stage),
        ( Stage = told(_) -> Same = Node ; restated(KB, Node, Same) ),
        is_likely(Search, Same),
        onward(Search, Stage, Same, Derived)
    ).

is_likely(search(_, _, Floor, _), node(_, P, _)) :-
    P >= Floor.

promising(Search, node(Literal, P, _), Stage) :-
    (   search_aim(Search, only(Target, Nouns, Seen))
    ->  maplist(mentions(Literal), Nouns),
        (   Target = via(Noun, Mask),
            subform(Literal, entity(Head, _, _, Text)),
            ( Head == Noun ; Text == Noun )
        ->  set_mask_of_search(Mask, Search)
        ;   true
        ),
        newly_seen(Seen, Literal, P, Stage)
    ;   true
    ).

% Each slot keeps the last literal that hashed to it. Tries would do, but they leak memory.
nothing_seen(Seen) :-
    functor(Seen, seen, 256).

newly_seen(Seen, Literal, P, Stage) :-
    term_hash(Literal, 20, 256, Hash),
    (   nonvar(Hash),
        Stage = later(Left)
    ->  Slot is Hash+1,
        arg(Slot, Seen, Last),
        \+ ( nonvar(Last), Last = seen(Literal, Best, Most), Best >= P, Most >= Left ),
        nb_setarg(Slot, Seen, seen(Literal, P, Left))
    ;   true
    ).

% What every alternative leads to is entailed; what only some lead to is merely likely.
alternatives_follow(Search, Stage, Context, node(or(Alternatives), P0, Proof0), Derived) :-
    findall(Nodes,
            ( member(Alternative, Alternatives),
              Case = node(Alternative, P0, step(Alternative, case, 1.0, [Proof0])),
              findall(Node, ( afresh(Search), body_follows(Search, Stage, Context, Case, Node) ), Nodes)
            ),
            Cases),
    select(Nodes, Cases, Others),
    member(One, Nodes),
    One = node(Literal, P1, _),
    (   foldl(also_derived(Literal), Others, P1, P)
    ->  Reason = all_alternatives,
        Factor is P/P1
    ;   Reason = alternative,
        alternative(Factor)
    ),
    node_after(One, Literal, Reason, Factor, [], Derived),
    is_likely(Search, Derived).

afresh(Search) :-
    (   search_aim(Search, only(Target, Nouns, _))
    ->  nothing_seen(Seen),
        set_aim_of_search(only(Target, Nouns, Seen), Search)
    ;   true
    ).

also_derived(Literal, Nodes, P0, P) :-
    member(node(Other, P1, _), Nodes),
    same_literal(Literal, Other),
    !,
    P is min(P0, P1).

same_literal(not(A), not(B)) :-
    same_literal(A, B).
same_literal(event(Verb, Args, _), event(Verb, Others, _)) :-
    subset(Args, Others).
