:- module(verbkb_terms,
          [ term_form/3,
            known_verb/3,
            number_variables/2,
            form_term/3
          ]).

/** <module> Events as users write them

An event is a term: verb, subject, objects, then prepositions, as in
`sell(ann, car, to(bob))`. not/1 negates it, an argument may be an event, and a
variable stands for something unknown or asked for.
*/

:- use_module(library(apply)).
:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module('../lexicon/letters').
:- use_module('../store/problems').
:- use_module('../store/store').
:- use_module(forms).

%!  term_form(+KB, +Term, -Form) is det.
%
%   Form is the logical form of the event Term. Variables stay as they are.
%
%   @error existence_error(verb, Verb) if the outermost verb is not known.

term_form(KB, Term, Form) :-
    must_be(callable, Term),
    must_be(acyclic, Term),
    (   Term = not(Inner)
    ->  term_form(KB, Inner, Denied),
        Form = not(Denied)
    ;   Term =.. [Name|_],
        known_verb(KB, Name, _),
        event(KB, 0, Term, Form)
    ).

%!  number_variables(+Determiner, -Variables) is det.
%
%   Bind Variables to entities that have Determiner, and their place as their text.

number_variables(Determiner, Variables) :-
    foldl(unknown(Determiner), Variables, 1, _).

unknown(Determiner, entity(Head, Determiner, [], N), N, Next) :-
    (   Determiner == wh
    ->  Head = thing
    ;   atom_concat(x, N, Head)
    ),
    Next is N+1.

%!  known_verb(+KB, +Name, -Verb) is det.
%
%   Verb is the lemma or sense that Name spells, with or without accents.
%
%   @error existence_error(verb, Name) if there is none.

known_verb(KB, Name, Verb) :-
    must_be(atom, Name),
    unaccented(Name, Verb),
    (   (   fact(KB, verb_sense(Verb, _, _))
        ;   is_sense(Verb),
            fact(KB, verb_sense(_, Verb, _))
        ;   fact(KB, rule_verb(Verb))
        )
    ->  true
    ;   existence_error(verb, Name)
    ).

event(KB, Nesting, Term, event(Verb, Args, [])) :-
    (   Nesting > 20
    ->  resource_error(events_nested_more_than_20_deep)
    ;   Inside is Nesting+1
    ),
    Term =.. [Name|Arguments],
    unaccented(Name, Verb),
    partition(is_phrase(KB), Arguments, Phrases, Plain),
    maplist(value(KB, Inside), Plain, Values),
    (   slots(Values, KB, Verb, Slots)
    ->  true
    ;   domain_error(event_with_a_subject_and_at_most_two_objects, Term)
    ),
    maplist(phrase_argument(KB, Inside), Phrases, Prepositions),
    controlled(KB, Verb, Slots, Filled),
    append(Filled, Prepositions, Args).

% To cause that Bob dies is to cause Bob to die, and what is known is a full clause.
controlled(KB, Verb, Slots, Filled) :-
    (   Slots = [subject-Subject, complement-Complement],
        Complement = event(_, [subject-Other|_], _),
        Other \== Subject,
        fact(KB, word_class(Verb, catenative))
    ->  Filled = [subject-Subject, object-Other, complement-Complement]
    ;   select(complement-event(Inner, Args, []), Slots,
               complement-event(Inner, Args, [tense-present]), Finite),
        fact(KB, signature(Verb, finite, _, _)),
        \+ fact(KB, signature(Verb, nonfinite, _, _))
    ->  Filled = Finite
    ;   Filled = Slots
    ).

is_phrase(KB, Argument) :-
    compound(Argument),
    (   compound_name_arity(Argument, Name, 1)
    ->  fact(KB, word_class(Name, preposition))
    ;   Argument = '$phrase'(Name, _),
        (   atom(Name),
            fact(KB, word_class(Name, preposition))
        ->  true
        ;   problem(input, '~q is not a preposition', [Name])
        )
    ).

phrase_argument(KB, Nesting, Phrase, Preposition-Value) :-
    ( Phrase = '$phrase'(Preposition, Argument) -> true ; Phrase =.. [Preposition, Argument] ),
    value(KB, Nesting, Argument, Value).

slots([], _, _, []).
slots([Subject|Values], KB, Verb, [subject-Subject|Slots]) :-
    objects(Values, KB, Verb, Slots).

objects([], _, _, []).
objects([Value], KB, Verb, [Slot]) :-
    (   is_statement(Value)
    ->  Slot = complement-Value
    ;   state(KB, Verb, [stative, inchoative], Value, State)
    ->  Slot = state-State
    ;   Slot = object-Value
    ).
objects([First, Second], KB, Verb, Slots) :-
    (   is_statement(Second)
    ->  Slots = [object-First, complement-Second]
    ;   state(KB, Verb, [causative, maintaining], Second, State),
        State = quality(_, _)
    ->  Slots = [object-First, state-State]
    ;   Slots = [indirect-First, object-Second]
    ).

