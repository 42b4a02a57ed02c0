:- module(verbkb_shown,
          [ judged/4,
            answered/4,
            followed/3
          ]).

/** <module> Results whose proofs name a sense at each step

Some rules hold of a word, whatever its sense. For people to read, each worded event
that a step claims gains the feature sense-Sense: its likeliest sense in that context.
*/

:- use_module(library(apply)).
:- use_module('../lexicon/senses').
:- use_module('../logic/forms').
:- use_module(consequences).
:- use_module(judgement).
:- use_module(questions).

%!  judged(+KB, +Premise, +Hypothesis, -Judgement) is det.
%!  answered(+KB, +Question, +Context, -Findings) is det.
%!  followed(+KB, +Premise, -Findings) is det.
%
%   As judge/4, ask/4 and consequences/3.

judged(KB, Premise, Hypothesis, Judgement) :-
    judge(KB, Premise, Hypothesis, Plain),
    with_senses(KB, Plain, Judgement).

answered(KB, Question, Context, Findings) :-
    ask(KB, Question, Context, Plain),
    with_senses(KB, Plain, Findings).

followed(KB, Premise, Findings) :-
    consequences(KB, Premise, Plain),
    with_senses(KB, Plain, Findings).

with_senses(KB, Plain, Sensed) :-
    (   \+ compound(Plain)
    ->  Sensed = Plain
    ;   Plain = step(Claim0, Reason, P, Supports0)
    ->  claim_sense(KB, Claim0, Claim),
        maplist(with_senses(KB), Supports0, Supports),
        Sensed = step(Claim, Reason, P, Supports)
    ;   ( Plain = event(_, _, _) ; Plain = entity(_, _, _, _) )
    ->  Sensed = Plain
    ;   compound_name_arguments(Plain, Name, Arguments0),
        maplist(with_senses(KB), Arguments0, Arguments),
        compound_name_arguments(Sensed, Name, Arguments)
    ).

claim_sense(KB, Plain, Sensed) :-
    (   \+ ground(Plain)
    ->  Sensed = Plain
    ;   Plain = not(Denied0)
    ->  claim_sense(KB, Denied0, Denied),
        Sensed = not(Denied)
    ;   Plain = same([Literal|_])
    ->  claim_sense(KB, Literal, Sensed)
    ;   Plain = event(Verb, Args, Features),
        Verb \== be,
        \+ is_sense(Verb),
        sense_weights(KB, Plain, [Sense-_|_])
    ->  Sensed = event(Verb, Args, [sense-Sense|Features])
    ;   Sensed = Plain
    ).
