:- module(verbkb_names,
          [ named_things/3,
            known_name/2,
            is_whole_name/3,
            listed_name/2,
            shipped_thing/5,
            spelling/2,
            name_things/4,
            whole_things/4,
            bearers/3
          ]).

/** <module> From nouns and names to physical things

A homonym ("bat", "crane") names several things, the everyday one first. Plurals
and compounds that WordNet lacks are understood.
*/

:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module('../lexicon/letters').
:- use_module('../lexicon/nouns').
:- use_module('../store/memo').
:- use_module('../store/store').
:- use_module(things).

% How much of a noun's use must be physical. A noun that is asked about on its own is meant
% physically if it can be; in a sentence it may well not be.
least_share(alone, 0.08).
least_share(sentence, 0.3).

% A factor on a sense's prior. WordNet lists the tree before its fruit, and the storm before the duster.
tangibility(alone, person, 0.5).
tangibility(_, plant, 0.3).
tangibility(_, force, 0.2).
tangibility(_, place, 0.6).
tangibility(_, material, 0.7).

%!  listed_name(+KB, -Name) is nondet.
%
%   Name is one of the user's own things, or an everyday noun.

listed_name(KB, Name) :-
    distinct(Name, ( fact(KB, user_thing(Name, _)) ; fact(KB, everyday_noun(Name, _)) )).

%!  named_things(+KB, +Text, -Things) is det.
%
%   Things are those that the noun, sense or name Text may mean, and [] if it
%   means nothing physical.

named_things(KB, Text, Things) :-
    spelling(Text, Name),
    memoised(KB, named_things(Name), Things, name_things(KB, alone, Name, Things)).

%!  known_name(+KB, +Text) is semidet.
%
%   Text is a noun, sense or name that KB knows, whether or not it is physical.

known_name(KB, Text) :-
    spelling(Text, Name),
    once(( whole_things(KB, alone, Name, _) ; compound_things(KB, alone, Name, _) )).

%!  is_whole_name(+KB, +Text, -True) is semidet.
%
%   KB knows Text as it stands, and not merely as a compound of its last words.

is_whole_name(KB, Text, true) :-
    spelling(Text, Name),
    whole_things(KB, alone, Name, _).

%!  shipped_thing(+KB, +Text, +Kind, -KindName, -Thing) is semidet.
%
%   Thing is what Text means whatever the user has stated: a single object if
%   Kind is not [], a thing in the dictionary, or else a new noun.

shipped_thing(KB, Text, Kind, KindName, Thing) :-
    spelling(Text, Name),
    (   Kind \== []
    ->  spelling(Kind, KindName),
        plain_thing(KB, KindName, Whole),
        like(Name, Whole, Thing)
    ;   KindName = [],
        new_thing(KB, Name, Thing)
    ).

new_thing(KB, Name, Thing) :-
    (   plain_thing(KB, Name, Known)
    ->  Thing = Known
    ;   Thing = thing(Name, none, [object], [])
    ).

plain_thing(KB, Name, Thing) :-
    (   dictionary_things(KB, alone, Name, Things)
    ->  true
    ;   compound_things(KB, alone, Name, Things)
    ),
    Things = [Thing|_].

%!  spelling(+Text, -Name) is det.
%
%   Name is Text folded/2, with `_` between its words and no article.

spelling(Text, Name) :-
    folded(Text, Lower),
    split_string(Lower, " _\t", " _\t", Parts),
    exclude(==(""), Parts, Words0),
    (   Words0 = [Article|Words],
        Words \== [],
        memberchk(Article, ["a", "an", "the"])
    ->  true
    ;   Words = Words0
    ),
    atomic_list_concat(Words, '_', Name).

%!  name_things(+KB, +Use, +Name, -Things) is det.
%
%   Like named_things/3, for a Name used `alone` or in a `sentence`.

name_things(KB, Use, Name, Things) :-
    (   whole_things(KB, Use, Name, Found)
    ->  Things = Found
    ;   compound_things(KB, Use, Name, Found)
    ->  Things = Found
    ;   Things = []
    ).

%!  whole_things(+KB, +Use, +Name, -Things) is semidet.
%
%   Like name_things/4, but fails unless Name is known as a whole.

