:- module(verbkb_matching,
          [ event_covers//3,
            argument_covered//4,
            phrase_of/3,
            steps_probability/3
          ]).

/** <module> When an event says all that another one does

covers//4 is the one matcher. Its target may be a hypothesis, a question or the
head of a rule; a variable in the target takes the value that it meets. A part
of a hypothesis that the premise lacks is `assumed`, at a probability so low
that the proof can rank a pair but never make a claim.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/qualities').
:- use_module('../lexicon/senses').
:- use_module('../store/store').
:- use_module(entities).
:- use_module(forms).
:- use_module(logic).
:- use_module(monotonicity).
:- use_module(omissions).

%!  steps_probability(+Steps, +P0, -P) is det.
%
%   P is P0 times the probabilities of Steps.

steps_probability([], P, P).
steps_probability([step(_, _, Factor, _)|Steps], P0, P) :-
    P1 is P0*Factor,
    steps_probability(Steps, P1, P).

%!  event_covers(+KB, +Given, +Asked)// is nondet.
%
%   The arguments of the event Given say all that those of Asked do.

event_covers(KB, Given, Asked) -->
    { Given = event(Verb, Args, _),
      Asked = event(_, AskedArgs, _),
      (   embedding_word(Given, Word),
          word_class(KB, Word, downward)
      ->  Direction = exact
      ;   Direction = upward
      )
    },
    arguments_cover(AskedArgs, KB, Direction, Args),
    left_out(KB, Verb, Args, AskedArgs).

arguments_cover([], _, _, _) -->
    [].
arguments_cover([Key-Asked|Rest], KB, Direction, Args) -->
    (   { Key == complement,
          Direction == exact
        }
    ->  { memberchk(complement-Given, Args) },
        covers(KB, Given, Asked, []),
        (   { ground(Asked) }
        ->  { phrase(covers(KB, Asked, Given, []), Steps),
              steps_probability(Steps, 1, P),
              P > 0.8
            }
        ;   []
        )
    ;   { Key == without }
    ->  { member(without-Given, Args) },
        value_covered(not(Asked), KB, not(Given), [])
    ;   argument_covered(KB, Args, Key, Asked)
    *-> []
    ;   loosely_covered(KB, Args, Key, Asked)
    ->  []
    ;   missing(Args, Key, Asked)
    ),
    arguments_cover(Rest, KB, Direction, Args).

%!  argument_covered(+KB, +Args, +Key, ?Asked)// is nondet.
%
%   One of Args says all that Key-Asked does.

argument_covered(KB, Args, Key, Asked) -->
    (   { member(Key-Given, Args) },
        covers(KB, Given, Asked, Args)
    *-> []
    ;   { phrase_of(Args, Other, Given),
          (   Other == Key
          ->  P = 0.95
          ;   fact(KB, preposition(Other, Key, P))
          )
        },
        covers(KB, Given, Asked, Args),
        weighed(Given, preposition(Other, Key), P)
    ).

%!  phrase_of(+Args, ?Key, -Value) is nondet.
%
%   The parser may hang a prepositional phrase on the verb, or on a noun or an adjective before it.

phrase_of(Args, Key, Value) :-
    member(Key-Value, Args).
phrase_of(Args, Key, Value) :-
    member(_-Owner, Args),
    ( Owner = entity(_, _, Modifiers, _) ; Owner = quality(_, Modifiers) ),
    member(Key-Value, Modifiers),
    is_preposition(Key).

% "Fought with y" is weak evidence for "fought y" and for "fought against y".
loosely_covered(KB, Args, Key, Asked) -->
    { is_complement_key(Key),
      phrase_of(Args, Other, Given),
      Other \== Key,
      is_complement_key(Other),
      \+ are_rival_keys(KB, Other, Key),
      \+ ( Key == object, memberchk(object-_, Args) ),
      ground(Asked)
    },
    covers(KB, Given, Asked, []),
    weighed(Given, loose(Other, Key), 0.25).

is_complement_key(Key) :-
    ( Key == object ; is_preposition(Key) ),
    !.

%   covers(+KB, +Given, ?Asked, +Around)// is nondet.
%
%   Around holds the arguments of the event that Given is an argument of.

covers(KB, Given, Asked, Around) -->
    (   { var(Asked) }
    ->  { Asked = Given }
    ;   { Given == Asked }
    ->  []
    ;   { group(Asked) }
    ->  group_covered(Asked, KB, Given, Around)
    ;   { group(Given) }
    ->  group_covers(Given, KB, Asked, Around)
    ;   { ground(Asked) }
    ->  ( value_covered(Asked, KB, Given, Around) -> [] )
    ;   value_covered(Asked, KB, Given, Around)
    ).

group(and(_)).
group(or(_)).
group(same(_)).

group_covered(and(Members), KB, Given, Around) -->
    !,
    foldl(covers_one(KB, Given, Around), Members).
group_covered(Group, KB, Given, Around) -->
    { arg(1, Group, Members) },
    (   { Given = or(Alternatives) }
    ->  foldl(one_covers(KB, Group, Around), Alternatives)
    ;   { member(Asked, Members) },
        covers(KB, Given, Asked, Around)
    ).

group_covers(or(Alternatives), KB, Asked, Around) -->
    !,
    (   { ground(Asked) },
        foldl(one_covers(KB, Asked, Around), Alternatives)
    ->  []
    ;   { member(Given, Alternatives) },
        covers(KB, Given, Asked, Around),
        weighed(Given, alternative, 0.4)
    ).
% A computer mouse is a mouse, but not all that a mouse is.
group_covers(same([entity(Head, _, Modifiers, _), Compound]), KB, Asked, Around) -->
    { memberchk(compound-_, Modifiers),
      Compound = entity(_, _, _, _),
      \+ ( subform(Asked, Part), nonvar(Part), Part = entity(Head, _, _, _) )
    },
    !,
    covers(KB, Compound, Asked, Around).
group_covers(Group, KB, Asked, Around) -->
    { arg(1, Group, Members),
      member(Given, Members)
    },
    covers(KB, Given, Asked, Around).

covers_one(KB, Given, Around, Asked) --> covers(KB, Given, Asked, Around).
one_covers(KB, Asked, Around, Given) --> covers(KB, Given, Asked, Around).

value_covered(typed(Value, Nouns), KB, Given, _) -->
    has_type(KB, Given, Nouns),
    { Value = Given }.
value_covered(wh(Answer, Description), KB, Given, Around) -->
    { Given = entity(_, Determiner, _, _),
      Determiner \== omitted
    },
    described(KB, Given, Description, Around),
    { Answer = Given }.
value_covered(coreferent(Asked), KB, Given, Around) -->
    { Given = entity(_, Determiner, _, _),
      \+ memberchk(Determiner, [any, omitted]),
      \+ is_another_share(Determiner, Asked),
      \+ is_another_participant(Given, Asked, Around)
    },
    (   surely(described(KB, Given, Asked, Around))
    ->  []
    ;   { Determiner \== a },
        surely(described(KB, Asked, Given, [])),
        weighed(Asked, same_thing(Given), 0.9)
    ).
value_covered(entity(thing, a, [], _), _, Given, _) -->
    { something(Given) },
    !.
value_covered(entity(Head, Determiner, Modifiers, Text), KB, Given, Around) -->
    { Asked = entity(Head, Determiner, Modifiers, Text),
      Given = entity(_, GivenDeterminer, _, _)
    },
    entity_covered(Determiner, GivenDeterminer, KB, Given, Asked, Around).
value_covered(quality(Lemma, Modifiers), KB, Given, Around) -->
    { Given = quality(GivenLemma, GivenModifiers) },
    (   { GivenLemma == Lemma }
    ->  []
    ;   { quality_implies(KB, GivenLemma, Lemma, P) }
    ->  weighed(quality(Lemma, []), quality(GivenLemma), P)
    ),
    (   { relative_degree(GivenModifiers, Degree),
          \+ memberchk(degree-_, Modifiers)
        }
    ->  weighed(Given, dropped(Degree), 0.5)
    ;   []
    ),
    foldl(modifier_covered(KB, GivenModifiers, Around), Modifiers).
value_covered(event(Verb, Args, Features), KB, Given, _) -->
    { Given = event(Other, _, _),
      (   Other == Verb
      ->  Worded = Given
      ;   is_sense(Other),
          once(sense_worded(KB, Given, Verb, Worded, _))
      )
    },
    event_covers(KB, Worded, event(Verb, Args, Features)).
value_covered(not(Asked), KB, not(Given), _) -->
    { ground(Asked) },
    surely(covers(KB, Asked, Given, [])).
value_covered(maybe(Word, Asked), KB, maybe(Word, Given), _) -->
    (   { Word == if }
    ->  value_covered(not(Asked), KB, not(Given), [])
    ;   covers(KB, Given, Asked, [])
    ).

% Where both Ann and "the person" take part, they are two.
is_another_participant(entity(Head, _, _, _), entity(Other, Determiner, _, _), Around) :-
    Head \== Other,
    memberchk(_-entity(Other, Determiner, _, _), Around).

% Most boys may have left while a boy, or two, did not.
is_another_share(Given, entity(_, Asked, Modifiers, _)) :-
    Asked == this,
    (   memberchk(Given, [most, many, much, some])
    ->  true
    ;   Given == this,
        member(number-quality(Number, _), Modifiers),
        Number \== plural
    ->  true
    ).

relative_degree(Modifiers, Degree) :-
    memberchk(degree-quality(Degree, _), Modifiers),
    memberchk(Degree, [more, less, least]).

:- meta_predicate surely(//, ?, ?).

% Match with nothing assumed.
surely(Match, Steps0, Steps) :-
    phrase(Match, Own),
    \+ memberchk(step(_, assumed(_), _, _), Own),
    append(Own, Steps, Steps0).

% What holds of every animal holds of every hen, and of the hens.
entity_covered(Determiner, Given, KB, GivenEntity, Asked, Around) -->
    (   { Determiner \== every,
          determiner_fits(Given, Determiner),
          ( is_bound_to_noun(KB, Asked) -> same_noun(KB, GivenEntity, Asked) ; true )
        },
        described(KB, GivenEntity, Asked, Around)
    *-> []
    ;   { ground(Asked),
          is_universal(GivenEntity, Determiner)
        },
        surely(described(KB, Asked, GivenEntity, []))
    ).

is_universal(entity(_, every, _, _), Asked) :-
    memberchk(Asked, [every, the, name, pronoun]).
is_universal(entity(_, the, Modifiers, _), every) :-
    memberchk(number-quality(plural, _), Modifiers).

% Given fits the noun and the modifiers of Asked, whatever their determiners. The same
% words, "her boss", need no antecedent in the hypothesis.
described(_, entity(Head, _, _, Text), entity(Head, _, Modifiers, Words), _) -->
    { memberchk(of-entity(_, pronoun, _, _), Modifiers),
      Text \== '',
      downcase_atom(Text, Same),
      downcase_atom(Words, Same)
    },
    !.
described(KB, Given, Asked, Around) -->
    { Given = entity(_, _, GivenModifiers, _),
      Asked = entity(_, _, Modifiers, _),
      \+ ( privative(KB, Given, Word), \+ privative(KB, Asked, Word) )
    },
    head_fits(KB, Given, Asked),
    foldl(modifier_covered(KB, [head-Given|GivenModifiers], Around), Modifiers).

% Asked says no less of its things than Given does, so the two pick out the same ones.
same_noun(KB, Given, Asked) :-
    (   counts_its_noun(KB, Asked)
    ->  phrase(surely(described(KB, Asked, Given, [])), _)
    ;   phrase(head_fits(KB, Asked, Given), _)
    ),
    !.

modifier_covered(KB, Modifiers, Around, Key-Asked) -->
    (   { member(Key-Given, Modifiers) },
        covers(KB, Given, Asked, [])
    *-> []
    ;   { is_preposition(Key),
          append(Modifiers, Around, Phrases)
        },
        argument_covered(KB, Phrases, Key, Asked)
    *-> []
    ;   { ground(Asked) },
        modifier_implied(Key, Asked, Modifiers, Around)
    ).

modifier_implied(number, quality(Number, _), Modifiers, _) -->
    { memberchk(Number, [plural, '1']) },
    !,
    (   { Number == plural,
          \+ memberchk(number-_, Modifiers)
        }
    ->  weighed(quality(plural, []), understood(number), 0.75)
    ;   []
    ).
modifier_implied(Key, Asked, Modifiers, _) -->
    { memberchk(Key, [compound, quality, of]),
      Asked =.. [_, Word|_],
      atom(Word),
      (   member(Other-Given, Modifiers),
          memberchk(Other, [compound, quality, of]),
          Other \== Key,
          arg(1, Given, Word)
      ;   memberchk(head-entity(Head, _, _, _), Modifiers),
          atomic_list_concat(Words, '_', Head),
          append(_, [Word, _|_], Words)
      )
    },
    !,
    weighed(Asked, understood(Key), 0.9).
modifier_implied(of, Asked, Modifiers, Around) -->
    { \+ memberchk(of-_, Modifiers),
      memberchk(head-entity(_, a, _, _), Modifiers),
      memberchk(subject-entity(Head, _, _, _), Around),
      Asked = entity(Head, _, _, _)
    },
    !,
    weighed(Asked, understood(of), 0.9).
modifier_implied(Key, Asked, _, _) -->
    weighed(Asked, assumed(Key), 0.1).
