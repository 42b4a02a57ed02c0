:- module(verbkb_reach,
          [ event_bits/2,
            noun_bit/2,
            rule_tables/6,
            reaching_rule/6
          ]).

/** <module> What each rule can lead to, as a set of bits

Few of a verb's rules lead to the hypothesis. The predicates that a rule reaches, with the depth
that is left, are hashed into one integer, so a branch that cannot reach the goal is cut by a
bitwise and. The sets ignore arguments: they are only a filter, and give no answer of their own.
They are compiled on first use, from the rules that are in use, the user's included.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/qualities').
:- use_module('../rules/heads').
:- use_module('../rules/inference').
:- use_module('../rules/meanings').
:- use_module('../rules/rules').
:- use_module('../rules/steps').
:- use_module('../store/memo').
:- use_module('../store/store').
:- use_module(forms).
:- use_module(logic).

:- set_prolog_flag(optimise, true).

bit(Key, Bit) :-
    term_hash(Key, Hash),
    Bit is 1 << (Hash mod 2048).

%!  event_bits(+Literal, -Bits) is det.
%
%   One of Bits is in the reach of whatever leads to Literal.

event_bits(not(Event), Bit) :-
    !,
    goal_key(Event, Key),
    bit(not(Key), Bit).
event_bits(Event, Bit) :-
    goal_key(Event, Key),
    bit(Key, Bit).

goal_key(event(Verb, Args, _), Key) :-
    (   memberchk(Verb, [be, become]),
        memberchk(state-State, Args),
        nonvar(State),
        State = quality(Adjective, _)
    ->  Key = state(Adjective)
    ;   Key = Verb
    ).

%!  noun_bit(+Noun, -Bit) is det.
%
%   Bit is in the reach of whatever leads to a rule that brings in Noun.

noun_bit(Noun, Bit) :-
    bit(noun(Noun), Bit).

%!  rule_tables(+KB, +Event, +Kind, +Next, +Mask, -Tables) is semidet.
%
%   Tables hold the rules of Kind for Event, some of which reach Mask from the stage Next.

rule_tables(KB, Event, Kind, Next, Mask, [Table|Tables]) :-
    findall(Options,
            ( event_table(KB, Event, Kind, Next, Mask, table(Bits, _, Options)),
              Bits /\ Mask =\= 0
            ),
            [Table|Tables]).

%!  reaching_rule(+KB, +Tables, +Mask, +Offered, -P, -Rule) is nondet.
%
%   Rule, whose probability is P, may reach Mask and asks for no more than is Offered.

reaching_rule(KB, Tables, Mask, Offered, P, Rule) :-
    member(Table, Tables),
    KB:'$option'(Table, Needs, Bits, P, Id),
    Bits /\ Mask =\= 0,
    satisfies(Offered, Needs),
    once(KB:'$rule'(Id, Rule)).

% A search for everything needs no sets.
event_table(KB, Event, Kind, Next, Mask, Table) :-
    ( Mask =:= -1 -> Stage = unaimed ; Stage = Next ),
    meaning_of(Event, Meaning),
    rule_key(Event, Key),
    compiled(KB, table(Key, Meaning, Kind, Stage), Table, tabled(KB, Key, Meaning, Kind, Stage, Table)).

% Known is the union of the rules' sets, less what depends on a state that the event brings.
tabled(KB, Key, Meaning, Kind, Stage, table(Bits, Known, Number)) :-
    findall(Rule, forward_rule(KB, Key, Meaning, Kind, Rule), Unsorted),
    sort(7, @>=, Unsorted, Rules),
    flag(verbkb_rule_table, Number, Number+1),
    foldl(listed(KB, Stage, Number), Rules, 0-0, Bits-Known).

listed(KB, Stage, Table, Rule, Bits0-Known0, Bits-Known) :-
    Rule = rule(Id, _, Head, _, Body, _, P, _),
    ( KB:'$rule'(Id, _) -> true ; assertz(KB:'$rule'(Id, Rule)) ),
    needs(Head, Needs),
    (   Stage = later(_)
    ->  union_of(Part, body_reach(KB, Body, Stage, Part), Reach)
    ;   Reach = -1                      % Its words are still to be read, in any meaning.
    ),
    ( passes_on_a_state(Head) -> Own = -1 ; Own = Reach ),
    assertz(KB:'$option'(Table, Needs, Own, P, Id)),
    Bits is Bits0 \/ Own,
    Known is Known0 \/ Reach.

passes_on_a_state(event(_, Pattern, _)) :-
    member(Key-Value, Pattern),
    var(Value),
    memberchk(Key, [state, attribute]),
    !.

:- meta_predicate union_of(?, 0, -).

union_of(Part, Goal, Bits) :-
    findall(Part, Goal, Parts),
    foldl(with_bits, Parts, 0, Bits).

with_bits(Part, Bits0, Bits) :-
    Bits is Bits0 \/ Part.

body_reach(KB, Body, Stage, Bits) :-
    term_variables(Body, Variables),
    maplist(=(entity(x, variable, [], x)), Variables),
    literal(KB, Body, Literal, _),
    (   Literal = or(Alternatives)
    ->  member(Alternative, Alternatives),
        body_reach(KB, Alternative, Stage, Bits)
    ;   subform(Literal, entity(Head, _, _, Text)),
        ( sub_atom(Head, _, _, _, '.n.') -> Noun = Text ; Noun = Head ),
        noun_bit(Noun, Bits)
    ;   ( Said = Literal ; state_in(Literal, Said) ),
        restated(KB, node(Said, 1.0, none), node(Same, _, _)),
        literal_reach(KB, Same, Stage, Bits)
    ).

% A later rule may pass the state on.
state_in(event(Verb, Args, _), event(become, [subject-Anyone, state-State], [])) :-
    Verb \== be,
    Verb \== become,
    member(Key-State, Args),
    memberchk(Key, [state, attribute]),
    something(Anyone).

literal_reach(KB, not(Event), _, Bit) :-
    answers_to(KB, Event, Key),
    bit(not(Key), Bit).
literal_reach(KB, Event, Stage, Bits) :-
    Event = event(_, _, _),
    (   answers_to(KB, Event, Key),
        bit(Key, Bits)
    ;   continues(Stage, Kind, Next),
        with_any_phrase(KB, Event, Widest),
        event_table(KB, Widest, Kind, Next, 0, table(_, Bits, _))
    ).

% The phrases that an event passes on may have rules of their own under `be`.
with_any_phrase(KB, event(Verb, Args, Features), event(Verb, All, Features)) :-
    (   Verb == be,
        \+ memberchk(state-_, Args)
    ->  findall(Key-_, word_class(KB, Key, preposition), All, Args)
    ;   All = Args
    ).

% The goals that an event answers to with no further rule.
answers_to(KB, event(Verb, Args, _), Key) :-
    (   Key = Verb
    ;   is_sense(Verb),
        fact(KB, verb_sense(Key, Verb, _))
    ;   member(Slot-State, Args),
        memberchk(Slot, [state, attribute]),
        subform(State, quality(Adjective, _)),
        (   Key = state(Adjective)
        ;   quality_implies(KB, Adjective, Implied, _),
            Key = state(Implied)
        ;   participle(KB, Adjective, Key)
        )
    ).