whole_things(KB, Use, Name, Things) :-
    (   variant(KB, Name, Own),
        fact(KB, user_thing(Own, Kind)),
        \+ Kind == []
    ->  plain_thing(KB, Kind, Whole),
        like(Own, Whole, Thing),
        Things = [Thing]
    ;   dictionary_things(KB, Use, Name, Found),
        ( Found \== [] ; \+ fact(KB, user_thing(Name, _)) )
    ->  Things = Found
    ;   variant(KB, Name, Own),
        fact(KB, user_thing(Own, _))
    ->  new_thing(KB, Own, Thing),
        Things = [Thing]
    ).

dictionary_things(KB, Use, Name, Things) :-
    once(entry(KB, Use, Name, Entry)),
    (   Entry = borne(Bearer, Nouns)
    ->  maplist(noun_thing(KB), Nouns, Kinds),
        maplist(like(Bearer), Kinds, Things)
    ;   maplist(noun_thing(KB), Entry, Things)
    ).

% The ways to find a name's nouns, in order: as an anchor, a sense, a pronoun, a word of the
% lexicon, and a word too rare for that. A personal name is borne(Name, Nouns).
entry(KB, Use, Name, Nouns) :-
    variant(KB, Name, Lemma),
    fact(KB, everyday_noun(Lemma, Anchors)),
    (   Use == sentence,
        fact(KB, mostly_abstract(Lemma))
    ->  Nouns = []
    ;   Nouns = Anchors
    ).
entry(KB, _, Sense, Nouns) :-
    (   fact(KB, physical_noun(Sense, _, _, _))
    ->  Nouns = [Sense]
    ;   fact(KB, noun_hypernym(Sense, _)),
        Nouns = []
    ).
entry(KB, Use, Pronoun, Nouns) :-
    fact(KB, pronoun_sense(Pronoun, Sense)),
    physical_senses(KB, Use, [Sense-1.0], Nouns).
entry(KB, Use, Name, Entry) :-
    variant(KB, Name, Lemma),
    word_senses(KB, Lemma, [Common-_|_]),
    noun_senses(KB, Lemma, Senses),
    physical_senses(KB, Use, Senses, Nouns),
    (   Senses = [First-_|_],
        noun_sense(KB, Lemma, First, _)
    ->  Entry = Nouns
    ;   kind_of(KB, Common, 'time_period.n.01', _)
    ->  Entry = []
    ;   Entry = borne(Lemma, Nouns)
    ).
entry(KB, _, Name, [Sense]) :-
    variant(KB, Name, Lemma),
    atom_concat(Lemma, '.n.01', Sense),
    fact(KB, physical_noun(Sense, _, _, _)).

noun_thing(KB, Noun, thing(Noun, noun(Noun), Traits, [])) :-
    once(fact(KB, physical_noun(Noun, Traits, _, _))).

% That "justice" can be a judge does not make it physical: a person counts only as the first sense.
physical_senses(KB, Use, Senses, Nouns) :-
    Senses = [First-_|_],
    findall(sense(Score, Sense),
            ( member(Sense-Prior, Senses),
              fact(KB, physical_noun(Sense, [Kind|Traits], _, _)),
              ( Kind \== person -> true ; Sense == First ),
              once(( tangibility(Use, Trait, Factor), memberchk(Trait, [Kind|Traits]) ; Factor = 1 )),
              Score is Prior*Factor
            ),
            Physical),
    aggregate_all(sum(Score), member(sense(Score, _), Physical), Share),
    least_share(Use, Least),
    (   ( Share >= Least ; memberchk(sense(_, First), Physical) )
    ->  sort(1, @>=, Physical, [sense(_, Noun)|_]),
        Nouns = [Noun]
    ;   Nouns = []
    ).

% The name itself, its singular, and each of those spelt open or closed ("tea bag", "teabag").
variant(_, Name, Variant) :-
    numbered(Name),
    !,
    Variant = Name.
