:- module(verbkb_rules,
          [ stored_rule/3,
            in_use/4,
            forward_rule/3,
            backward_rule/4,
            flat_body/2
          ]).

/** <module> The rules that a knowledge base uses

A rule is rule(Source, Id, Head, Body, Probability, Score). Sources that were
left out when loading, and rules that the user switched off, are not seen.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../store/store').
:- use_module(forms).

%!  stored_rule(+KB, ?Key, -Rule) is nondet.
%
%   Rule is stored under Key: the sense of its head, or one of event_keys/2.

stored_rule(KB, Key, Rule) :-
    visible_rule(KB, _, Key, _, Rule).

%!  forward_rule(+KB, +Key, -Rule) is nondet.
%
%   Chaining may apply Rule, which is stored under Key. A core verb's definition
%   is not expanded (Mostafazadeh and Allen 2015, section 4.2).

forward_rule(KB, Key, Rule) :-
    (   is_sense(Key)
    ->  member(Source, [user, wordnet, definition, verbnet]),
        \+ ( Source == definition, fact(KB, core_verb(Key)) )
    ;   member(Source, [user, written])
    ),
    visible_rule(KB, Source, Key, _, Rule).

%!  backward_rule(+KB, +Sense, +Word, -Rule) is nondet.
%
%   Rule is a definition of Sense that also runs backward, and Word is its root.

backward_rule(KB, Sense, Word, Rule) :-
    member(Source, [user, definition]),
    visible_rule(KB, Source, Sense, Word, Rule).

visible_rule(KB, Source, Key, Back, rule(Source, Id, Head, Body, P, Score)) :-
    source(Source),
    in_use(KB, Source, Id, stored(Source, KB, Key, Id, Head, Body, P, Score, Back)).

source(user).  source(definition).  source(wordnet).  source(verbnet).  source(written).

%!  in_use(+KB, +Source, ?Id, :Found) is nondet.
%
%   Found gives the Id of a rule from Source, and neither is switched off.

:- meta_predicate in_use(+, +, ?, 0).

in_use(KB, Source, Id, Found) :-
    \+ fact(KB, option(without(Source))),
    call(Found),
    \+ fact(KB, switched_off(Id)).

stored(user,       KB, K, I, H, B, P, S, R) :- fact(KB, user_rule(K, I, H, B, P, S, R)).
stored(definition, KB, K, I, H, B, P, S, R) :- fact(KB, definition_rule(K, I, H, B, P, S, R)).
stored(wordnet,    KB, K, I, H, B, P, S, R) :- fact(KB, wordnet_rule(K, I, H, B, P, S, R)).
stored(verbnet,    KB, K, I, H, B, P, S, R) :- fact(KB, verbnet_rule(K, I, H, B, P, S, R)).
stored(written,    KB, K, I, H, B, P, 1.0, []) :-
    fact(KB, written_rules(K, H, Bodies)),
    member(then(I, B, P), Bodies).

%!  flat_body(+Body, -Predicates) is det.
%
%   Predicates is Body as the paper writes it: root(Root), then any further
%   conjuncts, then `E = Event` for each event that is reified as an argument.

flat_body(Body, [root(Root)|Rest]) :-
    (   Body = and([First|Others])
    ->  true
    ;   First = Body,
        Others = []
    ),
    phrase(foldl(reified, [First|Others], [Root|Conjuncts]), Events),
    append(Conjuncts, Events, Rest).

reified(event(Verb, Args0, Features), event(Verb, Args, Features)) -->
    !,
    foldl(reified_argument, Args0, Args).
reified(Form, Form) -->
    [].

reified_argument(Key-Value, Key-Variable) -->
    { nonvar(Value),
      Value = event(_, _, _)
    },
    !,
    [Variable = Event],
    reified(Value, Event).
reified_argument(Argument, Argument) -->
    [].
