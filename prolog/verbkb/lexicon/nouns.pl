:- module(verbkb_nouns,
          [ noun_senses/3,
            word_senses/3,
            kind_of/4,
            kind_depth/4,
            everyday_senses/3,
            noun_excludes/4,
            noun_classes/3,
            noun_head/2
          ]).
:- reexport(words, [noun_sense/4]).

/** <module> Nouns and names: their senses and what they are kinds of

An Entity here is an entity/4 term, or an atom that is a noun, a name or a
noun sense. A noun is a kind of something only through its everyday senses,
so a dog is not a person.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../store/memo').
:- use_module('../store/store').

%!  noun_head(+Entity, -Head) is semidet.
%
%   Head is name(Name) or noun(Noun): all that an entity's senses depend on.

noun_head(Entity, Head) :-
    (   atom(Entity)
    ->  Head = noun(Entity)
    ;   nonvar(Entity),
        Entity = entity(Word, Determiner, _, _),
        atom(Word),
        (   Determiner == name
        ->  Head = name(Word)
        ;   Head = noun(Word)
        )
    ).

%!  noun_senses(+KB, +Entity, -Pairs) is det.
%
%   Pairs holds Sense-Prior, likeliest first, and is empty for an unknown noun.
%   For a name, a sense is what it names: Vienna is 'national_capital.n.01'.

noun_senses(KB, Entity, Pairs) :-
    (   noun_head(Entity, Head)
    ->  head_senses(KB, Head, Pairs)
    ;   Pairs = []
    ).

%!  word_senses(+KB, +Word, -Pairs) is det.
%
%   Like noun_senses/3, but only for a noun or a name that is known as a whole.

word_senses(KB, Word, Pairs) :-
    (   ( common_senses(KB, Word, Found) ; known_name(KB, Word, Found) ),
        Found \== []
    ->  sort(2, @>=, Found, Pairs)
    ;   Pairs = []
    ).

head_senses(KB, Head, Pairs) :-
    (   reading(Head, KB, Found),
        Found \== []
    ->  sort(2, @>=, Found, Pairs)
    ;   Pairs = []
    ).

% The ways to find a head's senses, in order of preference.
reading(noun(Sense), _, [Sense-1.0]) :-
    sub_atom(Sense, _, _, 2, '.n.').
reading(noun(Pronoun), KB, [Sense-1.0]) :-
    fact(KB, pronoun_sense(Pronoun, Sense)).
reading(noun(Name), KB, Pairs) :-
    fact(KB, capitalised(Name, Share)),
    Share > 0.6,
    known_name(KB, Name, Pairs).
reading(noun(Noun), KB, Pairs) :-
    Noun \== it,
    common_senses(KB, Noun, Pairs).
reading(noun(Name), KB, Pairs) :-
    known_name(KB, Name, Pairs).
reading(noun(Compound), KB, Pairs) :-
    first_and_last(Compound, _, Last),
    head_senses(KB, noun(Last), Pairs).
reading(name(Name), KB, Pairs) :-
    known_name(KB, Name, Pairs).
reading(name(Name), KB, [Sense-1.0]) :-
    first_and_last(Name, First, _),
    first_name_sense(KB, First, Sense).
reading(name(Name), KB, ['person.n.01'-0.5, Sense-0.5]) :-
    (   first_and_last(Name, _, Noun)
    ->  true
    ;   Noun = Name
    ),
    head_senses(KB, noun(Noun), [Sense-_|_]),
    Sense \== 'person.n.01'.
reading(name(_), _, ['person.n.01'-1.0]).

common_senses(KB, Noun, Pairs) :-
    findall(Sense-Prior, noun_sense(KB, Noun, Sense, Prior), Pairs).

known_name(KB, Name, Pairs) :-
    findall(Sense-Prior, fact(KB, name_sense(Name, Sense, Prior)), Named),
    (   first_name_sense(KB, Name, Person)
    ->  (   selectchk('person.n.01'-Share, Named, Others)
        ->  Pairs = [Person-Share|Others]
        ;   Pairs = [Person-1.0]
        )
    ;   Pairs = Named
    ).

first_name_sense(KB, Name, Sense) :-
    fact(KB, first_name(Name, Gender)),
    gender_sense(Gender, Sense).

gender_sense(male, 'male.n.02').
gender_sense(female, 'female.n.02').
gender_sense(either, 'person.n.01').

first_and_last(Words, First, Last) :-
    atomic_list_concat([First, Second|Rest], '_', Words),
    last([Second|Rest], Last).

%!  kind_of(+KB, +Entity, +Noun, -P) is semidet.
%
%   Entity is a Noun, which is a lemma or a sense. P is 1 if that holds in the
%   usual senses of both, and less if it takes a less usual one.

kind_of(KB, Entity, Noun, P) :-
    noun_head(Entity, Head),
    (   arg(1, Head, Noun)
    ->  P = 1.0
    ;   memoised(KB, kind_of(Head, Noun), Best, best_kind(KB, Head, Noun, Best)),
        Best > 0,
        P = Best
    ).

best_kind(KB, Head, Noun, Best) :-
    everyday_kinds(KB, Head, Kinds),
    everyday_senses(KB, noun(Noun), Senses),
    findall(P,
            ( \+ is_named(KB, Noun),
              member(Sense-Asked, Senses),
              get_dict(Sense, Kinds, Given),
              P is Asked * Given
            ),
            Ps),
    max_list([0|Ps], Best).

%!  kind_depth(+KB, +Entity, +Noun, -Depth) is semidet.
%
%   Entity is a Noun, in a sense that is a kind of Depth others.

kind_depth(KB, Entity, Noun, Depth) :-
    noun_head(Entity, Head),
    everyday_kinds(KB, Head, Kinds),
    everyday_senses(KB, noun(Noun), Senses),
    member(Sense-_, Senses),
    get_dict(Sense, Kinds, _),
    !,
    ancestors(KB, Sense, Ancestors),
    length(Ancestors, Depth).

% Ann is not a kind of Mary, though each stands for a female person.
is_named(KB, Noun) :-
    head_senses(KB, noun(Noun), [Sense-_|_]),
    Sense \== Noun,
    \+ noun_sense(KB, Noun, Sense, _),
    \+ memberchk(Noun, [who, someone, somebody]).

%!  everyday_senses(+KB, +Head, -Weighted) is det.
%
%   A sense half as likely as the likeliest has full weight, and one a fifth as likely has none.
%   The thing that a noun usually names counts too: spinach is food before it is a plant.

everyday_senses(KB, Head, Weighted) :-
    head_senses(KB, Head, Pairs),
    findall(Sense-Weight,
            (   Pairs = [_-Best|_],
                member(Sense-Prior, Pairs),
                is_everyday(Pairs, Sense-Prior),
                Weight is min(1.0, 2 * Prior / Best)
            ;   Head = noun(Noun),
                fact(KB, everyday_noun(Noun, [Sense|_])),
                Weight = 0.95
            ),
            Weighted).

is_everyday([_-Best|_], _-Prior) :-
    Prior > Best / 5.

everyday_kinds(KB, Head, Kinds) :-
    memoised(KB, kinds(Head), Kinds,
             ( everyday_senses(KB, Head, Senses),
               classes(KB, Senses, max_list, Kinds)
             )).

%!  noun_classes(+KB, +Head, -Classes) is det.
%
%   Classes is a dict from each noun sense to the probability that Head, as
%   noun_head/2 gives it, is a kind of that sense in its everyday senses.

noun_classes(KB, Head, Classes) :-
    head_senses(KB, Head, All),
    include(is_everyday(All), All, Everyday),
    pairs_values(Everyday, Priors),
    sum_list(Priors, Total),
    findall(Sense-Share, ( member(Sense-Prior, Everyday), Share is Prior / Total ), Senses),
    classes(KB, Senses, sum_list, Classes).

classes(KB, Senses, Combine, Classes) :-
    findall(Class-Weight,
            ( member(Sense-Weight, Senses),
              ancestors(KB, Sense, Ancestors),
              member(Class, Ancestors)
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(combined(Combine), Groups, Combined),
    dict_pairs(Classes, classes, Combined).

combined(Combine, Class-Weights, Class-Weight) :-
    call(Combine, Weights, Weight).

ancestors(KB, Sense, Ancestors) :-
    findall(Ancestor, ancestor(KB, Sense, Ancestor), All),
    sort(All, Ancestors).

ancestor(_, Sense, Sense).
ancestor(KB, Sense, Ancestor) :-
    fact(KB, noun_hypernym(Sense, Parent)),
    ancestor(KB, Parent, Ancestor).

%!  noun_excludes(+KB, +Noun, +Other, -P) is semidet.
%
%   Nothing is both a Noun and an Other, whichever everyday senses they have.

noun_excludes(KB, Noun, Other, 0.9) :-
    noun_head(Noun, Head),
    noun_head(Other, OtherHead),
    everyday_senses(KB, Head, [First|Senses]),
    everyday_senses(KB, OtherHead, [OtherFirst|Others]),
    forall(( member(Sense-_, [First|Senses]),
             member(OtherSense-_, [OtherFirst|Others])
           ),
           disjoint(KB, Sense, OtherSense)).

disjoint(KB, Sense, Other) :-
    ancestors(KB, Sense, Classes),
    ancestors(KB, Other, OtherClasses),
    member(Class, Classes),
    fact(KB, disjoint_noun(Class, Set)),
    \+ memberchk(Class, OtherClasses),
    fact(KB, disjoint_noun(OtherClass, Set)),
    memberchk(OtherClass, OtherClasses),
    \+ memberchk(OtherClass, Classes),
    !.
