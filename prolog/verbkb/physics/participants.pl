:- module(verbkb_participants,
          [ things/3,
            may_be_physical/2
          ]).

/** <module> From the participants of an event to physical things
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../store/memo').
:- use_module('../store/store').
:- use_module(names).
:- use_module(things).

%!  may_be_physical(+KB, +Value) is semidet.
%
%   Value is a physical thing, or nothing is known against it.

may_be_physical(KB, Value) :-
    (   things(KB, Value, [_|_])
    ->  true
    ;   unspecified(Value)
    ->  true
    ;   Value = entity(Head, Determiner, _, _),
        Determiner \== name,
        \+ known_name(KB, Head)
    ).

unspecified(entity(Head, Determiner, _, _)) :-
    (   memberchk(Determiner, [variable, omitted])
    ->  true
    ;   memberchk(Head, [it, thing, this, that, x, y, z])
    ).

%!  things(+KB, +Value, -Things) is det.
%
%   Things are those that Value, an argument of an event or an atom, may mean.

things(KB, Value, Things) :-
    (   atomic(Value)
    ->  named_things(KB, Value, Things)
    ;   ground(Value)
    ->  memoised(KB, things(Value), Things, once(( value_things(Value, KB, Things) ; Things = [] )))
    ;   Things = []
    ).

value_things(entity(Head, Determiner, Modifiers, Text), KB, Things) :-
    \+ unspecified(entity(Head, Determiner, Modifiers, Text)),
    (   spelling(Text, Name),
        fact(KB, user_thing(Name, _))
    ->  named_things(KB, Name, Things)
    ;   Determiner == name,
        \+ fact(KB, user_thing(Head, _))
    ->  bearers(KB, Head, Things)
    ;   amount(KB, Modifiers, Effect, Others)
    ->  value_things(entity(Head, Determiner, Others, ''), KB, Plain),
        maplist(affected([Effect]), Plain, Things)
    ;   head_things(KB, Head, Modifiers, Bare, Rest),
        foldl(modifier(KB), Rest, Bare, Things)
    ).
value_things(same([Literal|Others]), KB, Things) :-
    (   Literal = entity(Head, _, _, _),
        fact(KB, physical_portion(Head, _))
    ->  Readings = [Literal|Others]
    ;   append(Others, [Literal], Readings)
    ),
    member(Reading, Readings),
    things(KB, Reading, Things),
    Things \== [].
value_things(and(Values), KB, Things) :-
    length(Values, Count),
    findall(Weight-Found,
            ( member(Value, Values),
              things(KB, Value, Found),
              Found = [Thing|_],
              thing_noun(Thing, Noun),
              fact(KB, physical_noun(Noun, _, [_, Weight|_], _))
            ),
            Weighed),
    max_member(_-Heaviest, Weighed),
    maplist(affected([count(Count)]), Heaviest, Things).

% "A 200 kg crate" and "a ten-ton boulder" are one thing each, of that weight.
amount(KB, Modifiers, set(Attribute, Amount), Others) :-
    select(Modifier, Modifiers, Rest),
    modifier_word(Modifier, Word),
    (   atomic_list_concat([Number, Unit], '-', Word),
        Remaining = Rest
    ;   Unit = Word,
        select(_-quality(Number, _), Rest, Remaining)
    ),
    fact(KB, physical_unit(Unit, [set(Attribute, Factor)])),
    number_effect(KB, Number, count(Count)),
    Amount is Count*Factor,
    exclude(is_number, Remaining, Others).

is_number(number-_).

head_things(KB, Head, Modifiers, Things, Rest) :-
    selectchk(of-Stuff, Modifiers, Rest),
    fact(KB, physical_portion(Head, _)),
    !,
    things(KB, Stuff, Contents),
    (   portion(KB, Head, Contents, Things)
    ->  true
    ;   Things = Contents
    ).
head_things(KB, Head, Modifiers, Things, Rest) :-
    select(Modifier, Modifiers, Rest),
    modifier_word(Modifier, Word),
    atomic_list_concat([Word, '_', Head], Name),
    whole_things(KB, sentence, Name, Things),
    !.
head_things(KB, Head, Modifiers, Things, Modifiers) :-
    (   fact(KB, first_name(Head, _)),
        fact(KB, capitalised(Head, Share)),
        Share > 0.9
    ->  bearers(KB, Head, Things)
    ;   fact(KB, mostly_abstract(Head)),
        member(Modifier, Modifiers),
        tangible(KB, Modifier)
    ->  name_things(KB, alone, Head, Things)
    ;   name_things(KB, sentence, Head, Things)
    ).

% A core may be abstract, but an apple core or a wooden one is not.
tangible(KB, Modifier) :-
    modifier_word(Modifier, Word),
    (   fact(KB, physical_modifier(Word, Effects))
    ->  memberchk(made_of(_), Effects)
    ;   whole_things(KB, sentence, Word, [thing(_, _, [object|_], _)|_])
    ).

modifier_word(quality-quality(Word, _), Word).
modifier_word(compound-entity(Word, _, _, _), Word).

modifier(KB, Modifier, Things0, Things) :-
    (   modifier_word(Modifier, Word)
    ->  maplist(modified(KB, Word), Things0, Things)
    ;   Modifier = number-quality(Word, _),
        number_effect(KB, Word, Effect)
    ->  maplist(affected([Effect]), Things0, Things)
    ;   Things = Things0
    ).

number_effect(KB, Word, Effect) :-
    (   ( number(Word) -> Count = Word ; atom_number(Word, Count) )
    ->  Count >= 1,
        Count < 1.0e30,
        Effect = count(Count)
    ;   Word == plural
    ->  Effect = plural
    ;   fact(KB, physical_modifier(Word, [Effect]))
    ).