is_statement(Value) :-
    nonvar(Value),
    ( Value = event(_, _, _) ; Value = not(_) ),
    !.

% After a copula, a word is an adjective if it can be one: be(bob, dead), become(road, wider).
state(KB, Verb, Classes, Value, State) :-
    member(Class, Classes),
    fact(KB, word_class(Verb, Class)),
    (   nonvar(Value),
        Value = entity(Word, the, _, _),
        adjective(KB, Word, State)
    ->  true
    ;   memberchk(Verb, [be, become]),
        State = Value
    ),
    !.

adjective(KB, Word, quality(Word, [])) :-
    fact(KB, adjective(Word, _)),
    !.
adjective(KB, Word, quality(Lemma, [degree-quality(more, [])])) :-
    member(Ending-Restored, [er-'', er-e, ier-y]),
    atom_concat(Stem, Ending, Word),
    (   atom_concat(Stem, Restored, Lemma)
    ;   sub_atom(Stem, 0, _, 1, Lemma)
    ),
    fact(KB, adjective(Lemma, _)),
    !.

value(KB, Nesting, Argument, Value) :-
    (   var(Argument)
    ->  Value = Argument
    ;   atomic(Argument)
    ->  entity(KB, Argument, Value)
    ;   Argument = not(Inner)
    ->  Value = not(Denied),
        value(KB, Nesting, Inner, Denied)
    ;   is_list(Argument)
    ->  Value = and(Members),
        maplist(value(KB, Nesting), Argument, Members)
    ;   event(KB, Nesting, Argument, Value)
    ).

entity(KB, Text, entity(Head, Determiner, [], Text)) :-
    format(atom(Written), '~w', [Text]),
    unaccented(Written, Atom),
    downcase_atom(Atom, Lower),
    atomic_list_concat(Words, ' ', Lower),
    atomic_list_concat(Words, '_', Joined),
    (   indefinite(Joined, Head, Determiner)
    ->  true
    ;   Head = Joined,
        ( is_name(KB, Atom, Lower) -> Determiner = name ; Determiner = the )
    ).

is_name(KB, Atom, Lower) :-
    (   Atom \== Lower
    ->  true
    ;   fact(KB, first_name(Atom, _)),
        fact(KB, capitalised(Atom, Share)),
        Share >= 0.3
    ).

indefinite(something, thing, a).
indefinite(someone, person, a).
indefinite(somebody, person, a).
indefinite(nothing, thing, no).
indefinite(nobody, person, no).
indefinite(everything, thing, every).
indefinite(everyone, person, every).

%!  form_term(+Variables, +Form, -Term) is det.
%
%   Term is Form as a user would write it. Variables stand for the `variable`
%   entities that number_variables/2 made.

form_term(Variables, Form, Term) :-
    (   Form = entity(Head, Determiner, _, Text)
    ->  (   Determiner == variable,
            integer(Text)
        ->  nth1(Text, Variables, Term)
        ;   ( Text == '' ; memberchk(Determiner, [a, any, this]), Head \== thing, Head \== person ),
            \+ sub_atom(Head, _, _, _, '.n.')
        ->  Term = Head
        ;   Term = Text
        )
    ;   Form = event(Verb, All, _)
    ->  (   memberchk(complement-event(_, Inside, _), All),
            memberchk(subject-Controlled, Inside)
        ->  delete(All, object-Controlled, Args)
        ;   Args = All
        ),
        findall(Key, member(Key, [subject, indirect, object, state, complement]), Slots),
        convlist(slot_term(Variables, Args), Slots, Plain),
        convlist(phrase_term(Variables), Args, Phrases),
        (   memberchk(subject-_, Args)
        ->  append(Plain, Phrases, Arguments)
        ;   append([something|Plain], Phrases, Arguments)
        ),
        Term =.. [Verb|Arguments]
    ;   Form = quality(Lemma, Modifiers)
    ->  ( memberchk(degree-quality(more, _), Modifiers) -> Term = more(Lemma) ; Term = Lemma )
    ;   Form =.. [Name, Inner],
        Name \== unread
    ->  (   is_list(Inner)
        ->  maplist(form_term(Variables), Inner, Terms),
            ( Name == and -> Term = Terms ; Term =.. [Name, Terms] )
        ;   form_term(Variables, Inner, Denied),
            Term = not(Denied)
        )
    ;   Term = Form
    ).

slot_term(Variables, Args, Slot, Term) :-
    memberchk(Slot-Value, Args),
    form_term(Variables, Value, Term).

phrase_term(Variables, Key-Value, Phrase) :-
    is_preposition(Key),
    \+ something(Value),
    form_term(Variables, Value, Term),
    Phrase =.. [Key, Term].
