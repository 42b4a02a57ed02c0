:- module(verbkb_export_atoms,
          [ variable/2,
            predicate/2,
            atom_event/2,
            event_atom/3,
            is_phrase_key/1
          ]).

/** <module> Events as the atoms of a logic program

An _atom_ is atom(Verb, Arguments, Phrase). Arguments are the subject and perhaps an object, and
Phrase is `none` or p(Preposition, Value). A value is `x`, `y`, `z`, `something` or some(Noun).
Verb is a word, a sense, a word in a meaning, as in(ride, take), or a state, as be(dead).
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/semframes').
:- use_module('../lexicon/senses').
:- use_module('../logic/forms').
:- use_module('../logic/logic').
:- use_module('../rules/meanings').
:- use_module('../store/store').

%!  variable(?Name, ?Entity) is det.

variable(Name, entity(Name, variable, [], Name)).

%!  predicate(+Event, -Verb) is det.
%
%   Verb names the verb of Event in its meaning.

predicate(Event, Name) :-
    Event = event(Verb, _, _),
    (   ( is_sense(Verb) ; Verb == be, meaning_of(Event, usual) )
    ->  Name = Verb
    ;   meaning_of(Event, Meaning),
        Name = in(Meaning, Verb)
    ).

%!  atom_event(+Atom, -Event) is nondet.
%
%   Event is what Atom says, with slots. A state may be an adjective or a noun.

atom_event(atom(Name, Values, Phrase), Event) :-
    foldl(slot, Values, Core, [subject, object], _),
    ( Phrase = p(Key, Value) -> variable(Value, Entity), Rest = [Key-Entity] ; Rest = [] ),
    append(Core, Rest, Args),
    named_event(Name, Args, Event).

slot(Value, Slot-Entity, [Slot|Slots], Slots) :-
    variable(Value, Entity).

named_event(in(Meaning, Verb), Args, Event) :-
    !,
    named_event(Verb, Args, Plain),
    in_meaning(Plain, Meaning, Event).
named_event(Name, Args, event(Verb, [state-State|Args], [])) :-
    compound(Name),
    !,
    Name =.. [Verb, Word],
    (   Word = more(Adjective)
    ->  State = quality(Adjective, [degree-quality(more, [])])
    ;   member(State, [quality(Word, []), entity(Word, a, [], Word)])
    ).
named_event(Verb, Args, event(Verb, Args, [])).

%!  event_atom(+KB, +Literal, -Atom) is nondet.
%
%   Literal implies Atom, whose verb is no(Verb) for a denial. Details that an atom cannot hold
%   are dropped. A denial that has any gives no atom, for it would then say more.

event_atom(KB, not(Event), atom(no(Name), Core, Phrase)) :-
    with_slots(KB, Event, Slotted),
    slotted_atom(KB, exact, Slotted, atom(Name, Core, Phrase)).
event_atom(KB, Event, Atom) :-
    Event = event(_, _, _),
    with_slots(KB, Event, Slotted),
    slotted_atom(KB, loose, Slotted, Atom).

% A sense has slots in an atom only if they give it its roles back.
with_slots(KB, event(Verb, Roles, Features), event(Verb, Args, Features)) :-
    (   is_sense(Verb)
    ->  once(roles_slots(KB, Verb, Roles, Given)),
        ( memberchk(subject-_, Given) -> Args = Given ; something(Doer), Args = [subject-Doer|Given] ),
        once(sense_in_context(KB, event(Verb, Args, []), event(_, Back, _), _)),
        forall(( member(Role-Value, Back), variable(_, Value) ), memberchk(Role-Value, Roles))
    ;   Args = Roles
    ).

slotted_atom(KB, Mode0, Event, atom(Name, Core, Phrase)) :-
    Event = event(Verb, Args0, _),
    \+ ( member(Key-_, Args0), memberchk(Key, [complement, attribute]) ),
    (   embedding_word(Event, Word),
        word_class(KB, Word, downward)
    ->  Mode = exact
    ;   Mode = Mode0
    ),
    (   selectchk(state-State, Args0, Args1)
    ->  \+ memberchk(object-_, Args1),
        \+ is_sense(Verb),
        \+ has_privative(KB, State),
        state_verb(KB, Mode, Verb, State, Named, Phrases),
        ( meaning_of(Event, other) -> Name = in(other, Named) ; Name = Named ),
        append(Phrases, Args1, Args)
    ;   predicate(Event, Name),
        Args = Args0
    ),
    core_values(KB, Mode, Args, Core, Others),
    phrase_value(Mode, KB, Others, Phrase).

%!  is_phrase_key(+Key) is semidet.
%
%   An atom can hold a phrase with Key.

is_phrase_key(Key) :-
    (   Key == indirect
    ->  true
    ;   is_preposition(Key),
        \+ memberchk(Key, [without, unread])
    ).

core_values(KB, Mode, Args0, [Subject|Objects], Others) :-
    (   selectchk(subject-Value, Args0, Args)
    ->  value(Mode, KB, Value, Subject)
    ;   Mode == loose,
        Subject-Args = something-Args0
    ),
    (   selectchk(object-Filler, Args, Others)
    ->  value(Mode, KB, Filler, Object),
        Objects = [Object]
    ;   Objects-Others = []-Args
    ).

phrase_value(exact, _, [], none).
phrase_value(exact, KB, [Key-Filler], p(Key, Value)) :-
    is_phrase_key(Key),
    value(exact, KB, Filler, Value).
phrase_value(loose, _, _, none).
phrase_value(loose, KB, Others, p(Key, Value)) :-
    member(Key-Filler, Others),
    is_phrase_key(Key),
    value(loose, KB, Filler, Value),
    Value \== something.

state_verb(KB, Mode, Verb, State, Name, Phrases) :-
    memberchk(Verb, [be, become]),
    (   State = quality(Word, Modifiers0)
    ->  (   selectchk(degree-quality(more, []), Modifiers0, Modifiers)
        ->  Complement = more(Word)
        ;   \+ memberchk(degree-_, Modifiers0),
            Complement-Modifiers = Word-Modifiers0
        )
    ;   State = entity(_, Determiner, Modifiers, _),
        memberchk(Determiner, [a, any, the, this]),
        noun(State, Complement),
        \+ fact(KB, adjective(Complement, _))     % A term would take it for that.
    ),
    partition(is_variable_phrase, Modifiers, Phrases, Details),
    ( Mode == exact -> Details == [] ; true ),
    Name =.. [Verb, Complement].

is_variable_phrase(Key-Value) :-
    is_phrase_key(Key),
    variable(_, Value).

value(_, _, entity(Name, variable, _, _), Name) :-
    !.
value(loose, KB, Filler, Value) :-
    described(Filler, KB, Value).

described(and(Fillers), KB, Value) :-
    member(Filler, Fillers),
    value(loose, KB, Filler, Value).
described(same([Filler|_]), KB, Value) :-
    value(loose, KB, Filler, Value).
described(or(_), _, something).
described(entity(Head, Determiner, Modifiers, Text), KB, Value) :-
    Determiner \== few,
    noun(entity(Head, Determiner, Modifiers, Text), Noun),
    (   ( Noun == thing ; Determiner == pronoun ; has_privative(KB, entity(Head, a, Modifiers, Text)) )
    ->  Value = something
    ;   Value = some(Noun)
    ).

has_privative(KB, entity(_, _, Modifiers, _)) :-
    member(_-Modifier, Modifiers),
    ( Modifier = quality(Word, _) ; Modifier = entity(Word, _, _, _) ),
    word_class(KB, Word, privative),
    !.

% The word that a definition used stands in for the sense that it was given.
noun(entity(Head, _, _, Text), Noun) :-
    (   sub_atom(Head, _, _, 2, '.n.')
    ->  Noun = Text
    ;   Noun = Head
    ).
