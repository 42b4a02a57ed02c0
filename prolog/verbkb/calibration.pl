:- module(verbkb_calibration,
          [ calibrated/4,
            proof_features/2,
            threshold/3,
            least_score/1
          ]).

/** <module> From the steps of a proof to the probability of its claim

A logistic model, fitted on labelled pairs, weighs each kind of step. Its
coefficients and the thresholds for a claim are facts in the knowledge base.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(store).

%!  least_score(-P) is det.
%
%   P is the score of a label that has no proof.

least_score(0.01).

%!  threshold(+KB, +Label, -P) is det.
%
%   Label is claimed only with a probability of at least P.

threshold(KB, Label, P) :-
    (   fact(KB, threshold(Label, Fitted))
    ->  P = Fitted
    ;   P = 0.6
    ).

%!  calibrated(+KB, +Label, +Node, -P) is det.
%
%   P is the probability that Label is right, given the proof in Node. With no
%   model for Label, it is the product of the proof's steps.

calibrated(KB, Label, Node, P) :-
    (   fact(KB, coefficient(bias, Label, Bias))
    ->  proof_features(Node, Features),
        foldl(weighted(KB, Label), Features, Bias, Logit),
        P0 is 1/(1+exp(-Logit))
    ;   arg(2, Node, P0)
    ),
    least_score(Least),
    P is round(max(Least, min(0.99, P0))*10000)/10000.0.

weighted(KB, Label, Feature-Value, Sum0, Sum) :-
    (   fact(KB, coefficient(Feature, Label, Weight))
    ->  Sum is Sum0+Weight*Value
    ;   Sum = Sum0
    ).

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
