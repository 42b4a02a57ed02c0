:- module(verbkb_meanings,
          [ meaning_of/2,
            in_meaning/3,
            possible_meanings/3,
            form_allows/3,
            sense_meaning/4,
            has_frame/3,
            has_no_senses/3,
            is_own_sense/2,
            is_usual_sense/3,
            usual_plausibility/1,
            same_meaning/4,
            with_prepositions/3
          ]).

/** <module> The meanings of a verb, and the senses that each stands for

A rule is about a _predicate_: a sense, or a word in one meaning. A meaning is coarser than a
sense: `beat` has a few, to WordNet's 23. A worded event names it in the feature meaning-Name, and
otherwise has the `usual` one. Any verb may also be part of an `idiom`, or have some `other`
meaning, which no shipped rule is about. So has a sense that a definition uses loosely.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../lexicon/senses').
:- use_module('../logic/forms').
:- use_module('../store/store').

%!  meaning_of(+Event, -Name) is det.

meaning_of(event(_, _, Features), Name) :-
    (   memberchk(meaning-Pinned, Features)
    ->  Name = Pinned
    ;   Name = usual
    ).

%!  in_meaning(+Event, +Name, -Pinned) is det.

in_meaning(Event, usual, Event) :-
    !.
in_meaning(event(Verb, Args, Features), Name, event(Verb, Args, [meaning-Name|Features])).

%!  possible_meanings(+KB, +Event, -Names) is det.
%
%   Names are the meanings that the verb of Event may have, the most usual first. Its
%   form may rule some out: "lay" is never the past of telling a lie.

possible_meanings(KB, Event, Names) :-
    Event = event(Verb, _, _),
    (   form_allows(KB, Event, Allowed)
    ->  append(Allowed, [idiom], Names)
    ;   fact(KB, meanings(Verb, Meanings))
    ->  pairs_keys(Meanings, Listed),
        append(Listed, [idiom, other], Names)
    ;   Names = [usual, idiom]
    ).

%!  form_allows(+KB, +Event, -Names) is semidet.
%
%   The form of the verb of Event belongs to only the meanings Names.

form_allows(KB, event(Verb, _, Features), Names) :-
    memberchk(form-Form, Features),
    fact(KB, form_meanings(Form, Verb, Names)).

%!  sense_meaning(+KB, +Verb, +Sense, ?Name) is semidet.
%
%   Verb, in Sense, has the meaning Name.

sense_meaning(KB, Verb, Sense, Name) :-
    (   fact(KB, meanings(Verb, Meanings))
    ->  (   member(Listed-Senses, Meanings),
            memberchk(Sense, Senses)
        ->  Name = Listed
        ;   Name = other
        )
    ;   Name = usual
    ).

%!  has_no_senses(+KB, +Verb, +Name) is semidet.
%
%   WordNet lacks that meaning of Verb.

has_no_senses(KB, Verb, Name) :-
    (   fact(KB, meanings(Verb, Meanings))
    ->  memberchk(Name-[], Meanings)
    ;   \+ fact(KB, verb_sense(Verb, _, _))
    ).

%!  is_own_sense(+KB, +Sense) is semidet.
%
%   The user defined Sense.

is_own_sense(KB, Sense) :-
    once(own_fact(KB, verb_sense(_, Sense, _))).

%!  is_usual_sense(+KB, +Event, +Sense) is semidet.
%
%   Whatever its nouns, the worded Event may be taken for Sense: that is in the usual meaning
%   of its verb, and about as plausible as any other in its frame.

is_usual_sense(KB, event(Verb, Args, _), Sense) :-
    sense_meaning(KB, Verb, Sense, usual),
    Unknown = entity(x, variable, [], x),
    ( memberchk(object-_, Args) -> Frame = [subject-Unknown, object-Unknown] ; Frame = [subject-Unknown] ),
    sense_weights(KB, event(Verb, Frame, []), Weights),
    memberchk(Sense-P, Weights),
    usual_plausibility(Least),
    P >= Least.

%!  usual_plausibility(-P) is det.

usual_plausibility(0.95).

%!  same_meaning(+KB, +Event, -Other, -Reason) is semidet.
%
%   Other says Event with a word for its sense, or with the sense that its meaning
%   stands for. No argument has a say in this, so the meaning cannot drift.

same_meaning(KB, Event, Other, Reason) :-
    Event = event(Verb, Args, Features),
    (   is_sense(Verb)
    ->  ignore(memberchk(word-Word, Features)),
        once(sense_worded(KB, Event, Word, Worded, _)),
        meaning_of(Event, usual),
        sense_meaning(KB, Word, Verb, Name),
        in_meaning(Worded, Name, Other),
        Reason = word(Word)
    ;   meaning_of(Event, Name),
        ( memberchk(object-_, Args) -> Frame = [_, _] ; Frame = [_] ),
        principal_sense(KB, Verb, Name, Frame, Sense),
        delete(Features, meaning-Name, Rest),
        once(sense_in_context(KB, event(Sense, Args, [word-Verb|Rest]), Sensed, _)),
        with_prepositions(Event, Sensed, Other),
        Reason = sense(Sense)
    ).

% The first sense of a meaning that has the frame.
principal_sense(KB, Verb, Name, Frame, Sense) :-
    (   fact(KB, meanings(Verb, Meanings))
    ->  memberchk(Name-Senses, Meanings)
    ;   Name == usual,
        findall(Only, fact(KB, verb_sense(Verb, Only, _)), Senses),
        Senses = [_]
    ),
    member(Sense, Senses),
    has_frame(KB, Sense, Frame),
    !.

%!  has_frame(+KB, +Sense, +Arguments) is semidet.
%
%   Sense is used with that many Arguments.

has_frame(KB, Sense, Arguments) :-
    fact(KB, semframe(Sense, _, Frame)),
    ( memberchk(object-_, Frame) -> Arguments = [_, _] ; Arguments = [_] ),
    !.

%!  with_prepositions(+Worded, +Sensed0, -Sensed) is det.
%
%   A phrase keeps its preposition beside its role, for the verbs that lack the role.

with_prepositions(event(_, Slots, _), event(Sense, Roles, Features), event(Sense, Args, Features)) :-
    include(hidden_preposition(Roles), Slots, Phrases),
    append(Roles, Phrases, Args).

hidden_preposition(Roles, Key-_) :-
    is_preposition(Key),
    \+ memberchk(Key-_, Roles).
