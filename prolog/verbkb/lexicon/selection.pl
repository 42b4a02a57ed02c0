:- module(verbkb_selection,
          [ filler/2,
            filler_features/3,
            selection_odds/5,
            cue_odds/4
          ]).

/** <module> Selectional preferences: what makes one sense likelier than another

selects(Sense, Role, Rest, Features, Odds) is a mixture, with one number in the
list Odds for each feature. A feature is a noun sense, which stands for all its
kinds, a noun, the number of a cluster of nouns used alike, or one of `animate`,
`concrete` and `abstract`. Rest is the share that is left to any noun at all.
A sense with no such fact has the preferences of the sense `any`.

cues(Sense, Cues, Odds) names the prepositions and the kinds of clause
that come with a sense more often than with verbs in general.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../store/memo').
:- use_module('../store/store').
:- use_module(nouns).

:- set_prolog_flag(optimise, true).

%!  filler(+Value, -Filler) is det.
%
%   Filler is all that selection sees of an argument: noun(Noun), name(Name),
%   clause(Kind) or `unknown`.

filler(Value, Filler) :-
    (   nonvar(Value),
        informative(Value, Found)
    ->  Filler = Found
    ;   Filler = unknown
    ).

informative(entity(Word, Determiner, _, _), Head) :-
    Determiner \== variable,
    \+ ( atom(Word), memberchk(Word, [thing, it, they, this, that]) ),
    noun_head(entity(Word, Determiner, _, _), Head).
informative(event(_, _, Features), clause(Kind)) :-
    (   memberchk(tense-_, Features)
    ->  Kind = finite
    ;   memberchk(aspect-progressive, Features)
    ->  Kind = gerund
    ;   Kind = infinitive
    ).
informative(not(Form), Filler) :- filler(Form, Filler).
informative(maybe(_, _), clause(finite)).
informative(and([Form|_]), Filler) :- filler(Form, Filler).
informative(or([Form|_]), Filler) :- filler(Form, Filler).
informative(same(Forms), Filler) :- last(Forms, Form), filler(Form, Filler).
informative(typed(_, [Noun|_]), noun(Noun)).

%!  filler_features(+KB, +Filler, -Features) is det.
%
%   Features is a dict from each feature of Filler to the probability that it
%   has it, or `none` if nothing is known of Filler.

filler_features(_, unknown, none) :- !.
filler_features(_, clause(_), none) :- !.
filler_features(KB, Head, Features) :-
    memoised(KB, features(Head), Features, head_features(KB, Head, Features)).

head_features(KB, Head, Features) :-
    noun_classes(KB, Head, Classes),
    (   dict_pairs(Classes, _, [])
    ->  Features = none
    ;   findall(Feature-1.0, word_feature(KB, Head, Feature), Pairs),
        broad_shares(Classes, Broad),
        put_dict(Pairs, Classes, Worded),
        put_dict(Broad, Worded, Features)
    ).

broad_shares(Classes, [animate-Animate, concrete-Concrete, abstract-Abstract]) :-
    maplist(share(Classes),
            [ 'person.n.01', 'animal.n.01', 'social_group.n.01', 'people.n.01',
              'physical_entity.n.01'
            ],
            [Person, Animal, Group, People, Physical]),
    Animate is min(1, Person + Animal + Group + People),
    Concrete is max(0, Physical - Person),
    Abstract is max(0, 1 - Physical - 0.7 * (Group + People)).

share(Classes, Class, Share) :-
    (   get_dict(Class, Classes, Known)
    ->  Share = Known
    ;   Share = 0
    ).

word_feature(_, noun(Noun), Noun) :-
    \+ sub_atom(Noun, _, _, _, '.n.').
word_feature(KB, noun(Noun), Cluster) :-
    fact(KB, noun_clusters(Noun, Clusters)),
    member(Cluster, Clusters).

%!  selection_odds(+KB, +Sense, +Role, +Features, -Odds) is det.
%
%   A filler with Features is Odds times as likely in Role of Sense as anywhere.

selection_odds(_, _, _, none, 1.0) :- !.
selection_odds(KB, Sense, Role, Features, Odds) :-
    (   (   fact(KB, selects(Sense, Role, Rest, Preferred, Weights))
        ;   fact(KB, selects(any, Role, Rest, Preferred, Weights))
        )
    ->  add_odds(Preferred, Weights, Features, Rest, Odds)
    ;   Odds = 1.0
    ).

add_odds([], [], _, Odds, Odds).
add_odds([Feature|Preferred], [Weight|Weights], Features, Odds0, Odds) :-
    (   get_dict(Feature, Features, Share)
    ->  Odds1 is Odds0 + Share * Weight
    ;   Odds1 = Odds0
    ),
    add_odds(Preferred, Weights, Features, Odds1, Odds).

%!  cue_odds(+KB, +Sense, +Cue, -Odds) is det.
%
%   The preposition or kind of clause Cue is Odds times as likely with Sense
%   as with a sense that has no liking for it.

cue_odds(KB, Sense, Cue, Odds) :-
    (   fact(KB, cues(Sense, Cues, AllOdds)),
        nth0(Place, Cues, Cue)
    ->  nth0(Place, AllOdds, Odds)
    ;   Odds = 1.0
    ).
