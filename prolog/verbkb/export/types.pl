:- module(verbkb_export_types, [hierarchy/3]).

/** <module> The part of the hierarchy of nouns that an export's guards need */

:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../lexicon/nouns').
:- use_module('../lexicon/words', [sense_word/2, vocabulary/3]).
:- use_module('../store/store').

% The least weight of the senses by which a noun meets a guard.
surely(0.9).

%!  hierarchy(+KB, +Guards, -Hierarchy) is det.
%
%   Hierarchy is Senses-Links. Senses has Sense-Nouns for each sense that some of the nouns Guards
%   stand for. Links has Sense-Kinds: the nouns, names and other such senses that are its nearest kinds.

hierarchy(KB, Guards, Senses-Links) :-
    findall(Sense-Guard, ( member(Guard, Guards), guard_sense(KB, Guard, Sense) ), Pairs),
    grouped(Pairs, Senses),
    dict_pairs(Needed, guards, Senses),
    vocabulary(KB, n, Common),
    findall(Name, ( fact(KB, first_name(Name, _)) ; fact(KB, name_sense(Name, _, _)) ), Words, Common),
    findall(Above-Kind,
            (   (   member(Kind, Words),
                    sure_sense(KB, Kind, 1, Sense)
                ;   member(Kind-_, Senses),
                    fact(KB, noun_hypernym(Kind, Sense))
                ),
                nearest(KB, Needed, Sense, Above)
            ),
            Found),
    grouped(Found, Links).

grouped(Pairs, Groups) :-
    sort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups).

guard_sense(KB, Guard, Sense) :-
    ( Noun-Nearness = Guard-1 ; fact(KB, near_type(Guard, Noun, Nearness)) ),
    sure_sense(KB, Noun, Nearness, Sense).

sure_sense(KB, Noun, Nearness, Sense) :-
    everyday_senses(KB, noun(Noun), Senses),
    member(Sense-Weight, Senses),
    sense_word(Sense, _),
    surely(Least),
    Nearness*Weight >= Least.

nearest(KB, Needed, Sense, Above) :-
    (   get_dict(Sense, Needed, _)
    ->  Above = Sense
    ;   fact(KB, noun_hypernym(Sense, Parent)),
        nearest(KB, Needed, Parent, Above)
    ).