variant(KB, Name, Variant) :-
    (   singular(KB, Name, Singular),
        ( Variant = Singular ; fact(KB, closed_compound(Singular, Variant)) )
    ;   singular(KB, Name, Singular),
        atomic_list_concat(Parts, '-', Singular),
        atomic_list_concat(Parts, '_', Open),
        atomic_list_concat(Words, '_', Open),
        Words = [_, _|_],
        member(Joint, ['_', '', '-']),
        atomic_list_concat(Words, Joint, Variant)
    ).

numbered(Name) :-
    sub_atom(Name, _, 1, 0, Last),
    char_type(Last, digit).

singular(_, Name, Name).
singular(KB, Name, Singular) :-
    fact(KB, noun_form(Name, Singular, plural)).
singular(_, Name, Singular) :-
    \+ sub_atom(Name, _, _, 0, ss),
    member(Ending-Restored, [s-'', es-'', ies-y, ves-fe, ves-f, men-man]),
    atom_concat(Stem, Ending, Name),
    atom_concat(Stem, Restored, Singular).

% "Beach ball" is a kind of ball, and "steel cable" is a cable changed by "steel".
% A "swing set" is a set of swings. "Crate 7" names one object, and is no kind of seven.
compound_things(_, _, Name, _) :-
    numbered(Name),
    !,
    fail.
compound_things(KB, _, Name, Things) :-
    atomic_list_concat(Words, '_', Name),
    append([First|Before], [of|After], Words),
    !,
    atomic_list_concat([First|Before], '_', Portion),
    atomic_list_concat(After, '_', Stuff),
    findall(Whole, plain_thing(KB, Portion, Whole), Wholes),
    findall(Content, plain_thing(KB, Stuff, Content), Contents),
    once(( singular(KB, Portion, Head), portion(KB, Head, Contents, Found) ; Found = Wholes )),
    maplist(like(Name), Found, Things).
compound_things(KB, Use, Name, Things) :-
    split(KB, Name, Words, Head),
    atomic_list_concat(Words, '_', Front),
    (   atomic_list_concat([Front, '_', Head], Open),
        Open \== Name,
        dictionary_things(KB, Use, Open, Found)
    ->  Things = Found
    ;   dictionary_things(KB, Use, Head, []),
        dictionary_things(KB, Use, Front, Members),
        portion(KB, Head, Members, Found)
    ->  maplist(like(Name), Found, Things)
    ;   dictionary_things(KB, Use, Head, Wholes)
    ->  once(( singular(KB, Head, Lemma), word_senses(KB, Lemma, [_|_]) ; Lemma = Head )),
        atomic_list_concat([Front, '_', Lemma], Key),
        maplist(compound(KB, Key, Words), Wholes, Things)
    ),
    !.

compound(KB, Key, Words, Whole, Thing) :-
    foldl(modified(KB), Words, Whole, Modified),
    like(Key, Modified, Thing).

% The longest head first. A closed compound needs everyday or long words, or it may be a misspelling.
split(_, Name, [First|Before], Head) :-
    atomic_list_concat(Words, '_', Name),
    append([First|Before], [Next|After], Words),
    atomic_list_concat([Next|After], '_', Head).
split(KB, Name, [Front], Head) :-
    atom_length(Name, Length),
    Length =< 30,
    \+ sub_atom(Name, _, _, _, '_'),
    atom_concat(Front, Head, Name),
    common_word(KB, Front),
    once(( common_word(KB, Head) ; long_noun(KB, Head) )).

long_noun(KB, Word) :-
    atom_length(Word, Length),
    Length >= 6,
    singular(KB, Word, Lemma),
    word_senses(KB, Lemma, [_|_]).

common_word(KB, Word) :-
    atom_length(Word, Length),
    Length >= 3,
    once(( singular(KB, Word, Lemma),
           ( fact(KB, everyday_noun(Lemma, _)) ; fact(KB, noun_count(Lemma, Count)), Count >= 5 )
         )).

%!  bearers(+KB, +Name, -Things) is det.
%
%   Things bear the proper Name: "Tom" is a person, and "Ohio" nothing that one could carry.

bearers(KB, Name, Things) :-
    noun_senses(KB, entity(Name, name, [], Name), [Sense-_|_]),
    physical_senses(KB, sentence, [Sense-1.0], Nouns),
    maplist(noun_thing(KB), Nouns, Kinds),
    maplist(like(Name), Kinds, Things).
