:- module(verbkb_ranker, [likeness/5]).

/** <module> The ranker, which scores the pairs that nothing proves

It compares what is left of each statement without the words that the other one shares, by
profiles that were distilled from the rules. Its score is never high enough for a claim.
*/

:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/logic').
:- use_module('../store/store').
:- use_module(calibration, [dot_product/3]).

:- set_prolog_flag(optimise, true).

most_words(4).

%!  likeness(+KB, +Given, +Asked, -Stated, -Features) is semidet.
%
%   Features describe the step from Stated, one of Given, to the first statement Asked.
%   They share a participant, or else Asked is a bare verb.

likeness(KB, Given, [Asked|_], Stated, Features) :-
    \+ fact(KB, option(without(distilled))),
    tokens(Asked, Body),
    closest(Given, Body, Stated, Head, Shared),
    ( Shared \== [] ; Asked = event(_, [], _) ),
    !,
    own_words(KB, Head, Body, Lost),
    own_words(KB, Body, Head, Gained),
    forall(member(Word-_, Gained), fact(KB, profile(Word, _, _, _))),
    \+ replaces_participant(KB, Head, Body),
    phrase(( alignment(Shared), operators(Head, Body), meaning(KB, Lost, Gained) ), Features),
    \+ ( Lost == [], Gained == [], memberchk(swapped-_, Features) ),
    \+ ( Gained == [], member(Slot-Other, Shared), are_rival_keys(KB, Slot, Other) ),
    \+ is_switched_off(KB, Lost, Gained).

% A folder in format 1 may have a score switched off, by an id such as `di-edge--have-advantage`.
is_switched_off(KB, Lost, Gained) :-
    maplist(joined, [Lost, Gained], [From, To]),
    atomic_list_concat(['di-', From, '--', To], Id),
    fact(KB, switched_off(Id)).

% Feeding the dog is no reason to think that one fed the cat.
replaces_participant(KB, Head, Body) :-
    memberchk(token(verb, Verb, root), Head),
    memberchk(token(verb, Verb, root), Body),
    \+ fact(KB, word_weight(Verb, _)),
    member(Slot, [subject, object]),
    memberchk(token(noun, Old, Slot), Head),
    memberchk(token(noun, New, Slot), Body),
    \+ memberchk(token(noun, New, _), Head),
    \+ memberchk(token(noun, Old, _), Body).

joined(Words, Joined) :-
    findall(Word, member(Word-_, Words), Plain),
    atomic_list_concat(Plain, -, Joined).

% A token is token(Kind, Word, Slot).
tokens(Statement, Tokens) :-
    phrase(tokens(Statement, root), Tokens).

tokens(event(Verb, Args, _), Slot) --> !, [token(verb, Verb, Slot)], argument_tokens(Args).
tokens(entity(Head, Determiner, Modifiers, _), Slot) -->
    !,
    (   { Determiner == variable }
    ->  []
    ;   [token(noun, Head, Slot)]
    ),
    argument_tokens(Modifiers).
tokens(quality(Word, _), Slot) --> !, [token(quality, Word, Slot)].
tokens(same([Literal|_]), Slot) --> !, tokens(Literal, Slot).
tokens(not(Form), Slot) --> !, [token(negation, [], Slot)], tokens(Form, Slot).
tokens(maybe(_, Form), Slot) --> !, [token(modal, [], Slot)], tokens(Form, Slot).
tokens(Group, Slot) -->
    (   { Group = and(Forms) ; Group = or(Forms) }
    ->  foldl(tokens_in(Slot), Forms)
    ;   []
    ).

tokens_in(Slot, Form) --> tokens(Form, Slot).

argument_tokens([]) --> [].
argument_tokens([Slot-Value|Args]) --> tokens(Value, Slot), argument_tokens(Args).

