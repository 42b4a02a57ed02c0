:- module(verbkb_reach,
          [ event_bits/3,
            event_reach/4,
            key_reach/4,
            rule_reach/4,
            denial_bit/1,
            refresh_reach/1
          ]).

/** <module> What a verb can lead to, as a set of bits

Chaining from a common verb meets thousands of rules, and few lead to the
hypothesis. Each verb's conclusions are hashed into one integer, remembered on
first use, so that a branch which cannot reach the goal is cut by a bitwise and.
The sets ignore arguments, so they may hold too much but never too little.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(forms).
:- use_module(logic).
:- use_module(qualities).
:- use_module(rules).
:- use_module(store).

%!  refresh_reach(+KB) is det.
%
%   Forget the sets of KB if its facts have changed since they were made.

refresh_reach(KB) :-
    kb_version(KB, Version),
    (   current_predicate(KB:'$reach_version'/1),
        KB:'$reach_version'(Version)
    ->  true
    ;   retractall(KB:'$reach'(_, _, _)),
        retractall(KB:'$reach_version'(_)),
        assertz(KB:'$reach_version'(Version))
    ).

%!  denial_bit(-Bit) is det.
%
%   Bit is set wherever some denial can be reached.

denial_bit(1).

bit(Key, Bit) :-
    term_hash(Key, Hash),
    Bit is 2 << (Hash mod 2047).

%!  event_bits(+KB, +Literal, -Bits) is det.
%
%   One of Bits is in the reach of whatever leads to Literal.

event_bits(_, not(Event), Bit) :-
    !,
    goal_key(Event, Key),
    bit(not(Key), Bit).
event_bits(_, Event, Bit) :-
    goal_key(Event, Key),
    bit(Key, Bit).

goal_key(event(Verb, Args, _), Key) :-
    (   memberchk(Verb, [be, become]),
        memberchk(state-State, Args),
        nonvar(State),
        State = quality(Adjective, _)
    ->  state_key(Adjective, Key)
    ;   Key = Verb
    ).

%!  key_reach(+KB, +Key, +Depth, -Bits) is det.
%
%   Bits is the reach of the rules stored under Key, Depth rules deep.

key_reach(KB, Key, Depth, Bits) :-
    remembered(KB, Key, Depth, Bits).

%!  rule_reach(+KB, +Rule, +Depth, -Bits) is det.
%
%   Bits is the reach of the body of Rule, with Depth more rules to go.

rule_reach(KB, rule(_, Id, _, Body, _, _), Depth, Bits) :-
    (   KB:'$reach'(Id, Depth, Known)
    ->  Bits = Known
    ;   union_of(Part, statement_reach(KB, Body, Depth, Part), Bits),
        assertz(KB:'$reach'(Id, Depth, Bits))
    ).

remembered(KB, Key, Depth, Bits) :-
    (   KB:'$reach'(Key, Depth, Known)
    ->  Bits = Known
    ;   union_of(Part, key_part(KB, Key, Depth, Part), Bits),
        assertz(KB:'$reach'(Key, Depth, Bits))
    ).

:- meta_predicate union_of(?, 0, -).

union_of(Part, Goal, Bits) :-
    findall(Part, Goal, Parts),
    foldl(with_bits, Parts, 0, Bits).

with_bits(Part, Bits0, Bits) :-
    Bits is Bits0 \/ Part.

key_part(KB, Key, _, Bit) :-
    own_key(KB, Key, Own),
    bit(Own, Bit).
key_part(KB, Key, Depth, Bits) :-
    Depth > 0,
    Below is Depth-1,
    forward_rule(KB, Key, later, rule(_, _, _, Body, _, _)),
    statement_reach(KB, Body, Below, Bits).
key_part(KB, Key, Depth, Bits) :-
    state_key(Adjective, Key),
    (   quality_opposite(KB, Adjective, Opposite, _),
        denied_reach(KB, event(be, [state-quality(Opposite, [])], []), Bits)
    ;   participle(KB, Adjective, Verb),
        key_reach(KB, Verb, Depth, Bits)
    ;   atom_concat('become ', Adjective, Becoming),
        key_reach(KB, Becoming, Depth, Bits)
    ).

% The goals that an event with this key answers to with no further rule.
own_key(_, Key, Key).
own_key(KB, Key, Own) :-
    (   is_sense(Key)
    ->  fact(KB, verb_sense(Own, Key, _))
    ;   state_key(Adjective, Key),
        quality_implies(KB, Adjective, Implied, _),
        state_key(Implied, Own)
    ).

statement_reach(KB, Statement, Depth, Bits) :-
    literal(KB, Statement, Literal, _),
    (   Literal = or(Alternatives)
    ->  member(Alternative, Alternatives),
        statement_reach(KB, Alternative, Depth, Bits)
    ;   Literal = not(Event)
    ->  denied_reach(KB, Event, Bits)
    ;   Literal = event(_, _, _),
        event_part(KB, Literal, Depth, Bits)
    ).

denied_reach(_, _, Bit) :-
    denial_bit(Bit).
denied_reach(KB, Event, Bit) :-
    Event = event(Verb, _, _),
    (   Key = Verb
    ;   event_word(Event, Key)
    ;   adjective_in(Event, Adjective),
        (   state_key(Adjective, Key)
        ;   participle(KB, Adjective, Key)
        )
    ),
    own_key(KB, Key, Own),
    bit(not(Own), Bit).

%!  event_reach(+KB, +Event, +Depth, -Bits) is det.

event_reach(KB, Event, Depth, Bits) :-
    union_of(Part, event_part(KB, Event, Depth, Part), Bits).

event_part(KB, Event, Depth, Bits) :-
    event_key(KB, Event, Key),
    key_reach(KB, Key, Depth, Bits).

event_key(KB, Event, Key) :-
    Event = event(Verb, Args, _),
    event_word(Event, Word),
    (   Key = Word
    ;   member(_-Value, Args),
        nonvar(Value),
        Value = entity(Head, _, _, Text),
        ( Word == Verb -> Noun = Head ; Noun = Text ),
        atomic_list_concat([Word, ' ', Noun], Key)
    ;   is_sense(Verb),
        Key = Verb
    ;   Word == Verb,
        fact(KB, verb_sense(Verb, Key, Prior)),
        Prior >= 0.1
    ;   adjective_in(Event, Adjective),
        ( state_key(Adjective, Key) ; Key = be ; Key = become )
    ).

adjective_in(event(_, Args, _), Adjective) :-
    member(Key-State, Args),
    memberchk(Key, [state, attribute]),
    subform(State, Quality),
    nonvar(Quality),
    Quality = quality(Adjective, _).
