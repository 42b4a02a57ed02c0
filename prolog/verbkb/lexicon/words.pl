:- module(verbkb_words,
          [ word_counts/4,
            word_count/4,
            noun_sense/4,
            vocabulary/3,
            sense_word/2,
            sense_words/3
          ]).

/** <module> Words, their counts and their senses

A part of speech is one of `v`, `n`, `a` and `r`. The spelling rules are in
Python; these are the look-ups behind them.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- use_module('../store/store').

%!  word_counts(+KB, +Pos, +Lemmas, -Counts) is det.
%
%   Counts holds the word_count/4 of each of Lemmas, or -1 for an unknown one.

word_counts(KB, Pos, Lemmas, Counts) :-
    maplist(count_or_unknown(KB, Pos), Lemmas, Counts).

count_or_unknown(KB, Pos, Lemma, Count) :-
    (   word_count(KB, Pos, Lemma, Known)
    ->  Count = Known
    ;   Count = -1
    ).

%!  word_count(+KB, +Pos, +Lemma, -Count) is semidet.
%
%   Lemma is a known word, used about Count times in a million. A verb that only
%   rules introduce is known, though it has no senses.

word_count(KB, Pos, Lemma, Count) :-
    (   counted(Pos, KB, Lemma, Known)
    ->  Count = Known
    ;   has_sense(Pos, KB, Lemma)
    ->  Count = 0
    ).

counted(v, KB, Lemma, Count) :- fact(KB, verb_count(Lemma, Count)).
counted(v, KB, Lemma, 0) :- fact(KB, rule_verb(Lemma)).
counted(n, KB, Lemma, Count) :- fact(KB, noun_count(Lemma, Count)).
counted(a, KB, Lemma, Count) :- fact(KB, adjective(Lemma, Count)).
counted(r, KB, Lemma, Count) :- fact(KB, adverb(Lemma, Count)).

has_sense(v, KB, Lemma) :- fact(KB, verb_sense(Lemma, _, _)).
has_sense(n, KB, Lemma) :- noun_sense(KB, Lemma, _, _).

%!  noun_sense(+KB, ?Noun, ?Sense, -Prior) is nondet.
%
%   Sense is a sense of the common noun Noun. To keep the facts small, a noun
%   whose one sense is named after it ('sofa.n.01') has no noun_sense/3 fact.

noun_sense(KB, Noun, Sense, Prior) :-
    fact(KB, noun_sense(Noun, Sense, Prior)).
noun_sense(KB, Noun, Sense, 1.0) :-
    (   nonvar(Noun)
    ->  atom_concat(Noun, '.n.01', Sense),
        once(fact(KB, noun_hypernym(Sense, _)))
    ;   distinct(Sense, fact(KB, noun_hypernym(Sense, _))),
        atom_concat(Noun, '.n.01', Sense)
    ),
    \+ fact(KB, noun_sense(Noun, _, _)).

%!  vocabulary(+KB, +Pos, -Lemmas) is det.
%
%   Lemmas is the ordered set of the known words of a part of speech.

vocabulary(KB, Pos, Lemmas) :-
    findall(Lemma, ( counted(Pos, KB, Lemma, _) ; has_sense(Pos, KB, Lemma) ), All),
    sort(All, Lemmas).

%!  sense_word(+Sense, -Lemma) is semidet.
%
%   Lemma is the word that Sense is named after: `kill` for 'kill.v.01'.

sense_word(Sense, Lemma) :-
    sub_atom(Sense, Length, 3, 2, Infix),
    memberchk(Infix, ['.v.', '.n.']),
    !,
    sub_atom(Sense, 0, Length, _, Lemma).

%!  sense_words(+KB, +Sense, -Lemmas) is det.
%
%   Lemmas have the verb or noun Sense: first the one it is named after, and
%   then those that are likeliest to mean it.

sense_words(KB, Sense, Lemmas) :-
    findall(Prior-Lemma,
            (   sub_atom(Sense, _, _, _, '.n.')
            ->  fact(KB, noun_sense(Lemma, Sense, Prior))
            ;   fact(KB, verb_sense(Lemma, Sense, Prior))
            ),
            Found),
    sort(1, @>=, Found, Ranked),
    pairs_values(Ranked, Others),
    (   sense_word(Sense, Word),
        ( Others \== [] ; noun_sense(KB, Word, Sense, _) )
    ->  list_to_set([Word|Others], Lemmas)
    ;   Lemmas = Others
    ).