% Stated is the first statement with most of Body's nouns, and Shared has their slots.
closest(Statements, Body, Stated, Head, Shared) :-
    findall(Count-found(Statement, Tokens, Slots),
            ( member(Statement, Statements),
              tokens(Statement, Tokens),
              findall(From-To,
                      ( member(token(noun, Noun, From), Tokens),
                        memberchk(token(noun, Noun, To), Body)
                      ),
                      Slots),
              length(Slots, Count)
            ),
            Found),
    sort(1, @>=, Found, [_-found(Stated, Head, Shared)|_]).

% Words has Word-Weight for the words of Tokens that Others lacks.
own_words(KB, Tokens, Others, Words) :-
    findall(Word-Weight,
            ( member(token(_, Word, _), Tokens),
              Word \== [],
              \+ memberchk(token(_, Word, _), Others),
              ( fact(KB, word_weight(Word, Listed)) -> Weight = Listed ; Weight = 1 ),
              Weight > 0
            ),
            Repeated),
    list_to_set(Repeated, Words),
    length(Words, Count),
    most_words(Most),
    Count =< Most.

alignment(Shared) -->
    { length(Shared, Count),
      Participants is min(Count, 2)
    },
    [participants-Participants],
    flagged(same_subject, memberchk(subject-subject, Shared)),
    flagged(same_slots, forall(member(From-To, Shared), From == To)),
    flagged(swapped, ( \+ memberchk(subject-subject, Shared),
                       memberchk(subject-_, Shared),
                       memberchk(_-subject, Shared)
                     )).

operators(Head, Body) -->
    flagged(negated, ( memberchk(token(negation, _, _), Head)
                     ->  \+ memberchk(token(negation, _, _), Body)
                     ;   memberchk(token(negation, _, _), Body)
                     )),
    flagged(modal, memberchk(token(modal, _, _), Head)),
    flagged(embedded, ( memberchk(token(verb, Verb, root), Body),
                        memberchk(token(verb, Verb, complement), Head)
                      )).

:- meta_predicate flagged(+, 0, ?, ?).

flagged(Name, Test) -->
    (   { \+ Test }
    ->  []
    ;   [Name-1]
    ).

meaning(KB, Lost, Gained) -->
    side(KB, Lost, head(head_words, head_frequency, head_generality, head_vector), From),
    side(KB, Gained, body(body_words, body_frequency, body_generality, body_vector), To),
    flagged(nothing_new, Gained == []),
    (   { From \== [], To \== [] }
    ->  { dot_product(From, To, Likeness) },
        [likeness-Likeness]
    ;   []
    ).

side(KB, Words, Names, Unit) -->
    { Names =.. [_, Counted, Frequent, General, Placed],
      findall(p(Weight, Frequency, Generality, Vector),
              ( member(Word-Weight, Words), fact(KB, profile(Word, Frequency, Generality, Vector)) ),
              Profiles),
      length(Words, Count)
    },
    [Counted-Count],
    (   { Profiles \== [] }
    ->  { aggregate_all(min(F-4.5), member(p(_, F, _, _), Profiles), Rarest),
          aggregate_all(min(G), member(p(_, _, G, _), Profiles), Narrowest),
          foldl(added, Profiles, [], Sum),
          dot_product(Sum, Sum, Square),
          Scale is 1/sqrt(max(Square, 1)),
          scaled_sum(Sum, Scale, [], Unit)
        },
        [Frequent-Rarest, General-Narrowest, Placed-Unit]
    ;   { Unit = [] }
    ).

added(p(Weight, _, _, Vector), Sum0, Sum) :-
    scaled_sum(Vector, Weight, Sum0, Sum).

scaled_sum([], _, _, []).
scaled_sum([X|Xs], Scale, Sum0, [Y|Ys]) :-
    (   Sum0 = [Z|Zs]
    ->  Y is Z+Scale*X
    ;   Y is Scale*X,
        Zs = []
    ),
    scaled_sum(Xs, Scale, Zs, Ys).
