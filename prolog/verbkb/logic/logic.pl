:- module(verbkb_logic,
          [ literal/4,
            signed/2,
            asserted/3,
            specific/2,
            denial_target/2,
            unrestricted/2,
            embedding_word/2,
            word_class/3,
            are_rival_keys/3
          ]).

/** <module> Polarity: what a statement asserts, denies and leaves open

A _literal_ is an event, not(Event), or a statement that cannot be taken apart:
maybe/2, or/1 or unread/1. In a denied event, determiners are read under the
negation: "no dog barked" is not(barked(any dog)), and "some dogs did not bark"
is not(barked(every dog)). One table of signatures serves definitions and
sentences alike.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../store/store').
:- use_module(forms).

%!  word_class(+KB, +Word, ?Class) is nondet.

word_class(KB, Word, Class) :-
    fact(KB, word_class(Word, Class)).

%!  are_rival_keys(+KB, +Key, +Other) is semidet.
%
%   The prepositions name different places or times, as `to` and `from` do.

are_rival_keys(KB, Key, Other) :-
    Key \== Other,
    word_class(KB, Key, spatial),
    word_class(KB, Other, spatial),
    \+ fact(KB, preposition(Key, Other, _)),
    !.

%!  asserted(+KB, +Statement, -Event) is nondet.
%
%   Statement asserts that Event holds.

asserted(KB, Statement, Event) :-
    Event = event(_, _, _),
    literal(KB, Statement, Literal, _),
    Literal = Event.

%!  literal(+KB, +Statement, -Literal, -Embedders) is nondet.
%
%   Statement commits to Literal, through the words in Embedders (outermost first).

literal(KB, Statement, Literal, Embedders) :-
    literal(Statement, holds, KB, Literal, Embedders).

literal(event(Verb, Args, Features), Sign0, KB, Literal, Embedders) :-
    inner_negation(event(Verb, Args, Features), Sign0, Event, Sign),
    (   Embedders = [],
        with_sign(Sign, Event, Literal)
    ;   Embedders = [Word|Rest],
        embeds(KB, Event, Sign, Word, Inner, InnerSign),
        literal(Inner, InnerSign, KB, Literal, Rest)
    ).
literal(not(Statement), Sign0, KB, Literal, Embedders) :-
    opposite(Sign0, Sign),
    literal(Statement, Sign, KB, Literal, Embedders).
literal(same(Readings), Sign, KB, Literal, Embedders) :-
    member(Reading, Readings),
    literal(Reading, Sign, KB, Literal, Embedders).
literal(and(Statements), holds, KB, Literal, Embedders) :-
    member(Statement, Statements),
    literal(Statement, holds, KB, Literal, Embedders).
literal(or(Statements), fails, KB, Literal, Embedders) :-
    member(Statement, Statements),
    literal(Statement, fails, KB, Literal, Embedders).
literal(or(Statements), holds, _, or(Statements), []).
literal(maybe(Word, Statement), holds, _, maybe(Word, Statement), []).
literal(maybe(Word, Statement), fails, KB, Literal, [Word|Embedders]) :-
    word_class(KB, Word, ability),
    literal(Statement, fails, KB, Literal, Embedders).
literal(unread(Text), holds, _, unread(Text), []).

%!  signed(+Statement, -Literal) is semidet.
%
%   Statement is one event, negated or not, and says just what Literal does.

signed(Statement, Literal) :-
    signed(Statement, holds, Literal).

signed(not(Statement), Sign0, Literal) :-
    opposite(Sign0, Sign),
    signed(Statement, Sign, Literal).
signed(event(Verb, Args, Features), Sign0, Literal) :-
    inner_negation(event(Verb, Args, Features), Sign0, Event, Sign),
    with_sign(Sign, Event, Literal).

opposite(holds, fails).
opposite(fails, holds).

% A negation that sits on an argument: "nobody came", "became not visible". "Few came"
% denies that `much` of them did.
inner_negation(event(Verb, Args0, Features), Sign0, Event, Sign) :-
    (   member(_-Value, Args0),
        nonvar(Value),
        Value = entity(_, Determiner, _, _),
        ( Determiner == no ; Determiner == few )
    ->  opposite(Sign0, Sign),
        map_entities(within_no, event(Verb, Args0, Features), Event)
    ;   member(Key, [state, attribute]),
        selectchk(Key-State, Args0, Args),
        subsumes_term(not(_), State)
    ->  State = not(Denied),
        opposite(Sign0, Sign),
        Event = event(Verb, [Key-Denied|Args], Features)
    ;   Event = event(Verb, Args0, Features),
        Sign = Sign0
    ).

within_no(entity(Head, Old, Modifiers0, Text), entity(Head, New, Modifiers, Text)) :-
    (   memberchk(Old, [no, some])
    ->  New = any
    ;   Old == few
    ->  New = much
    ;   New = Old
    ),
    map_entities(within_no, event(Head, Modifiers0, []), event(_, Modifiers, _)).

with_sign(holds, Event, Event).
with_sign(fails, event(Verb, Args0, Features), not(event(Verb, Args, Features))) :-
    (   memberchk(voice-passive, Features)
    ->  Topic = object
    ;   Topic = subject
    ),
    maplist(under_negation(Topic), Args0, Args).

% An indefinite topic is one thing in the scene; any other indefinite is denied of all.
under_negation(Topic, Key-Value0, Key-Value) :-
    (   Key == Topic
    ->  map_entities(denied(topic), Value0, Value)
    ;   map_entities(denied(other), Value0, Value)
    ).

denied(Place, entity(Head, Old, Modifiers, Text), entity(Head, New, Modifiers, Text)) :-
    dual(Old, Place, New).

dual(a, topic, this).
dual(a, other, any).
dual(some, _, every).
dual(many, topic, every).
dual(most, _, every).

%!  unrestricted(+Statement, -Statements) is det.
%
%   Statements say what Statement does, with the relative clauses of its particular
%   things set apart: "a dog that barks ran" is "a dog ran" and "a dog barks".

unrestricted(event(Verb, Args0, Features), [event(Verb, Args, Features)|Clauses]) :-
    !,
    foldl(set_apart, Args0, Args, Clauses, []).
unrestricted(Statement, [Statement]).

set_apart(Key-Value0, Key-Value, Clauses0, Clauses) :-
    (   ( Value0 = coreferent(Entity0) -> Value = coreferent(Entity) ; Entity0 = Value0, Value = Entity ),
        Entity0 = entity(Head, Determiner, Modifiers0, Text),
        memberchk(Determiner, [a, any, some, this, the, name]),
        selectchk(clause-Clause0, Modifiers0, Modifiers)
    ->  Entity = entity(Head, Determiner, Modifiers, Text),
        map_entities(itself(Entity), Clause0, Clause),
        Clauses0 = [Clause|Clauses]
    ;   Value = Value0,
        Clauses0 = Clauses
    ).

itself(Entity, entity(_, self, _, _), Entity).

%!  specific(+Form, -Specific) is det.
%
%   Specific has `this` for each `a` in Form: once "a dog" is asserted it is a
%   particular dog, and a denial that follows is about that dog alone.

specific(Form, Specific) :-
    map_entities(specific_entity, Form, Specific).

specific_entity(entity(Head, a, Modifiers, Text), entity(Head, this, Modifiers, Text)).

% embeds(+KB, +Event, +Sign, -Word, -Inner, -InnerSign)
embeds(KB, Event, Sign, Word, Inner, InnerSign) :-
    Event = event(_, Args, _),
    member(Key-Inner, Args),
    main_event(Inner, event(_, _, Features)),
    (   memberchk(tense-_, Features)
    ->  Clause = finite
    ;   Clause = nonfinite
    ),
    (   is_preposition(Key)
    ->  Word = Key,
        Sign == holds,
        link_sign(KB, Event, Key, InnerSign)
    ;   Key == manner
    ->  Word = by,
        Sign == holds,
        InnerSign = holds
    ;   Key \== subject,
        embedding_word(Event, Word),
        fact(KB, signature(Word, Clause, Sign, InnerSign))
    ).

link_sign(KB, Event, Preposition, Sign) :-
    event_word(Event, Word),
    atomic_list_concat([Word, '_', Preposition], Phrasal),
    (   fact(KB, signature(Phrasal, nonfinite, holds, Sign0))
    ->  Sign = Sign0
    ;   fact(KB, signature(Preposition, link, holds, Sign))
    ).

%!  embedding_word(+Event, -Word) is det.
%
%   Word governs what Event embeds: its adjective ("is glad that"), or its verb.

embedding_word(Event, Word) :-
    Event = event(_, Args, _),
    (   member(_-State, Args),
        subsumes_term(quality(_, _), State),
        ( memberchk(state-State, Args) ; memberchk(attribute-State, Args) )
    ->  State = quality(Word, _)
    ;   event_word(Event, Word)
    ).

%!  denial_target(+Denied, -Target) is det.
%
%   An event contradicts not(Denied) if it covers Target. A particular thing in
%   Denied is matched by any description of the same thing.

denial_target(event(Verb, Args0, Features), Target) :-
    maplist(at_some_time, Args0, Args),
    map_entities(same_thing, event(Verb, Args, [polarity-denied|Features]), Target).

% What is not so throughout a time is not so at any moment in it.
at_some_time(Key-Value, Phrase) :-
    (   Key == throughout
    ->  Phrase = during-Value
    ;   Key == time,
        Value = entity(Head, _, Modifiers, Text),
        selectchk(quality-quality(every, _), Modifiers, Rest)
    ->  Phrase = during-entity(Head, the, Rest, Text)
    ;   Phrase = Key-Value
    ).

same_thing(Entity, coreferent(Entity)) :-
    Entity = entity(_, Determiner, _, _),
    memberchk(Determiner, [the, this, name, pronoun]).
