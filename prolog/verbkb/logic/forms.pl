:- module(verbkb_forms,
          [ subform/2,
            mentions/2,
            map_entities/3,
            something/1,
            completions/2,
            main_event/2,
            event_word/2,
            is_sense/1,
            is_preposition/1,
            role/1
          ]).

/** <module> Logical forms

A statement is event(Verb, Args, Features), not(S), maybe(Word, S), and(Ss),
or(Ss), same(Ss) or unread(Text). Args are Key-Value pairs. A value is a
statement, entity(Head, Determiner, Modifiers, Text) or quality(Lemma,
Modifiers). An event is _worded_ if it has a lemma and syntactic slots, and
_sensed_ if it has a sense and roles.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).

:- meta_predicate map_entities(2, +, -).

%!  role(?Role) is nondet.
%
%   Role is one of the closed list of semantic roles.

role(agent).     role(affected).  role(theme).     role(experiencer).
role(stimulus).  role(effect).    role(content).   role(attribute).
role(recipient). role(partner).   role(source).    role(goal).
role(location).  role(instrument).

slot(subject).    slot(object). slot(indirect).
slot(complement). slot(state).  slot(manner).   slot(time).

modifier(quality). modifier(compound). modifier(number).
modifier(clause).  modifier(degree).

%!  is_preposition(+Key) is semidet.

is_preposition(Key) :-
    \+ slot(Key),
    \+ role(Key),
    \+ modifier(Key).

%!  is_sense(+Verb) is semidet.
%
%   Verb is a sense such as 'kill.v.01', not a lemma.

is_sense(Verb) :-
    sub_atom(Verb, _, _, _, '.v.'),
    !.

%!  something(?Entity) is semidet.
%
%   Entity is what an omitted argument stands for.

something(entity(thing, omitted, [], something)).

%!  subform(+Form, -Part) is multi.
%
%   Part is Form or a form inside it, outermost first.

subform(Form, Form).
subform(Form, Part) :-
    nonvar(Form),
    child(Form, Child),
    subform(Child, Part).

child(event(_, Args, _), Child) :- member(_-Child, Args).
child(entity(_, _, Modifiers, _), Child) :- member(_-Child, Modifiers).
child(quality(_, Modifiers), Child) :- member(_-Child, Modifiers).
child(not(Child), Child).
child(maybe(_, Child), Child).
child(and(Forms), Child) :- member(Child, Forms).
child(or(Forms), Child) :- member(Child, Forms).
child(same(Forms), Child) :- member(Child, Forms).

%!  mentions(+Form, +Noun) is semidet.
%
%   Noun is the head of an entity in Form.

mentions(Form, Noun) :-
    (   Form = event(_, Args, _),
        memberchk(_-entity(Noun, _, _, _), Args)
    ->  true
    ;   subform(Form, entity(Noun, _, _, _))
    ->  true
    ).

%!  map_entities(:Goal, +Form, -Mapped) is det.
%
%   Mapped is Form with call(Goal, Entity, New) applied to each outermost entity.

map_entities(Goal, Form, Mapped) :-
    (   var(Form)
    ->  Mapped = Form
    ;   mapped(Form, Goal, Mapped0)
    ->  Mapped = Mapped0
    ;   Mapped = Form
    ).

mapped(entity(H, D, M, T), Goal, Mapped) :-
    call(Goal, entity(H, D, M, T), Mapped).
mapped(event(Verb, Args0, Features), Goal, event(Verb, Args, Features)) :-
    mapped_args(Args0, Goal, Args).
mapped(not(Form0), Goal, not(Form)) :- map_entities(Goal, Form0, Form).
mapped(maybe(Word, Form0), Goal, maybe(Word, Form)) :- map_entities(Goal, Form0, Form).
mapped(and(Forms0), Goal, and(Forms)) :- maplist(map_entities(Goal), Forms0, Forms).
mapped(or(Forms0), Goal, or(Forms)) :- maplist(map_entities(Goal), Forms0, Forms).
mapped(same(Forms0), Goal, same(Forms)) :- maplist(map_entities(Goal), Forms0, Forms).

mapped_args([], _, []).
mapped_args([Key-Value0|Args0], Goal, [Key-Value|Args]) :-
    map_entities(Goal, Value0, Value),
    mapped_args(Args0, Goal, Args).

%!  main_event(+Statement, -Event) is semidet.
%
%   Event is the first that Statement speaks of, whether or not it asserts it.

main_event(Form, Event) :-
    nonvar(Form),
    (   Form = event(_, _, _)
    ->  Event = Form
    ;   ( Form = not(Inner) ; Form = maybe(_, Inner) ; arg(1, Form, [Inner|_]) )
    ->  main_event(Inner, Event)
    ).

%!  event_word(+Event, -Word) is det.
%
%   Word is the lemma that stood for the event's sense, or else its verb.

event_word(event(Verb, _, Features), Word) :-
    (   memberchk(word-Lemma, Features)
    ->  Word = Lemma
    ;   Word = Verb
    ).

%!  completions(+Event, -Words) is det.
%
%   Words are the heads of the state or the object of Event, as in "be dead" and "declare war".
%   With neither, those of `be` are its prepositions.

completions(event(Verb, Args, _), Words) :-
    findall(Word, completion(Verb, Args, Word), All),
    sort(All, Words).

completion(Verb, Args, Word) :-
    (   ( memberchk(state-Value, Args) ; memberchk(object-Value, Args) )
    ->  head(Value, Word)
    ;   Verb == be,
        member(Word-_, Args),
        is_preposition(Word)
    ).

head(Form, Head) :-
    nonvar(Form),
    (   ( Form = entity(Word, _, _, _) ; Form = quality(Word, _) )
    ->  Head = Word
    ;   ( Form = same(Members) ; Form = and(Members) )
    ->  member(Member, Members),
        head(Member, Head)
    ).
