:- module(verbkb,
          [ entails/2,
            entails/4,
            contradicts/2,
            contradicts/4,
            verb_rule/4,
            rule_property/2,
            core_verb/1,
            object_relation/5,
            frame_relation/4,
            plausible/2,
            plausible/3,
            load_kb/1
          ]).

/** <module> What verbs imply

An event is a term: verb, subject, objects, then prepositions, as in
`sell(ann, car, to(bob))`. The verb may be phrasal, `give_up(ann)`, or a sense,
`'kill.v.01'(a, b)`. not/1 negates an event, and an argument may be an event. A
variable is a question, and an omitted argument is "something".

    ?- entails(assassinate(brutus, caesar), die(Who)).
    Who = caesar.
*/

:- use_module(library(error)).
:- use_module(library(lists)).
:- use_module(verbkb/store/one_copy, []).
:- use_module(verbkb/entailment/catalog, [core_verbs/2, rule_property/3, written_out/5]).
:- use_module(verbkb/physics/frames, [frame_relation/5]).
:- use_module(verbkb/physics/plausibility, []).
:- use_module(verbkb/entailment/term_entailment).
:- use_module(verbkb/store/saved, []).
:- use_module(verbkb/physics/scales, [object_relation/6]).
:- use_module(verbkb/store/store, [context_kb/2]).

% The module that calls one of these says which knowledge base answers.
:- module_transparent
    entails/2, entails/4, contradicts/2, contradicts/4, verb_rule/4, rule_property/2,
    core_verb/1, object_relation/5, frame_relation/4, plausible/2, plausible/3, load_kb/1,
    calling_kb/1.

calling_kb(KB) :-
    context_module(Module),
    context_kb(Module, KB).

%!  entails(+Premise, ?Hypothesis) is nondet.
%!  entails(+Premise, ?Hypothesis, -Probability, -Proof) is nondet.
%
%   The event Premise entails the event Hypothesis, with a Probability high enough
%   for a claim. Variables in Hypothesis, or Hypothesis itself, take each answer
%   once, best first. Two bare verbs are compared under any mapping of roles.
%
%   @error existence_error(verb, Verb) if an event's verb is not known.

entails(Premise, Hypothesis) :-
    entails(Premise, Hypothesis, _, _).

entails(Premise, Hypothesis, Probability, Proof) :-
    calling_kb(KB),
    term_entails(KB, Premise, Hypothesis, Probability, Proof).

%!  contradicts(+Premise, ?Hypothesis) is nondet.
%!  contradicts(+Premise, ?Hypothesis, -Probability, -Proof) is nondet.
%
%   Premise and Hypothesis cannot both hold.

contradicts(Premise, Hypothesis) :-
    contradicts(Premise, Hypothesis, _, _).

contradicts(Premise, Hypothesis, Probability, Proof) :-
    calling_kb(KB),
    term_contradicts(KB, Premise, Hypothesis, Probability, Proof).

%!  verb_rule(?Verb, -Head, -Body, -Score) is nondet.
%
%   Head, an event of the sense or lemma Verb, entails Body: root(Root), any further
%   conjuncts, and `E = Event` for each reified event. Score is that of the alignment.

verb_rule(Verb, Head, Body, Score) :-
    calling_kb(KB),
    written_out(KB, Verb, Head, Body, Score).

%!  rule_property(?Id, ?Property) is nondet.
%
%   The rule Id has Property: head(Head), body(Body), source(Source), phase(Phase),
%   strength(Strength) or probability(P).

rule_property(Id, Property) :-
    calling_kb(KB),
    rule_property(KB, Id, Property).

%!  core_verb(?Sense) is nondet.
%
%   Sense is in a cycle of definitions, so chaining does not expand its definition.

core_verb(Sense) :-
    calling_kb(KB),
    core_verbs(KB, Senses),
    (   var(Sense)
    ->  member(Sense, Senses)
    ;   memberchk(Sense, Senses)
    ).

%!  object_relation(?Attribute, ?A, ?B, ?Relation, -Probability) is nondet.
%
%   A is `greater` than, `similar` to or `less` than B in size, weight, strength,
%   rigidness or speed, with Probability. The likeliest relation comes first.

object_relation(Attribute, A, B, Relation, Probability) :-
    calling_kb(KB),
    object_relation(KB, Attribute, A, B, Relation, Probability).

%!  frame_relation(?Attribute, +Frame, ?Relation, -Probability) is nondet.
%
%   Frame, such as throw(x, y), implies Relation between its two roles.

frame_relation(Attribute, Frame, Relation, Probability) :-
    calling_kb(KB),
    frame_relation(KB, Attribute, Frame, Relation, Probability).

%!  plausible(+Event, -Probability) is nondet.
%!  plausible(+Event, -Probability, -Proof) is nondet.
%
%   Event is physically possible with Probability. Fails if it makes no physical claim.

plausible(Event, Probability) :-
    plausible(Event, Probability, _).

plausible(Event, Probability, Proof) :-
    calling_kb(KB),
    verbkb_plausibility:plausible(KB, Event, Probability, Proof).

%!  load_kb(+Folder) is det.
%
%   Use the knowledge base that Python saved in Folder. It is read as data.

load_kb(Folder) :-
    calling_kb(KB),
    verbkb_saved:load_kb(KB, Folder).
