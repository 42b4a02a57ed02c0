:- module(verbkb_export_premises,
          [ premise/6,
            other_keys/3,
            stated/5,
            guarded_reading/5
          ]).

/** <module> The plain statements on which an export tries the prover's steps */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/senses').
:- use_module('../logic/forms').
:- use_module('../logic/logic').
:- use_module('../rules/heads').
:- use_module('../rules/meanings').
:- use_module('../rules/rules').
:- use_module('../store/store').
:- use_module(atoms).

%!  premise(+KB, +Guarded, -Head, -Atom, -Guards, -Event) is nondet.
%
%   Atom is a way to state the head Guarded, with at most one phrase, and Event is what it says.
%   Guards are what its values must be, and Head is Guarded without those demands.

premise(KB, event(Verb, Guarded, Features), event(Verb, Pattern, Features), Atom, Guards, Event) :-
    Atom = atom(Name, Core, Phrase),
    (   is_sense(Verb)
    ->  Name-Pattern-Guards = Verb-Guarded-[],
        member(Core, [[x], [x, y]]),
        has_frame(KB, Verb, Core),
        sense_phrase(KB, Verb, Pattern, Phrase),
        atom_event(Atom, Slotted),
        once(sense_in_context(KB, Slotted, Sensed, _)),
        with_prepositions(Slotted, Sensed, Event)
    ;   ( memberchk(object-_, Guarded) -> Core = [x, y] ; Core = [x] ),
        word_phrase(Guarded, Phrase),
        foldl(placed(Phrase), Guarded, Pattern, Placed, Guards, []),
        exclude(==(none), Placed, Given),
        ( memberchk(subject-_, Given) -> Args = Given ; variable(x, X), Args = [subject-X|Given] ),
        Event = event(Verb, Args, Features),
        named(KB, Event, Name)
    ).

sense_phrase(_, _, _, none).
sense_phrase(KB, Sense, Pattern, p(Key, z)) :-
    setof(Slot, slot_for(KB, Sense, Pattern, Slot), Slots),
    member(Key, Slots).

slot_for(KB, Sense, Pattern, Slot) :-
    member(Role-_, Pattern),
    ( Slot = Role ; fact(KB, semframe(Sense, _, Frame)), member(Slot-Role, Frame) ),
    is_phrase_key(Slot).

% The phrase may be a state's own, as in "is proud of z".
word_phrase(_, none).
word_phrase(Pattern, p(Key, z)) :-
    (   member(Key-_, Pattern)
    ;   memberchk(state-State, Pattern),
        ( subsumes_term(quality(_, _), State) ; subsumes_term(entity(_, _, _, _), State) ),
        ( State = quality(_, Modifiers) ; State = entity(_, _, Modifiers, _) ),
        member(Key-_, Modifiers)
    ),
    is_phrase_key(Key).

named(KB, Event, Name) :-
    (   Event = event(_, Args, _),
        memberchk(state-_, Args)
    ->  once(event_atom(KB, not(Event), atom(no(Name), _, _)))
    ;   predicate(Event, Name)
    ).

% placed(+Phrase, +Guarded, -Free, -Given)//: one place of a head, and what a premise puts there.
placed(Phrase, Key-Asked, Key-Free, Given) -->
    (   { Key == state }
    ->  { nonvar(Asked),
          Asked =.. [Functor|Parts],
          ( Functor == quality -> N = 2 ; Functor == entity, N = 3 ),
          nth1(N, Parts, Modifiers, Others)
        },
        foldl(in_state(Phrase), Modifiers, Frees, Givens),
        { maplist(with_part(Functor, N, Others), [Frees, Givens], [Free, State]),
          Given = state-State
        }
    ;   { memberchk(Key-Name, [subject-x, object-y]) ; Phrase = p(Key, Name) }
    ->  demanded(Asked, Name, Free, Value),
        { Given = Key-Value }
    ;   { Free-Given = Asked-none }
    ).

in_state(Phrase, Key-Asked, Key-Free, Key-Value) -->
    (   { Phrase = p(Key, z) }
    ->  demanded(Asked, z, Free, Value)
    ;   { ground(Asked),
          Free-Value = Asked-Asked
        }
    ).

with_part(Functor, N, Others, Part, Term) :-
    nth1(N, Parts, Part, Others),
    Term =.. [Functor|Parts].

demanded(Asked, Name, Free, Value) -->
    (   { var(Asked) }
    ->  { variable(Name, Value), Free = Asked }
    ;   { Asked = typed(Variable, Nouns) }
    ->  { variable(Name, Value), Free = typed(Variable, [thing]) },
        ( { memberchk(thing, Nouns) } -> [] ; [Name-kinds(Nouns)] )
    ;   { Asked = entity(Noun, the, [], _) ; Asked = entity(Noun, a, [], _) }
    ->  { Free-Value = Asked-Asked },
        [Name-words([Noun])]
    ).

%!  stated(+KB, +Key, -Atom, -Guards, -Event) is nondet.
%
%   Atom, under Guards, is a fact about the verb or state Key that is read as Event is. There is
%   one for each frame, and for each preposition that may change the meaning.

stated(KB, Key, atom(Name, Core, Phrase), Guards, Event) :-
    (   atom_concat('be ', Word, Key)
    ->  member(Name, [be(Word), be(more(Word)), become(Word)]),
        Core = [x]
    ;   Name = Key,
        member(Core, [[x], [x, y]]),
        ( is_sense(Key) -> has_frame(KB, Key, Core) ; true )
    ),
    (   setof(Preposition, telling(KB, Key, Core, Preposition), Telling)
    ->  (   Phrase-Guards-Tried = none-[]-none
        ;   other_keys(KB, Telling, Others),
            Phrase-Guards-Tried = p(k, z)-[k-words(Others)]-none
        ;   member(Preposition, Telling),
            Phrase-Guards-Tried = p(Preposition, z)-[]-p(Preposition, z)
        )
    ;   Phrase-Guards-Tried = any-[]-none
    ),
    once(atom_event(atom(Name, Core, Tried), Event)).

%!  other_keys(+KB, +Keys, -Others) is det.
%
%   Others are the keys of a phrase that are not among Keys.

other_keys(KB, Keys, Others) :-
    findall(Other,
            ( ( word_class(KB, Other, preposition) ; Other = indirect ),
              \+ memberchk(Other, Keys)
            ),
            Others).

telling(KB, Verb, [x], Preposition) :-
    \+ is_sense(Verb),
    word_class(KB, Preposition, preposition),
    atomic_list_concat([Verb, '_', Preposition], Phrasal),
    once(fact(KB, verb_sense(Phrasal, _, _))).
telling(KB, Verb, Core, Preposition) :-
    rule_heads(KB, Verb, _, Head),
    \+ meaning_of(Head, usual),
    premise(KB, Head, _, atom(_, Core, p(Preposition, z)), [], _).

%!  guarded_reading(+KB, +Verb, -Stated, -Guards, -Read) is nondet.
%
%   The atom Stated may be read as Read, because some head names those Guards.

guarded_reading(KB, Verb, atom(Verb, Core, Phrase), Guards, atom(Name, Core, Phrase)) :-
    rule_heads(KB, Verb, _, Head),
    premise(KB, Head, Free, atom(Name, Core, Given), Guards, Event),
    Guards \== [],
    Name = in(_, _),
    once(head_matches(KB, Event, Free, _, [], [])),
    ( Given == none -> Phrase = any ; Phrase = Given ).
