:- module(verbkb_senses,
          [ sense_in_context/4,
            sense_worded/5,
            in_words/3,
            sense_weights/3,
            framed/4,
            phrasal_odds/4
          ]).

/** <module> Verb senses in context

A sense's score is the product of its prior, the fit of the event's slots to
its semframes, and its selectional preferences for the arguments.

WordNet's senses are so fine that several often fit one sentence, and would
share out a probability. So a sense is weighed by its _plausibility_, a function
of the ratio of its score to the best one: 1 for the best sense, 0.9 at a half,
0.6 at a fifth, 0.3 at a tenth and 0.07 at a thirtieth.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/forms', [is_sense/1, is_preposition/1]).
:- use_module('../store/memo').
:- use_module('../store/store').
:- use_module(selection).
:- use_module(semframes).
:- use_module(words, [sense_word/2, sense_words/3]).

:- set_prolog_flag(optimise, true).

% Senses that are less plausible than this are not returned.
least_plausibility(0.07).

% The share of its prior that is left to a sense which today's readers seldom take.
rarity(0.05).

% The evidence is not independent, so each kind is tempered by an exponent.
exponent(prior,   1.0).
exponent(frame,   0.8).
exponent(subject, 0.5).
exponent(object,  1.1).
exponent(other,   0.5).

%!  sense_in_context(+KB, +Event, -Sensed, -Plausibility) is nondet.
%
%   Sensed is Event with a sense in place of its verb, roles in place of the
%   slots that the sense's semframe names, and the feature word-Lemma. Best
%   first. A preposition may join the verb: "look into" is `look_into`. If the
%   verb is already a sense, it only gets its roles.

sense_in_context(KB, event(Verb, Args, Features), event(Sense, Roles, Worded), P) :-
    readings(KB, Verb, Args, Readings),
    member(reading(Sense, P, Word, Frame), Readings),
    slots_roles(Args, Frame, Roles),
    (   memberchk(word-_, Features)
    ->  Worded = Features
    ;   Worded = [word-Word|Features]
    ).

%!  sense_weights(+KB, +Event, -Pairs) is det.
%
%   Pairs holds Sense-Plausibility for each answer of sense_in_context/4.

sense_weights(KB, event(Verb, Args, _), Pairs) :-
    readings(KB, Verb, Args, Readings),
    findall(Sense-P, member(reading(Sense, P, _, _), Readings), Pairs).

readings(KB, Verb, Args, Readings) :-
    fillers(Args, Fillers),
    memoised(KB, readings(Verb, Fillers), Readings, ranked(KB, Verb, Fillers, Readings)).

fillers([], []).
fillers([Slot-Value|Args], Fillers) :-
    (   memberchk(Slot, [manner, time])
    ->  Fillers = Rest
    ;   filler(Value, Filler),
        Fillers = [Slot-Filler|Rest]
    ),
    fillers(Args, Rest).

ranked(KB, Sense, Fillers, [reading(Sense, 1.0, Word, Frame)]) :-
    is_sense(Sense),
    !,
    ( sense_word(Sense, Word) -> true ; Word = Sense ),
    pairs_keys(Fillers, Slots),
    findall(sense(Sense, Fit, Fitting), frame_fit(KB, Sense, Slots, Fitting, Fit), Framed),
    findall(Score-Filled, filled(KB, Framed, Fillers, _, Score, Filled), Scored),
    max_member(_-Frame, Scored).
ranked(KB, Verb, Fillers, Readings) :-
    findall(Scored, scored(KB, Verb, Fillers, Scored), All),
    partition(is_own(KB), All, Own, Shipped),
    maplist(own_reading(Fillers), Own, Defined),
    relative(Verb, Shipped, Plausible),
    append(Defined, Plausible, Found),
    sort(1, @<, Found, Distinct),
    sort(2, @>=, Distinct, Readings).

% A sense that the user defined has no preferences to compete with, so it stands
% beside the shipped ones and leaves them as they were.
is_own(KB, reading(Sense, _, Word, _)) :-
    own_fact(KB, verb_sense(Word, Sense, _)),
    !.

own_reading(Fillers, reading(Sense, _, Word, Frame), reading(Sense, P, Word, Frame)) :-
    (   memberchk(object-_, Fillers),
        \+ memberchk(object-_, Frame)
    ->  P = 0.5
    ;   P = 1.0
    ).

% Scores become plausibilities, best first.
relative(Verb, Scored, Plausible) :-
    sort(2, @>=, Scored, Sorted),
    (   Sorted = [reading(_, Best, _, _)|_]
    ->  (   memberchk(reading(_, Literal, Verb, _), Sorted)
        ->  Bar is max(Literal, Best / 3)
        ;   Bar = Best
        ),
        convlist(plausible(Verb, Bar, Best), Sorted, Plausible)
    ;   Plausible = []
    ).

% A phrasal reading does not rule out the literal one unless it is far better.
plausible(Verb, Bar, Best, reading(Sense, Score, Word, Frame), reading(Sense, P, Word, Frame)) :-
    (   Word == Verb
    ->  plausibility(Score, Bar, P)
    ;   plausibility(Score, Best, P)
    ),
    least_plausibility(Least),
    P >= Least.

plausibility(Score, Best, P) :-
    Ratio is (Score / Best) ** 1.5,
    P is round(1070 * Ratio / (Ratio + 0.07)) / 1000.0.

scored(KB, Verb, Fillers, Reading) :-
    literal(KB, Verb, Fillers, Reading).
scored(KB, Verb, Fillers, reading(Sense, Score, Phrasal, [Preposition-Role|Frame])) :-
    \+ memberchk(object-_, Fillers),
    select(Preposition-Filler, Fillers, Rest),
    is_preposition(Preposition),
    atomic_list_concat([Verb, '_', Preposition], Phrasal),
    once(fact(KB, verb_sense(Phrasal, _, _))),
    phrasal_odds(KB, Verb, Phrasal, Odds),
    literal(KB, Phrasal, [object-Filler|Rest], reading(Sense, Literal, _, Frame)),
    memberchk(object-Role, Frame),
    Score is Literal * Odds.

%!  phrasal_odds(+KB, +Verb, +Phrasal, -Odds) is det.
%
%   Odds are those that Verb and the preposition after it are the one word Phrasal.

phrasal_odds(KB, Verb, Phrasal, Odds) :-
    ( fact(KB, verb_count(Verb, Alone)) -> true ; Alone = 0 ),
    ( fact(KB, verb_count(Phrasal, Joined)) -> true ; Joined = 0 ),
    Odds is min(4, max(0.15, 120 * (Joined + 0.5) / (Alone + 10))).

literal(KB, Verb, Fillers, reading(Sense, Score, Verb, Frame)) :-
    pairs_keys(Fillers, Slots),
    memoised(KB, framed(Verb, Slots), Framed, framed(KB, Verb, Slots, Framed)),
    filled(KB, Framed, Fillers, Sense, Score, Frame).

filled(KB, Framed, Fillers, Sense, Score, Frame) :-
    maplist(evidence(KB), Fillers, Evidence),
    member(sense(Sense, Base, Frame), Framed),
    foldl(weighed(KB, Sense, Frame), Evidence, Base, Score).

%!  framed(+KB, +Verb, +Slots, -Framed) is det.
%
%   Framed holds sense(Sense, Score, Semframe) for the senses of Verb, scored by
%   all that does not depend on what fills the Slots. A sense comes twice if two
%   of its semframes fit.

framed(KB, Verb, Slots, Framed) :-
    exponent(prior, PriorPower),
    exponent(frame, FramePower),
    ( fact(KB, rare_senses(Verb, Rare)) -> true ; Rare = [] ),
    findall(sense(Sense, Score, Frame),
            ( fact(KB, verb_sense(Verb, Sense, Listed)),
              ( memberchk(Sense, Rare) -> rarity(Share), Prior is Share*Listed ; Prior = Listed ),
              frame_fit(KB, Sense, Slots, Frame, Fit),
              Base is Prior ** PriorPower * Fit ** FramePower,
              foldl(cued(KB, Sense), Slots, Base, Score)
            ),
            Framed).

cued(KB, Sense, Cue, Score0, Score) :-
    cue_odds(KB, Sense, Cue, Odds),
    Score is Score0 * Odds.

evidence(_, _-clause(Kind), cue(Kind)) :-
    !.
evidence(KB, Slot-Filler, filler(Slot, Power, Features)) :-
    filler_features(KB, Filler, Features),
    ( exponent(Slot, Power) -> true ; exponent(other, Power) ).

weighed(KB, Sense, _, cue(Kind), Score0, Score) :-
    !,
    cued(KB, Sense, Kind, Score0, Score).
weighed(KB, Sense, Frame, filler(Slot, Power, Features), Score0, Score) :-
    ( memberchk(Slot-Role, Frame) -> true ; Role = Slot ),
    selection_odds(KB, Sense, Role, Features, Odds),
    Score is Score0 * Odds ** Power.

%!  sense_worded(+KB, +Sensed, ?Lemma, -Event, -Plausibility) is nondet.
%
%   Event says Sensed with the verb Lemma and slots: the inverse of
%   sense_in_context/4. Plausibility is that of the sense for Lemma out of
%   context, and the word that the sense is named after comes first.

sense_worded(KB, event(Sense, Roles, Worded), Lemma, event(Lemma, Args, Features), P) :-
    memoised(KB, synonyms(Sense), Synonyms, synonyms(KB, Sense, Synonyms)),
    member(Lemma-P, Synonyms),
    ( selectchk(word-_, Worded, Features) -> true ; Features = Worded ),
    roles_slots(KB, Sense, Roles, Args).

synonyms(KB, Sense, Synonyms) :-
    sense_words(KB, Sense, Lemmas),
    findall(Lemma-P,
            ( member(Lemma, Lemmas),
              once(fact(KB, verb_sense(Lemma, Sense, Prior))),
              findall(Other, fact(KB, verb_sense(Lemma, _, Other)), Priors),
              max_list(Priors, Best),
              plausibility(Prior, Best, P)
            ),
            Synonyms).

%!  in_words(+KB, +Form, -Worded) is semidet.
%
%   Worded is Form with each sense in it put back into the word that stood for it.

in_words(KB, Form, Worded) :-
    (   var(Form)
    ->  Worded = Form
    ;   Form = event(Verb, Args0, Features)
    ->  maplist(argument_in_words(KB), Args0, Args),
        (   is_sense(Verb)
        ->  ignore(memberchk(word-Word, Features)),
            once(sense_worded(KB, event(Verb, Args, Features), Word, Worded, _))
        ;   Worded = event(Verb, Args, Features)
        )
    ;   Form = entity(Head, Determiner, Modifiers0, Text)
    ->  maplist(argument_in_words(KB), Modifiers0, Modifiers),
        ( sub_atom(Head, _, _, _, '.n.') -> Noun = Text ; Noun = Head ),
        Worded = entity(Noun, Determiner, Modifiers, Text)
    ;   Worded = Form
    ).

argument_in_words(KB, Key-Form, Key-Worded) :-
    in_words(KB, Form, Worded).
