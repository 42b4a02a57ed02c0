:- module(verbkb_calibration,
          [ verdict/3,
            calibrated/4,
            probability/4,
            proof_features/2,
            threshold/3,
            dot_product/3
          ]).

/** <module> From the steps of a proof to the probability of its claim

There are three logistic models, fitted on labelled pairs: for a proof of
`entailment`, for one of `contradiction`, and for a `distilled` rule. Their
coefficients and the thresholds for a claim are facts in the knowledge base.
Features are Name-Value pairs, and a value is a number or a vector.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(store).

:- set_prolog_flag(optimise, true).

% The score of a label that has no proof, and the least that a distilled rule needs.
least_score(0.01).
least_distilled(0.04).

%!  threshold(+KB, +Label, -P) is det.
%
%   Label is claimed only with a probability of at least P.

threshold(KB, Label, P) :-
    (   fact(KB, threshold(Label, Fitted))
    ->  P = Fitted
    ;   P = 0.6
    ).

%!  verdict(+KB, +Evidence, -Verdict) is det.
%
%   Evidence has Model-Features for each model that applies to a pair. Verdict is
%   verdict(Label, Entailment, Contradiction), with the probabilities of those two
%   labels. A distilled rule may change a score, but never the label.

verdict(KB, Evidence, verdict(Label, Entailment, Contradiction)) :-
    score(KB, Evidence, entailment, For),
    score(KB, Evidence, contradiction, Against),
    Total is max(1.0, For+Against),
    Proved is For/Total,
    Contradiction is Against/Total,
    (   member(Label-P, [entailment-Proved, contradiction-Contradiction]),
        threshold(KB, Label, Threshold),
        P >= Threshold
    ->  Entailment = Proved
    ;   Label = neutral,
        (   memberchk(distilled-Features, Evidence),
            distilled_score(KB, Features, Guessed)
        ->  Entailment is min(Guessed, 1-Contradiction)
        ;   Entailment = Proved
        )
    ).

score(KB, Evidence, Model, P) :-
    (   memberchk(Model-Features, Evidence)
    ->  probability(KB, Model, Features, P)
    ;   least_score(P)
    ).

% Scores above a half are squeezed, in order, under the threshold.
distilled_score(KB, Features, P) :-
    fact(KB, coefficient(bias, distilled, _)),
    !,
    probability(KB, distilled, Features, Fitted),
    least_distilled(Least),
    Fitted >= Least,
    threshold(KB, entailment, Threshold),
    P is min(Fitted, 0.5 + (Fitted-0.5)*(Threshold-0.5)*2).

%!  calibrated(+KB, +Label, +Node, -P) is det.
%
%   P is the probability that Label is right, given the proof in Node.

calibrated(KB, Label, Node, P) :-
    proof_features(Node, Features),
    probability(KB, Label, Features, P).

%!  probability(+KB, +Model, +Features, -P) is det.

probability(KB, Model, Features, P) :-
    (   fact(KB, coefficient(bias, Model, _))
    ->  foldl(weighted(KB, Model), [bias-1|Features], 0, Logit)
    ;   memberchk(log_odds-Logit, Features)
    ),
    least_score(Least),
    P is round(max(Least, min(0.99, 1/(1+exp(-Logit))))*10000)/10000.0.

weighted(KB, Model, Feature-Value, Sum0, Sum) :-
    (   fact(KB, coefficient(Feature, Model, Weight))
    ->  (   number(Value)
        ->  Sum is Sum0+Weight*Value
        ;   dot_product(Weight, Value, Sum0, Sum)
        )
    ;   Sum = Sum0
    ).

%!  dot_product(+Xs, +Ys, -Product) is det.

dot_product(Xs, Ys, Product) :-
    dot_product(Xs, Ys, 0, Product).

dot_product([], [], Sum, Sum).
dot_product([X|Xs], [Y|Ys], Sum0, Sum) :-
    Sum1 is Sum0+X*Y,
    dot_product(Xs, Ys, Sum1, Sum).

%!  proof_features(+Node, -Features) is det.
%
%   Features holds Name-Value pairs, to be summed by name: the log odds of the
%   whole proof, and a count for each step of a kind that may be overrated.

proof_features(node(_, P, Proof), [log_odds-Odds|Counts]) :-
    Bounded is min(P, 0.99),
    Odds is log(Bounded/(1-Bounded)),
    phrase(step_counts(Proof), Counts).

step_counts(step(_, Reason, _, Supports)) -->
    (   { step_kind(Reason, Kind) }
    ->  [Kind-1]
    ;   []
    ),
    foldl(step_counts, Supports).

step_kind(rule(Source, _), Source).
step_kind(backward(Source, _), Source).
step_kind(sense(_), sense).
step_kind(synonym(_), synonym).
step_kind(assumed(_), assumed).
step_kind(assumed_type(_), assumed_type).
step_kind(loose(_, _), loose).
step_kind(alternative, alternative).
