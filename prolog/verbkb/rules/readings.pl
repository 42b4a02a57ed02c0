:- module(verbkb_readings,
          [ reading/5,
            event_meanings/4,
            may_mean/3
          ]).

/** <module> What a verb means where it was written

A stated event is read in one meaning of its verb (see meanings.pl). That is the meaning of the
most specific head that it surely matches: "took the bus" is a ride, and "killed time" an idiom.
With no such head it is the most usual meaning that its arguments allow. The other meanings, and
their senses, are too unlikely for a claim, but still rank.
*/

:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../lexicon/nouns').
:- use_module('../lexicon/senses').
:- use_module('../logic/forms').
:- use_module('../logic/matching').
:- use_module('../logic/omissions', [partial_degree/3]).
:- use_module('../store/memo').
:- use_module(heads).
:- use_module(meanings).
:- use_module(rules).

% The probability of a meaning that was not chosen, and the least with which a head surely matches.
overruled(0.45).
surely(0.8).

% The least plausibility that the arguments must leave a meaning if it is backed by being the
% usual one or by a head's nouns, and if it is not.
allowed(backed, 0.3).
allowed(unbacked, 0.7).

%!  reading(+KB, +Event, -Read, -Reason, -P) is nondet.
%
%   Read is the stated Event in a meaning, or in a sense with its roles. Reason is
%   meaning(Name) or sense(Sense).

reading(KB, Event, Read, Reason, P) :-
    Event = event(Verb, Args, _),
    (   Verb == be
    ->  Read-Reason-P = Event-meaning(usual)-1.0
    ;   is_sense(Verb)
    ->  once(sense_in_context(KB, Event, Read, P)),
        Reason = sense(Verb)
    ;   choice(KB, Event, Choice),
        word_reading(KB, Choice, Event, Read, Reason, Whole),
        % What is only partly destroyed need not be destroyed.
        ( partial_degree(KB, Args, _) -> overruled(Factor), P is Factor*Whole ; P = Whole )
    ).

word_reading(_, choice(Chosen, _, Others), Event, Read, meaning(Name), P) :-
    (   member(Name, Chosen),
        P = 1.0
    ;   member(Name, Others),
        overruled(P)
    ),
    in_meaning(Event, Name, Read).
word_reading(KB, choice(Chosen, Specificity, _), Event, Read, sense(Sense), P) :-
    Event = event(Verb, _, _),
    sense_weights(KB, Event, Weights),
    ( member(Name, Chosen), plausibility(KB, Verb, Weights, Name, Best) -> true ; Best = 1 ),
    sense_in_context(KB, Event, Read, Plausibility),
    Read = event(Sense, _, _),
    event_word(Read, Word),
    (   is_own_sense(KB, Sense)
    ->  P = Plausibility
    ;   Word \== Verb,                  % "Look into" is a verb of its own, in its usual meaning.
        sense_meaning(KB, Word, Sense, usual),
        ( Chosen == [idiom] ; Specificity =< 1, Plausibility >= Best )
    ->  P = Plausibility
    ;   Word == Verb,
        sense_meaning(KB, Verb, Sense, Meaning),
        memberchk(Meaning, Chosen)
    ->  P is min(1.0, Plausibility/Best)
    ;   overruled(Factor),
        P is Factor*Plausibility
    ).

%!  event_meanings(+KB, +Event, +Verb, -Names) is det.
%
%   Names are what Verb means in Event: what a sense or a rule has fixed, or else its reading.

event_meanings(KB, Event, Verb, Names) :-
    Event = event(Own, _, Features),
    (   memberchk(meaning-Name, Features)
    ->  Names = [Name]
    ;   is_sense(Own)
    ->  sense_meaning(KB, Verb, Own, Name),
        Names = [Name]
    ;   choice(KB, Event, choice(Names, _, _))
    ).

%!  may_mean(+KB, +Event, +Name) is semidet.
%
%   The verb of the stated Event is read as Name, or at least its arguments allow that meaning.

may_mean(KB, Event, Name) :-
    Event = event(Verb, _, _),
    choice(KB, Event, choice(Chosen, _, _)),
    (   memberchk(Name, Chosen)
    ->  true
    ;   Chosen \== [idiom],
        sense_weights(KB, Event, Weights),
        is_allowed(KB, Verb, Weights, backed, Name)
    ).

% choice(Chosen, Specificity, Others): there are several Chosen only if equally specific heads speak
% for them, and Others have some head that matches.
choice(KB, Event, Choice) :-
    Event = event(Verb, Args, _),
    possible_meanings(KB, Event, Names),
    Goal = chosen(KB, event(Verb, Args, []), Names, Choice),
    ( ground(Args) -> memoised(KB, choice(Verb, Args, Names), Choice, Goal) ; call(Goal) ).

