:- module(verbkb_judgement,
          [ judge/4,
            claimed/6,
            pair_features/4,
            statements/3
          ]).

/** <module> Three labels for a premise and a hypothesis */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(calibration).
:- use_module(entailment).
:- use_module(forms).
:- use_module(store).
:- use_module(terms).

%!  judge(+KB, +Premise, +Hypothesis, -Judgement) is det.
%
%   Each side is as in statements/3. Judgement is judgement(Label, Entailment,
%   Contradiction, Why), with the probabilities of those two labels. Why is the
%   proof of a claim, or else unproved(Given, Asked, Weak): the statements of both
%   sides, and Label-Proof for each proof that fell short.

judge(KB, Premise, Hypothesis, judgement(Label, Entailment, Contradiction, Why)) :-
    sides(KB, Premise, Hypothesis, Given, Asked),
    premise(KB, Given, Nodes),
    scored(KB, entailment, Nodes, Asked, For, ProofFor),
    (   For >= 0.9
    ->  least_score(Against),
        ProofAgainst = none
    ;   scored(KB, contradiction, Nodes, Asked, Against, ProofAgainst)
    ),
    Total is max(1.0, For+Against),
    Entailment is For/Total,
    Contradiction is Against/Total,
    (   For >= Against
    ->  Lean = entailment, P = Entailment, Proof = ProofFor
    ;   Lean = contradiction, P = Contradiction, Proof = ProofAgainst
    ),
    threshold(KB, Lean, Threshold),
    (   P >= Threshold
    ->  Label = Lean,
        Why = Proof
    ;   Label = neutral,
        exclude(unproved, [entailment-ProofFor, contradiction-ProofAgainst], Weak),
        Why = unproved(Given, Asked, Weak)
    ).

unproved(_-none).

%!  claimed(+KB, +Label, +Premise, +Hypothesis, -P, -Proof) is semidet.
%
%   The pair is judged to have Label, with the probability P.

claimed(KB, Label, Premise, Hypothesis, P, Proof) :-
    judge(KB, Premise, Hypothesis, judgement(Judged, Entailment, Contradiction, Proof)),
    Judged == Label,
    P is max(Entailment, Contradiction).

scored(KB, Label, Nodes, Statements, P, Proof) :-
    (   best_proof(KB, Label, Nodes, Statements, Node)
    ->  calibrated(KB, Label, Node, P),
        arg(3, Node, Proof)
    ;   least_score(P),
        Proof = none
    ).

%!  pair_features(+KB, +Premise, +Hypothesis, -Features) is det.
%
%   Features has Label-Pairs for each label that has a proof, for fitting the calibration.

pair_features(KB, Premise, Hypothesis, Features) :-
    sides(KB, Premise, Hypothesis, Given, Statements),
    premise(KB, Given, Nodes),
    findall(Label-Pairs,
            ( member(Label, [entailment, contradiction]),
              best_proof(KB, Label, Nodes, Statements, Node),
              proof_features(Node, Pairs)
            ),
            Features).

% One bare verb entails another if it does so under some mapping of roles.
sides(KB, Premise, Hypothesis, Given, Statements) :-
    statements(KB, Premise, Given),
    (   Hypothesis = verb(Asked)
    ->  Statements = [event(Asked, [], [])]
    ;   statements(KB, Hypothesis, Statements)
    ).

%!  statements(+KB, +Side, -Statements) is det.
%
%   Side is a list of statements, term(Event) for an event as users write it, or
%   verb(Verb) for a bare verb or sense.

statements(KB, Side, Statements) :-
    (   Side = verb(Verb)
    ->  findall(Event, verb_event(KB, Verb, Event), Statements)
    ;   Side = term(Term)
    ->  copy_term_nat(Term, Copy),
        term_form(KB, Copy, Statement),
        term_variables(Copy, Variables),
        number_variables(variable, Variables),
        Statements = [Statement]
    ;   Statements = Side
    ).

% Event is Verb as it is most often used, with x, y and z for its arguments.

verb_event(KB, Verb, event(Verb, Args, [])) :-
    findall(Weight-Slots, use(KB, Verb, Slots, Weight), Uses),
    (   Uses == []
    ->  Slots = [subject, object]
    ;   findall(Total-Frame,
                ( bagof(Weight, member(Weight-Frame, Uses), Weights),
                  sum_list(Weights, Total)
                ),
                Totals),
        max_member(Best-_, Totals),
        member(Total-Slots, Totals),
        Total >= Best/2
    ),
    foldl(placeholder, Slots, Args, [x, y, z, w, v, u], _).

use(KB, Verb, Slots, Weight) :-
    (   is_sense(Verb)
    ->  Sense = Verb,
        Prior = 1
    ;   fact(KB, verb_sense(Verb, Sense, Prior))
    ),
    fact(KB, semframe(Sense, P, Frame)),
    findall(Slot, member(Slot-_, Frame), Slots),
    Weight is Prior*P.

placeholder(Slot, Slot-entity(Name, variable, [], Name), [Name|Names], Names).
