:- module(verbkb_monotonicity,
          [ is_bound_to_noun/2,
            counts_its_noun/2,
            limits_its_predicate/2,
            privative/3
          ]).

/** <module> Where a word cannot give way to a more general one

"A farmer sprinted" gives "a person ran". A word of the class `counting` or `relative` blocks
the first step, and one of the class `limiting` the second. Denials, "no" and "few" among them,
turn the steps round (logic.pl).
*/

:- use_module(library(lists)).
:- use_module('../lexicon/nouns', [kind_of/4]).
:- use_module(logic).

% Value is a phrase with the quantifier Word: its determiner or head, or the start of a modifier.
quantifier(quality(Word, _), Word).
quantifier(entity(Head, Determiner, Modifiers, _), Word) :-
    (   Word = Determiner
    ;   memberchk(of-_, Modifiers),
        Word = Head
    ;   member(_-Modifier, Modifiers),
        nonvar(Modifier),
        Modifier = quality(Whole, _),
        atomic_list_concat([Word|_], '_', Whole)
    ).

%!  counts_its_noun(+KB, +Entity) is semidet.
%
%   Entity is a share or an exact number of the things that its words describe.

counts_its_noun(KB, Entity) :-
    quantifier(Entity, Quantifier),
    word_class(KB, Quantifier, counting),
    !.

%!  is_bound_to_noun(+KB, +Entity) is semidet.
%
%   What Entity says is measured against its noun: a large mouse is no large animal.

is_bound_to_noun(KB, Entity) :-
    (   counts_its_noun(KB, Entity)
    ->  true
    ;   modifier_word(Entity, Word),
        word_class(KB, Word, relative)
    ->  true
    ).

%!  limits_its_predicate(+KB, +Event) is semidet.
%
%   Event says of some things that no others did it.

limits_its_predicate(KB, event(_, Args, _)) :-
    \+ memberchk(than-_, Args),         % "Weighs less than" counts nothing.
    member(_-Value, Args),
    nonvar(Value),
    quantifier(Value, Quantifier),
    word_class(KB, Quantifier, limiting),
    !.

%!  privative(+KB, +Entity, ?Word) is nondet.
%
%   With its modifier Word, Entity is not what its noun names: a fake gun, a stone lion.

privative(KB, Entity, Word) :-
    modifier_word(Entity, Word),
    (   word_class(KB, Word, privative)
    ->  true
    ;   word_class(KB, Word, material),
        kind_of(KB, Entity, 'organism.n.01', P),
        P > 0.5
    ).

modifier_word(entity(_, _, Modifiers, _), Word) :-
    member(Key-Modifier, Modifiers),
    memberchk(Key, [quality, compound]),
    nonvar(Modifier),
    ( Modifier = quality(Word, _) ; Modifier = entity(Word, _, _, _) ).
