:- module(verbkb_reference, [unmatched/4]).

/** <module> A naive prover, to check the fast one against

It applies every rule that the rules of inference allow, level by level, with no tables, no sets
of what can be reached, no floor and no memory of where it has been.
*/

:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module('../prolog/verbkb/logic/chaining').
:- use_module('../prolog/verbkb/logic/reach').
:- use_module('../prolog/verbkb/logic/terms').
:- use_module('../prolog/verbkb/rules/heads').
:- use_module('../prolog/verbkb/rules/inference').
:- use_module('../prolog/verbkb/rules/meanings').
:- use_module('../prolog/verbkb/rules/rules').
:- use_module('../prolog/verbkb/rules/steps').

%!  unmatched(+KB, +Term, -Count, -Faults) is det.
%
%   The naive prover draws Count literals from the event Term. Faults are those that the
%   fast prover does not find when it looks for them, and those that only it draws.
%   Alternatives are left out.

unmatched(KB, Term, Count, Faults) :-
    term_form(KB, Term, Event),
    Stated = node(Event, 1.0, step(Event, premise, 1.0, [])),
    kb_depth(KB, Depth),
    start(Depth, Stage),
    closure(KB, [Stage-Stated], Found),
    sort(Found, Literals),
    length(Literals, Count),
    map_list_to_pairs(event_bits, Literals, Pairs),
    keysort([-1-none|Pairs], Sorted),
    group_pairs_by_key(Sorted, Aims),
    findall(Fault,
            ( member(Mask-Sought, Aims),
              findall(Literal, drawn(KB, Mask, Depth, Stated, Literal), Drawn),
              sort(Drawn, Fast),
              (   Mask == -1
              ->  ord_symdiff(Fast, Literals, Faulty)
              ;   ord_subtract(Sought, Fast, Faulty)
              ),
              member(Fault, Faulty)
            ),
            Faults).

closure(_, [], []) :-
    !.
closure(KB, Level, Literals) :-
    findall(Next, ( member(Place, Level), successor(KB, Place, Next) ), Below),
    closure(KB, Below, Deeper),
    findall(Literal, ( member(_-Node, Level), is_plain(Node, Literal) ), Literals, Deeper).

successor(KB, Stage-Node, Next-Derived) :-
    Node = node(Event, _, _),
    Event = event(_, _, _),
    continues(Stage, Kind, Next),
    (   Kind == reading
    ->  read_as(KB, Node, Derived)
    ;   meaning_of(Event, Meaning),
        offers(KB, Event, Offered),
        rule_key(Event, Key),
        forward_rule(KB, Key, Meaning, Kind, Rule),
        arg(3, Rule, Head),
        needs(Head, Needs),
        satisfies(Offered, Needs),
        applied(KB, Node, Rule, Context, Body),
        concluded_from(KB, Context, Body, Concluded),
        ( Next = told(_) -> Derived = Concluded ; restated(KB, Concluded, Derived) )
    ).

drawn(KB, Mask, Depth, Stated, Literal) :-
    search(KB, Mask, 0, Search),
    aim(Search, Mask, []),
    chain(Search, Depth, Stated, Node),
    is_plain(Node, Literal).

is_plain(node(Literal, _, step(_, Reason, _, _)), Literal) :-
    once(( Literal = event(_, _, _) ; Literal = not(_) )),
    \+ memberchk(Reason, [alternative, all_alternatives]).
