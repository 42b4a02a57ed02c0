:- module(verbkb_entities,
          [ head_fits//3,
            determiner_fits/2,
            has_type//3,
            weighed//3
          ]).

/** <module> When one noun phrase answers to another, modifiers aside

The nonterminals here, and in matching.pl, describe the list of proof steps that
a match needs. An exact match needs none.
*/

:- use_module(library(lists)).
:- use_module('../lexicon/nouns').
:- use_module('../store/memo').
:- use_module('../store/store').

%!  weighed(+Claim, +Reason, +Probability)// is det.
%
%   A step with no supports.

weighed(Claim, Reason, Probability) -->
    [step(Claim, Reason, Probability, [])].

%!  determiner_fits(+Given, +Asked) is semidet.
%
%   What is said with the determiner Given also holds with Asked. Definite and
%   indefinite phrases are taken to describe one scene.

determiner_fits(Given, Asked) :-
    (   Given == Asked
    ->  true
    ;   strength(Given, Strong),
        strength(Asked, Weak),
        Strong >= Weak,
        Asked \== only
    ).

strength(omitted, 0).
strength(any, 0).
strength(a, 1).
strength(some, 1).
strength(this, 1).
strength(the, 1).
strength(only, 1).
strength(name, 1).
strength(pronoun, 1).
strength(variable, 1).
strength(many, 2).
strength(much, 2).
strength(most, 3).
strength(every, 4).

%!  head_fits(+KB, +Given, +Asked)// is semidet.
%
%   The head of the entity Given is that of Asked, or names a kind of it.

head_fits(_, entity(Head, _, _, _), entity(Head, _, _, _)) -->
    !.
head_fits(_, entity(Sense, _, _, Noun), entity(Noun, _, _, _)) -->
    { sub_atom(Sense, _, _, _, '.n.') },
    !.
head_fits(KB, Given, Asked) -->
    { Asked = entity(Name, name, _, _) },
    !,
    { Given = entity(Other, name, _, _),
      (   short_name(KB, Given, Name)
      ->  true
      ;   short_name(KB, Asked, Other)
      )
    },
    weighed(Asked, same_name(Given), 0.97).
head_fits(_, _, entity(thing, _, _, _)) -->
    !.
head_fits(KB, Given, entity(somebody, _, _, _)) -->
    !,
    has_type(KB, Given, [person, animal]).
head_fits(KB, Given, Asked) -->
    { Asked = entity(Noun, Determiner, _, _),
      Determiner \== pronoun,
      Determiner \== variable,
      is_kind(KB, Given, Noun, P)
    },
    weighed(Asked, kind_of(Given), P).

% Only people go by one part of their name: York is not New York.
short_name(KB, Entity, Short) :-
    Entity = entity(Long, _, _, _),
    atomic_list_concat([First, Second|Rest], '_', Long),
    ( last([Second|Rest], Short) ; Short = First ),
    kind_of(KB, Entity, 'person.n.01', P),
    P > 0.5,
    !.

is_kind(KB, Entity, Noun, P) :-
    Entity = entity(_, Determiner, _, _),
    Determiner \== omitted,
    Determiner \== variable,
    kind_of(KB, Entity, Noun, P),
    P >= 0.1.

%!  has_type(+KB, +Value, +Nouns)// is semidet.
%
%   Value may fill a place that takes only kinds of Nouns.

has_type(_, _, Nouns) -->
    { memberchk(thing, Nouns) },
    !.
has_type(KB, Entity, Nouns) -->
    { Entity = entity(Head, Determiner, _, _) },
    (   { memberchk(Head, Nouns) }
    ->  []
    ;   { memoised(KB, type(Head, Determiner, Nouns), Best-Type,
                   best_type(KB, Entity, Nouns, Best, Type)),
          Best > 0
        }
    ->  weighed(entity(Type, a, [], Type), has_type(Entity), Best)
    ;   { unknown_type(KB, Entity, Determiner, P),
          Nouns = [Type|_]
        },
        weighed(entity(Type, a, [], Type), assumed_type(Entity), P)
    ).

best_type(KB, Entity, Nouns, Best, Type) :-
    findall(P-Noun, ( member(Noun, Nouns), type_fits(KB, Entity, Noun, P) ), Fits),
    max_member(Best-Type, [0-none|Fits]).

type_fits(KB, Entity, Noun, P) :-
    (   is_kind(KB, Entity, Noun, P)
    ;   fact(KB, near_type(Noun, Other, Nearness)),
        is_kind(KB, Entity, Other, Kind),
        P is Nearness*Kind
    ).

% How likely something that is not known to be of a type is to be of it all the same.
unknown_type(_, _, omitted, 0.8) :- !.
unknown_type(_, _, variable, 0.8) :- !.
unknown_type(_, entity(thing, _, _, _), _, 0.7) :- !.
unknown_type(_, entity(it, _, _, _), _, 0.7) :- !.
unknown_type(_, _, name, 0.5) :- !.
unknown_type(KB, Entity, _, P) :-
    (   noun_senses(KB, Entity, [_|_])
    ->  P = 0.3
    ;   P = 0.7
    ).
