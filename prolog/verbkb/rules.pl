:- module(verbkb_rules,
          [ stored_rule/3,
            linking_rule/4,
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
:- use_module(distilled).
:- use_module(forms).
:- use_module(store).

%!  stored_rule(+KB, ?Key, -Rule) is nondet.
%
%   Rule is stored under Key: the sense of its head, or one of event_keys/2.

stored_rule(KB, Key, Rule) :-
    visible_rule(KB, _, Key, _, Rule).

%!  linking_rule(+KB, +Keys, +BodyKeys, -Rule) is nondet.
%
%   Rule is a distilled rule from one of Keys to one of BodyKeys. Such rules are
%   too noisy to chain, so they only ever join a premise to a hypothesis.

linking_rule(KB, Keys, BodyKeys, Rule) :-
    Rule = rule(distilled, _, _, _, _, _),
    in_use(KB, Rule, distilled_between(KB, Keys, BodyKeys, Rule)).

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

visible_rule(KB, Source, Key, Back, Rule) :-
    Rule = rule(Source, Id, Head, Body, P, Score),
    source_fact(Source, Key, Id, Head, Body, P, Score, Back, Fact),
    in_use(KB, Rule, fact(KB, Fact)).

:- meta_predicate in_use(+, ?, 0).

in_use(KB, rule(Source, Id, _, _, _, _), Stored) :-
    \+ fact(KB, option(without(Source))),
    call(Stored),
    \+ fact(KB, switched_off(Id)).

source_fact(user,       K, I, H, B, P, S, R, user_rule(K, I, H, B, P, S, R)).
source_fact(definition, K, I, H, B, P, S, R, definition_rule(K, I, H, B, P, S, R)).
source_fact(wordnet,    K, I, H, B, P, S, R, wordnet_rule(K, I, H, B, P, S, R)).
source_fact(verbnet,    K, I, H, B, P, S, R, verbnet_rule(K, I, H, B, P, S, R)).
source_fact(written,    K, I, H, B, P, S, R, written_rule(K, I, H, B, P, S, R)).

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
