:- module(verbkb_export_atoms,
          [ premise/5,
            event_atom/4,
            sense_slots/4,
            sense_roles/4
          ]).

/** <module> Events as the atoms of a logic program

An _atom_ is atom(Verb, Arguments, Phrase). Arguments are the subject and perhaps
an object, and Phrase is `none` or p(Preposition, Value). A state is part of the
verb: be(dead). A value is `x` (the premise's subject), `y` (its object), `z` (in
its phrase), `something` or some(Noun). The arguments of a sense always have the
roles of its commonest semframe for that many, so that steps can be chained.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/forms').
:- use_module('../logic/logic').
:- use_module('../store/store').

variable(Name, entity(Name, variable, [], Name)).

%!  premise(+KB, +Head0, -Head, -Event, -Premise) is nondet.
%
%   Event is a way for Head0 to be stated, with at most one phrase, and Premise
%   is premise(Atom, Types) for it. Types holds Value-Nouns for the values that
%   must be of some kind, and Head is Head0 without those demands.

premise(KB, event(Verb, Pattern0, _), event(Verb, Pattern, []), event(Verb, Args, []),
        premise(atom(Name, Core, Phrase), Types)) :-
    maplist(untyped, Pattern0, Pattern),
    (   is_sense(Verb)
    ->  Name = Verb,
        sensed_places(KB, Verb, Pattern0, Core, Phrase, Places),
        States = []
    ;   worded_places(Verb, Pattern0, Name, Core, Phrase, Places, States)
    ),
    foldl(filled(Pattern0), Places, Filled, Types, []),
    append(Filled, States, Args).

untyped(Key-Value0, Key-Value) :-
    (   nonvar(Value0),
        Value0 = typed(Variable, _)
    ->  Value = typed(Variable, [thing])
    ;   Value = Value0
    ).

filled(Pattern, Key-Name, Key-Value) -->
    (   { memberchk(Key-Asked, Pattern), nonvar(Asked) }
    ->  demanded(Asked, Name, Value)
    ;   { variable(Name, Value) }
    ).

demanded(typed(_, Nouns), Name, Value) -->
    { variable(Name, Value) },
    (   { memberchk(thing, Nouns) }
    ->  []
    ;   [Name-Nouns]
    ).
demanded(entity(Head, Determiner, Modifiers, Text), Name, entity(Head, Determiner, Modifiers, Text)) -->
    { memberchk(Determiner, [a, the]),
      subset(Modifiers, [number-quality(plural, [])]),
      noun(entity(Head, Determiner, Modifiers, Text), Noun)
    },
    [Name-[Noun]].

worded_places(Verb, Pattern, Name, Core, Phrase, Places, States) :-
    (   memberchk(state-State0, Pattern)
    ->  \+ memberchk(object-_, Pattern),
        nonvar(State0),
        copy_term(State0, State),
        term_variables(State, Variables),
        ( Variables = [Variable] -> variable(z, Variable) ; Variables = [] ),
        state_verb(exact, Verb, State, Name, Phrases),
        States = [state-State]
    ;   Name-Phrases-States = Verb-[]-[]
    ),
    (   memberchk(object-_, Pattern)
    ->  Named = [subject-x, object-y]
    ;   Named = [subject-x]
    ),
    pairs_values(Named, Core),
    (   Phrases = [Key-_]
    ->  Phrase-Places = p(Key, z)-Named
    ;   Phrase-Places = none-Named
    ;   member(Key-_, Pattern),
        is_phrase_key(Key),
        Phrase = p(Key, z),
        append(Named, [Key-z], Places)
    ).

sensed_places(KB, Sense, Pattern, Core, Phrase, Places) :-
    sense_frame(KB, Sense, Core, Frames),
    Frames = [Usual|_],
    core_roles(Usual, Named),
    (   Phrase-Places = none-Named
    ;   member(Role-_, Pattern),
        \+ memberchk(Role-_, Named),
        role_keys(Frames, Role, Keys),
        member(Key, Keys),
        Phrase = p(Key, z),
        append(Named, [Role-z], Places)
    ).

role_keys(Frames, Role, Keys) :-
    findall(Key,
            (   (   is_preposition(Role)
                ->  Key = Role
                ;   member(Frame, Frames),
                    member(Key-Role, Frame)
                ),
                is_phrase_key(Key)
            ),
            Repeated),
    sort(Repeated, Keys).

%!  sense_roles(+KB, +Sense, +Arguments, -Roles) is semidet.
%
%   Roles has Role-Argument for the Arguments, [x] or [x, y], of an atom of Sense.

sense_roles(KB, Sense, Arguments, Roles) :-
    once(sense_frame(KB, Sense, Arguments, [Usual|_])),
    core_roles(Usual, Roles).

%!  sense_slots(+KB, +Sense, +Roles, -Args) is semidet.
%
%   Args has the values of Roles in the slots that they take in an atom of Sense.
%   A role that has no such slot keeps its name.

sense_slots(KB, Sense, Roles, Args) :-
    \+ ( member(Role-Value, Roles),
         ( Role == attribute ; \+ is_preposition(Role), subform(Value, event(_, _, _)) )
       ),
    member(Arguments-Needed, [[x, y]-y, [x]-x, [x, y]-x]),
    sense_frame(KB, Sense, Arguments, Frames),
    Frames = [Usual|_],
    core_roles(Usual, Named),
    memberchk(Given-Needed, Named),
    memberchk(Given-_, Roles),
    \+ ( Arguments == [x, y], Named = [Agent-x|_], \+ memberchk(Agent-_, Roles),
         sense_roles(KB, Sense, [x], [Given-x])
       ),
    !,
    foldl(core_slot, Named, Core, Roles, Others),
    maplist(phrase_slot(Frames), Others, Phrases),
    append(Core, Phrases, Args).

core_slot(Role-Name, Slot-Value, Roles, Others) :-
    ( Name == x -> Slot = subject ; Slot = object ),
    (   selectchk(Role-Value, Roles, Others)
    ->  true
    ;   something(Value),
        Others = Roles
    ).

phrase_slot(Frames, Role-Value, Key-Value) :-
    role_keys(Frames, Role, Keys),
    ( last(Keys, Key) -> true ; Key = Role ).

% Sense can be used with the Arguments [x] or [x, y]. Frames are the commonest
% semframe for them, and those that give them the same roles.
sense_frame(KB, Sense, Arguments, [Usual|Others]) :-
    findall(P-Frame, fact(KB, semframe(Sense, P, Frame)), Weighed),
    sort(1, @>=, Weighed, Ranked),
    pairs_values(Ranked, Frames),
    member(Arguments, [[x], [x, y]]),
    once(( append(_, [Usual|Rest], Frames),
           core_roles(Usual, Roles),
           pairs_values(Roles, Arguments)
         )),
    include(has_core_roles(Roles), Rest, Others).

has_core_roles(Roles, Frame) :-
    core_roles(Frame, Roles).

core_roles(Frame, [Subject-x|Objects]) :-
    memberchk(subject-Subject, Frame),
    \+ memberchk(state-_, Frame),
    \+ memberchk(complement-_, Frame),
    (   memberchk(object-Object, Frame)
    ->  Objects = [Object-y]
    ;   Objects = []
    ).

is_phrase_key(Key) :-
    (   Key == indirect
    ->  true
    ;   is_preposition(Key),
        \+ memberchk(Key, [without, unread])
    ).

%!  event_atom(+KB, +Mode, +Event, -Atom) is nondet.
%
%   Event, which has slots, implies Atom. In the Mode `loose`, details that an
%   atom cannot hold are dropped. In the Mode `exact`, for a denial, it fails instead.

event_atom(KB, Mode0, Event, atom(Name, Core, Phrase)) :-
    Event = event(Verb, Args0, _),
    \+ memberchk(complement-_, Args0),
    (   embedding_word(Event, Word),
        word_class(KB, Word, downward)
    ->  Mode = exact
    ;   Mode = Mode0
    ),
    (   selectchk(state-State, Args0, Args1)
    ->  \+ memberchk(object-_, Args1),
        \+ has_privative(KB, State),
        state_verb(Mode, Verb, State, Name, Phrases),
        append(Phrases, Args1, Args)
    ;   Name-Args = Verb-Args0
    ),
    core_values(KB, Mode, Args, Core, Others),
    phrase_value(Mode, KB, Others, Phrase).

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

state_verb(Mode, Verb, State, Name, Phrases) :-
    memberchk(Verb, [be, become]),
    (   State = quality(Word, Modifiers0)
    ->  (   selectchk(degree-quality(more, []), Modifiers0, Modifiers)
        ->  Complement = more(Word)
        ;   \+ memberchk(degree-_, Modifiers0),
            Complement-Modifiers = Word-Modifiers0
        )
    ;   State = entity(_, Determiner, Modifiers, _),
        memberchk(Determiner, [a, any, the, this]),
        noun(State, Complement)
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
