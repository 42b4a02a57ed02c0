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
%   whole proof, and for each uncertain step its kind and its log probability.

proof_features(node(_, P, Proof), [log_odds-Odds|Features]) :-
    Bounded is min(P, 0.99),
    Odds is log(Bounded/(1-Bounded)),
    phrase(step_features(Proof), Features).

step_features(step(_, Reason, P, Supports)) -->
    (   { step_kind(Reason, Count, Log) }
    ->  { Cost is log(P) },
        [Count-1, Log-Cost]
    ;   []
    ),
    foldl(step_features, Supports).

step_kind(rule(Source, _), Count, Log) :- source_kind(Source, Count, Log).
step_kind(backward(_, _), definition, log_definition).
step_kind(sense(_), sense, log_sense).
step_kind(synonym(_), synonym, log_synonym).
step_kind(assumed(_), assumed, log_assumed).
step_kind(assumed_type(_), type, log_type).
step_kind(loose(_, _), loose, log_loose).
step_kind(alternative, alternative, log_alternative).

source_kind(definition, definition, log_definition).
source_kind(wordnet, wordnet, log_wordnet).
source_kind(verbnet, verbnet, log_verbnet).
source_kind(written, written, log_written).
source_kind(distilled, distilled, log_distilled).
