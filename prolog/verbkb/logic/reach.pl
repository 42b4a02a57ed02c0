:- module(verbkb_reach,
          [ event_bits/3,
            noun_bit/2,
            key_reach/4,
            senses_reach/4,
            word_reach/4,
            ranked_rules/3,
            ranked_rule/4,
            rule_reach/5,
            least_continuing/1,
            depth_after/3,
            crossing_depth/2,
            refresh_reach/1
          ]).

/** <module> What a verb can lead to, as a set of bits

Chaining from a common verb meets thousands of rules, and few lead to the
hypothesis. Each verb's conclusions are hashed into one integer, remembered on
first use, so that a branch which cannot reach the goal is cut by a bitwise and.
The sets ignore arguments, so they may hold too much but never too little. More
than one rule deep they would hold nearly everything, so there all bits are set.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/qualities').
:- use_module('../lexicon/words', [sense_word/2]).
:- use_module('../store/store').
:- use_module(forms).
:- use_module(heads).
:- use_module(logic).
:- use_module(rules).

:- set_prolog_flag(optimise, true).

%!  refresh_reach(+KB) is det.
%
%   Forget the sets of KB if its facts have changed since they were made.

refresh_reach(KB) :-
    kb_version(KB, Version),
    (   current_predicate(KB:'$reach_version'/1),
        KB:'$reach_version'(Version)
    ->  true
    ;   retractall(KB:'$reach'(_, _, _)),
        retractall(KB:'$options'(_, _)),
        retractall(KB:'$reach_version'(_)),
        assertz(KB:'$reach_version'(Version))
    ).

bit(Key, Bit) :-
    term_hash(Key, Hash),
    Bit is 1 << (Hash mod 2048).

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

%!  noun_bit(+Noun, -Bit) is det.
%
%   Bit is in the reach of whatever leads to a rule that brings in Noun.

noun_bit(Noun, Bit) :-
    bit(noun(Noun), Bit).

%!  key_reach(+KB, +Key, +Depth, -Bits) is det.
%
%   Bits is the reach of the rules stored under Key, Depth rules deep.

key_reach(KB, Key, Depth, Bits) :-
    (   Depth > 1
    ->  Bits = -1
    ;   KB:'$reach'(Key, Depth, Known)
    ->  Bits = Known
    ;   union_of(Part, key_part(KB, Key, Depth, Part), Bits),
        assertz(KB:'$reach'(Key, Depth, Bits))
    ).

%!  senses_reach(+KB, +Lemma, +Depth, -Bits) is det.
%
%   Bits is the reach of the common senses of Lemma.

senses_reach(KB, Lemma, Depth, Bits) :-
    atom_concat(Lemma, ' *', Key),
    key_reach(KB, Key, Depth, Bits).

%!  ranked_rules(+KB, +Key, -Options) is det.
%
%   Options has option(Slot, P, Name) for each rule under Key, the likeliest first.
%   Only an event that offers Slot can match it (see needed_slot/2).

ranked_rules(KB, Key, Options) :-
    (   KB:'$options'(Key, Known)
    ->  Options = Known
    ;   findall(Option, rule_option(KB, Key, Option), Unsorted),
        sort(2, @>=, Unsorted, Options),
        ( Options == [] -> true ; assertz(KB:'$options'(Key, Options)) )
    ).

rule_option(KB, Key, option(Slot, P, Source-Id)) :-
    forward_rule(KB, Key, rule(Source, Id, Head, _, P, _)),
    needed_slot(Head, Slot).

%!  ranked_rule(+KB, +Key, +Name, -Rule) is det.
%
%   Rule has the Name, Source-Id, that ranked_rules/3 gave. It is looked up each
%   time, since a copy of every rule would take more memory than the time is worth.

ranked_rule(KB, Key, Source-Id, Rule) :-
    Found = rule(Source, Other, _, _, _, _),
    stored_rule(KB, Key, Found),        % By Key alone, whose facts are loaded already.
    Other == Id,
    !,
    Rule = Found.

%!  rule_reach(+KB, +Key, +Name, +Below, -Bits) is det.
%
%   Bits is the reach of a ranked rule, with Below more rules after it.

rule_reach(KB, Key, Source-Id, Below, Bits) :-
    (   Below > 1
    ->  Bits = -1
    ;   KB:'$reach'(Id, Below, Known)
    ->  Bits = Known
    ;   ranked_rule(KB, Key, Source-Id, rule(_, _, _, Body, _, _)),
        union_of(Part, statement_reach(KB, Body, Below, Part), Bits),
        assertz(KB:'$reach'(Id, Below, Bits))
    ).

%!  least_continuing(-P) is det.
%
%   A rule that is less likely than P may start a chain from a word, but not continue one.

least_continuing(0.6).

%!  depth_after(+P, +Depth, -Below) is det.
%
%   Below rules may follow one with the probability P, of the Depth that were left.
%   Nothing is built on a doubtful rule, and little on one that is only likely.

depth_after(P, Depth, Below) :-
    (   P < 0.6
    ->  Below = 0
    ;   P < 0.8
    ->  Below is min(1, Depth-1)
    ;   Below is Depth-1
    ).

%!  crossing_depth(+Depth, -Left) is det.
%
%   Left is the depth after a derived event passes between words and senses. Each
%   crossing lets the meaning drift, so only one more rule may follow it.

crossing_depth(Depth, Left) :-
    Left is min(Depth, 1).

:- meta_predicate union_of(?, 0, -).

union_of(Part, Goal, Bits) :-
    findall(Part, Goal, Parts),
    foldl(with_bits, Parts, 0, Bits).

with_bits(Part, Bits0, Bits) :-
    Bits is Bits0 \/ Part.

key_part(KB, Key, Depth, Bits) :-
    atom_concat(Lemma, ' *', Key),
    !,
    fact(KB, verb_sense(Lemma, Sense, Prior)),
    Prior >= 0.1,
    key_reach(KB, Sense, Depth, Bits).
key_part(KB, Key, _, Bit) :-
    own_key(KB, Key, Own),
    bit(Own, Bit).
key_part(KB, Key, Depth, Bits) :-
    Depth > 0,
    ranked_rules(KB, Key, Options),
    least_continuing(Least),
    member(option(_, P, Name), Options),
    P >= Least,
    rule_reach(KB, Key, Name, 0, Bits).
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

event_part(KB, Event, Depth, Bits) :-
    Event = event(Verb, Args, _),
    crossing_depth(Depth, Left),
    (   is_sense(Verb),
        ( key_reach(KB, Verb, Depth, Bits) ; word_part(KB, Event, Left, Bits) )
    ;   \+ is_sense(Verb),
        ( word_part(KB, Event, Depth, Bits) ; Verb \== be, senses_reach(KB, Verb, Left, Bits) )
    ;   member(_-Value, Args),
        constant(Value, Noun),
        noun_bit(Noun, Bits)
    ).

%!  word_reach(+KB, +Event, +Depth, -Bits) is det.
%
%   Bits is the reach of the rules for the words of Event, sensed or not.

word_reach(KB, Event, Depth, Bits) :-
    union_of(Part, word_part(KB, Event, Depth, Part), Bits).

word_part(KB, Event, Depth, Bits) :-
    Event = event(Verb, Args, _),
    event_word(Event, Named),
    ( is_sense(Named) -> sense_word(Verb, Word) ; Word = Named ),
    (   Word \== be,
        Key = Word
    ;   member(_-Value, Args),
        constant(Value, Noun),
        atomic_list_concat([Word, ' ', Noun], Key)
    ;   adjective_in(Event, Adjective),
        state_key(Adjective, Key)
    ),
    key_reach(KB, Key, Depth, Bits).
word_part(KB, Event, Depth, Bits) :-
    event_word(Event, be),
    (   bit(be, Bits)
    ;   Event = event(_, Args, _),
        member(Preposition-_, Args),
        is_preposition(Preposition),
        state_key(Preposition, Key),
        key_reach(KB, Key, Depth, Bits)
    ).

constant(Value, Noun) :-
    nonvar(Value),
    (   Value = entity(Head, _, _, Text)
    ->  ( sub_atom(Head, _, _, _, '.n.') -> Noun = Text ; Noun = Head )
    ;   ( Value = or(Members) ; Value = and(Members) ; Value = same(Members) ),
        member(Member, Members),
        constant(Member, Noun)
    ).

adjective_in(event(_, Args, _), Adjective) :-
    member(Key-State, Args),
    memberchk(Key, [state, attribute]),
    subform(State, Quality),
    nonvar(Quality),
    Quality = quality(Adjective, _).
