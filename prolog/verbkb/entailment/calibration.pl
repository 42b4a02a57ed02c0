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
`entailment`, for one of `contradiction`, and `distilled`, for the ranker. Their
coefficients and the thresholds for a claim are facts in the knowledge base.
Features are Name-Value pairs, and a value is a number or a vector.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../store/store').

:- set_prolog_flag(optimise, true).

% The score of a label that has no proof, and the least that the ranker must give.
least_score(0.01).
least_distilled(0.04).

%!  threshold(+KB, +Label, -P) is det.
%
%   Label is claimed only with a probability of at least P.

threshold(KB, Label, P) :-
    once(fact(KB, threshold(Label, P))).

%!  verdict(+KB, +Evidence, -Verdict) is det.
%
%   Evidence has Model-Features for each model that applies to a pair. Verdict is
%   verdict(Label, Entailment, Contradiction), with the probabilities of those two
%   labels. The ranker may change a score, but never the label.

verdict(KB, Evidence, verdict(Label, Entailment, Contradiction)) :-
    score(KB, Evidence, entailment, For),
    score(KB, Evidence, contradiction, Against),
    exclusive(For, Against, Proved, Contradiction),
    (   member(Label-P, [entailment-Proved, contradiction-Contradiction]),
        threshold(KB, Label, Threshold),
        P >= Threshold
    ->  Entailment = Proved
    ;   Label = neutral,
        (   score(KB, Evidence, distilled, Guessed),
            least_distilled(Least),
            Guessed >= Least
        ->  Entailment is min(Guessed, 1-Contradiction)
        ;   Entailment = Proved
        )
    ).

% If the two labels together are more than certain, they are weighed given that at most
% one is right.
exclusive(For, Against, Entailment, Contradiction) :-
    (   For+Against > 1
    ->  Total is 1-For*Against,
        Entailment is For*(1-Against)/Total,
        Contradiction is Against*(1-For)/Total
    ;   Entailment = For,
        Contradiction = Against
    ).

score(KB, Evidence, Model, P) :-
    (   memberchk(Model-Features, Evidence)
    ->  probability(KB, Model, Features, P)
    ;   least_score(P)
    ).

%!  calibrated(+KB, +Label, +Node, -P) is det.
%
%   P is the probability that Label is right, given the proof in Node.

calibrated(KB, Label, Node, P) :-
    proof_features(Node, Features),
    probability(KB, Label, Features, P).

%!  probability(+KB, +Model, +Features, -P) is det.
%
%   The ranker's score, or a proof whose own steps fall short of the threshold, is never
%   lifted over it: its scores above a half are squeezed, in order, into the room left.

probability(KB, Model, Features, P) :-
    foldl(weighted(KB, Model), [bias-1|Features], 0, Logit),
    Fitted is min(0.99, 1/(1+exp(-Logit))),
    threshold(KB, entailment, Threshold),
    (   Model \== distilled,
        memberchk(log_odds-Odds, Features),
        Odds >= log(Threshold/(1-Threshold))
    ->  Allowed = Fitted
    ;   Allowed is min(Fitted, 0.5 + (Fitted-0.5)*(Threshold-0.5)*2)
    ),
    least_score(Least),
    P is round(max(Least, Allowed)*10000)/10000.0.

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
