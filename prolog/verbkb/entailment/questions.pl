:- module(verbkb_questions,
          [ ask/4,
            answers/4,
            likely/4,
            best_of_each/2
          ]).

/** <module> Questions about a context */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- autoload(library(solution_sequences), [distinct/2]).
:- use_module('../logic/forms').
:- use_module('../time/moments').
:- use_module('../time/phases').
:- use_module(calibration).
:- use_module(commitments).
:- use_module(entailment).
:- use_module(judgement).
:- use_module(standing).

%!  ask(+KB, +Question, +Context, -Findings) is det.
%
%   Findings has finding(Entity, P, Proof) for each answer to Question, whose
%   `wh` entity is what is asked for, best first.

ask(KB, Question, Side, Findings) :-
    statements(KB, Side, Context),
    dated(KB, Question, Dated),
    answers(KB, Dated, Context, Answers),
    findall(finding(Entity, P, Proof), member(finding([_-Entity|_], P, Proof), Answers), Findings).

%!  answers(+KB, +Question, +Context, -Findings) is det.
%
%   As ask/4, for any number of `wh` entities: in place of an entity, each finding has
%   a list of Asked-Entity pairs.

answers(KB, Question, Context, Findings) :-
    findall(Entity, ( subform(Question, Entity), Entity = entity(_, wh, _, _) ), Repeated),
    list_to_set(Repeated, Asked),
    pairs_keys_values(Slots, Asked, Answer),
    maplist(open_slot, Slots, Openings),
    pairs_keys_values(Opened, Asked, Openings),
    map_entities(answer_in(Opened), Question, Open),
    premise(KB, Context, Premise),
    findall(Key-finding(Slots, P, Proof),
            ( answered(KB, Premise, Open, Node),
              maplist(mentioned(Context), Answer, Key),
              likely(KB, Node, P, Proof)
            ),
            Found),
    best_of_each(Found, Best),
    moments(KB, Context, Premise, Moments),
    include(stands(KB, Moments, Question), Best, Findings).

stands(KB, Moments, Question, finding(Slots, _, _)) :-
    map_entities(answer_in(Slots), Question, Statement),
    still_holds(KB, Moments, Statement).

answer_in(Slots, Entity, Filled) :-
    (   memberchk(Entity-Answer, Slots)
    ->  Filled = Answer
    ;   Entity = entity(Head, Determiner, Modifiers, Text),
        map_entities(answer_in(Slots), event(Head, Modifiers, []), event(_, Answered, _)),
        Filled = entity(Head, Determiner, Answered, Text)
    ).

open_slot(entity(Head, _, Modifiers, Text)-Answer, wh(Answer, entity(Kind, a, Modifiers, Text))) :-
    ( Head == person -> Kind = somebody ; Kind = Head ).

answered(KB, Premise, same(Readings), Node) :-
    member(Reading, Readings),
    answered(KB, Premise, Reading, Node).
answered(KB, Premise, Question, Node) :-
    Question = event(_, _, _),
    event_proved(KB, Premise, Question, all(0.5), Node).
answered(KB, Premise, not(Question), Node) :-
    findall(Entity, stated_entity(Premise, Entity), Repeated),
    sort(Repeated, Candidates),
    filled(Candidates, Question, Filled),
    best_proof(KB, entailment, Premise, [not(Filled)], Node).

stated_entity(Premise, Entity) :-
    member(node(Literal, _, _), Premise),
    subform(Literal, Entity),
    Entity = entity(_, _, _, _).

% A denial is proved of one candidate at a time.
filled(Candidates, Form, Filled) :-
    (   Form = wh(Filled, _)
    ->  member(Filled, Candidates)
    ;   Form = event(Verb, Args0, Features)
    ->  pairs_keys_values(Args0, Keys, Values0),
        maplist(filled(Candidates), Values0, Values),
        pairs_keys_values(Args, Keys, Values),
        Filled = event(Verb, Args, Features)
    ;   Filled = Form
    ).

% An answer is something that the context speaks of, not a concept from a rule.
mentioned(Context, Answer, Key) :-
    nonvar(Answer),
    Answer = entity(Head, _, _, Text),
    member(Statement, Context),
    subform(Statement, Mention),
    (   Mention = same(Readings),
        memberchk(entity(Head, _, _, Text), Readings)
    ->  last(Readings, entity(Key0, _, _, Words)),
        Key = Key0-Words
    ;   Mention = entity(Head, _, _, Text),
        Key = Head-Text
    ),
    !.

%!  likely(+KB, +Node, -P, -Proof) is semidet.
%
%   The Proof in Node gives a probability P that is high enough for a claim.

likely(KB, Node, P, Proof) :-
    calibrated(KB, entailment, Node, P),
    threshold(KB, entailment, Threshold),
    P >= Threshold,
    arg(3, Node, Proof).

%!  best_of_each(+Found, -Findings) is det.
%
%   Findings has the likeliest of the Key-finding(_, P, _) pairs for each key, best
%   first, and otherwise in the order found.

best_of_each(Found, Findings) :-
    sort([2, 2], @>=, Found, Sorted),
    findall(Finding, distinct(Key, member(Key-Finding, Sorted)), Findings).