chosen(KB, Event, Names, choice(Chosen, Most, Others)) :-
    sense_weights(KB, Event, Weights),
    findall(Specificity-Name, matching_head(KB, Event, Weights, Names, Name, Specificity), Found),
    sort(0, @>, Found, Ranked),
    (   Ranked = [Most-_|_],
        Most > 0
    ->  findall(Name, member(Most-Name, Ranked), Chosen)
    ;   findall(Name, ( member(Name, Names), memberchk(0-Name, Ranked) ), Bare),
        once(default(KB, Event, Weights, Names, Bare, Default)),
        Chosen-Most = [Default]-0
    ),
    pairs_values(Ranked, Matched),
    sort(Matched, Distinct),
    subtract(Distinct, Chosen, Others).

% The ways to find a meaning when no head is specific, in order of preference. Bare have a rule
% for this frame, and a subject alone is too little to rule one out.
default(KB, event(Verb, _, _), Weights, [Usual|_], Bare, Usual) :-
    ( memberchk(Usual, Bare) -> Support = backed ; Bare == [], Support = unbacked ),
    is_allowed(KB, Verb, Weights, Support, Usual).
default(_, event(_, Args, _), _, _, [Name|_], Name) :-
    \+ memberchk(object-_, Args).
default(KB, event(Verb, _, _), Weights, Names, Bare, Name) :-
    once(( member(Sense-_, Weights), \+ is_own_sense(KB, Sense) )),
    sense_meaning(KB, Verb, Sense, Likeliest),
    (   Likeliest == other,
        ( member(Name, Bare) ; member(Name, Names) ),
        is_allowed(KB, Verb, Weights, unbacked, Name)
    ;   Name = Likeliest,
        memberchk(Name, Names)
    ).
default(_, _, _, [Name|_], _, Name).

is_allowed(KB, Verb, Weights, Support, Name) :-
    (   plausibility(KB, Verb, Weights, Name, P)
    ->  allowed(Support, Least),
        P >= Least
    ;   has_no_senses(KB, Verb, Name)
    ).

plausibility(KB, Verb, Weights, Name, P) :-
    member(Sense-P, Weights),
    sense_meaning(KB, Verb, Sense, Name),
    !.

% Specificity is 0 for a head that asks only for the frame, and -1 for one in doubt. A kind of noun
% is not enough where the arguments speak against the meaning: the south pole is not a Pole.
matching_head(KB, Event, Weights, Names, Name, Specificity) :-
    Event = event(Verb, Args, _),
    offers(KB, Event, Offered),
    rule_heads(KB, Verb, Needs, Head),
    satisfies(Offered, Needs),
    meaning_of(Head, Name),
    memberchk(Name, Names),
    Head = event(_, Pattern, _),
    exclude(is_free, Pattern, Demands),
    once(head_matches(KB, Event, Head, _, Notes, [])),
    (   steps_probability(Notes, 1, P),
        surely(Least),
        P >= Least,
        \+ memberchk(step(_, assumed_type(_), _, _), Notes),
        ( memberchk(subject-_, Args) -> memberchk(subject-_, Pattern) ; true ),
        ( Name == idiom -> maplist(has_its_article(KB, Event), Demands) ; true ),
        (   Names = [Name|_]
        ;   Name == idiom
        ;   maplist(is_named, Demands)
        ;   is_allowed(KB, Verb, Weights, backed, Name)
        )
    ->  aggregate_all(sum(Part), specificity(KB, Args, Name, Pattern, Demands, Part), Specificity)
    ;   Specificity = -1
    ).

is_free(_-Value) :-
    var(Value).

is_named(_-Demand) :-
    (   Demand = typed(Value, Nouns)
    ->  member(Noun, Nouns),
        ( Noun == thing ; mentions(Value, Noun) ),
        !
    ;   true
    ).

% To give someone the sack is not to give them a sack, nor is having a ball having the ball.
has_its_article(KB, event(_, Args, _), Key-Fixed) :-
    (   Fixed = entity(Noun, Article, _, _),
        memberchk(Key-Value, Args),
        Value \== Fixed,
        once(subform(Value, entity(Noun, Given, Modifiers, _)))
    ->  (   Article == the
        ->  Given == the
        ;   \+ ( Given == the,
                 \+ memberchk(of-_, Modifiers),
                 kind_of(KB, Noun, 'artifact.n.01', 1.0)
               )
        )
    ;   true
    ).

% A fixed word says more than any kind of noun, a narrow kind more than a broad one, and a noun
% that the head names more than one of its kind.
specificity(KB, _, _, _, Demands, Part) :-
    member(_-Demand, Demands),
    (   Demand = typed(Entity, Nouns)
    ->  aggregate_all(max(Depth), ( member(Noun, Nouns), kind_depth(KB, Entity, Noun, Depth) ), Part)
    ;   Part = 30
    ).
specificity(_, _, _, _, Demands, 10) :-
    member(_-typed(Entity, Nouns), Demands),
    once(( member(Noun, Nouns), Noun \== thing, Entity = entity(Noun, _, _, _) )).
specificity(_, Args, _, Pattern, _, 1) :-
    member(Key-_, Pattern),
    is_preposition(Key),
    memberchk(Key-_, Args).
specificity(_, _, idiom, _, [], 1).
