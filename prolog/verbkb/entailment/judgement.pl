:- module(verbkb_judgement,
          [ judge/4,
            claimed/6,
            pair_evidence/4,
            statements/3
          ]).

/** <module> Three labels for a premise and a hypothesis */

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/forms').
:- use_module('../logic/terms').
:- use_module('../store/store').
:- use_module('../time/phases').
:- use_module(calibration).
:- use_module(commitments).
:- use_module(entailment).
:- use_module(ranker).
:- use_module(standing).

%!  judge(+KB, +Premise, +Hypothesis, -Judgement) is det.
%
%   Each side is as in statements/3. Judgement is judgement(Label, Entailment,
%   Contradiction, Why), with the probabilities of those two labels. Why is the
%   proof of a claim, or else unproved(Given, Asked, Weak): the statements of both
%   sides, and Model-Proof for each proof that fell short (see calibration.pl).

judge(KB, Premise, Hypothesis, judgement(Label, Entailment, Contradiction, Why)) :-
    sides(KB, Premise, Hypothesis, Given, Asked),
    grounds(KB, Given, Asked, needed, Grounds),
    maplist(ground_features, Grounds, Evidence),
    verdict(KB, Evidence, verdict(Label, Entailment, Contradiction)),
    (   memberchk(ground(Label, _, Proof), Grounds)
    ->  Why = Proof
    ;   findall(Tried-Proof, attempt(Grounds, Entailment, Tried, Proof), Weak),
        Why = unproved(Given, Asked, Weak)
    ).

ground_features(ground(Model, Features, _), Model-Features).

attempt(Grounds, Entailment, Model, Proof) :-
    member(ground(Model, _, Proof), Grounds),
    (   Model == distilled
    ->  \+ memberchk(ground(entailment, _, _), Grounds),
        Entailment > 0.01,
        arg(3, Proof, Entailment)
    ;   true
    ).

% Grounds has ground(Model, Features, Proof) for each model of the calibration that applies.
% If Effort is `needed`, a sure proof that nothing could overturn ends the search.
grounds(KB, Given, Asked, Effort, Grounds) :-
    premise(KB, Given, Nodes),
    findall(Node, best_proof(KB, entailment, Nodes, Asked, Node), Proved),
    maplist(proof_ground(entailment), Proved, First),
    (   Effort == needed,
        First = [ground(_, Features, _)],
        probability(KB, entailment, Features, P),
        P >= 0.85,
        \+ memberchk(node(not(_), _, _), Nodes),
        \+ needs_both_sides(KB, Given, Asked)
    ->  Grounds = First
    ;   findall(Node, best_proof(KB, contradiction, Nodes, Asked, Node), Refuted),
        standing_proofs(KB, Given, Nodes, Asked, Proved-Refuted, Standing, Opposed),
        maplist(proof_ground(entailment), Standing, For),
        maplist(proof_ground(contradiction), Opposed, Against),
        distilled_grounds(KB, Given, Asked, For, Against, Guess),
        append([For, Against, Guess], Grounds)
    ).

proof_ground(Label, Node, ground(Label, Features, Proof)) :-
    proof_features(Node, Features),
    arg(3, Node, Proof).

distilled_grounds(KB, Given, Asked, For, Against, Grounds) :-
    (   likeness(KB, Given, Asked, Stated, Own)
    ->  findall(Feature,
                (   For = [ground(_, [LogOdds|_], _)],
                    member(Feature, [weak_proof-1, LogOdds])
                ;   Against = [_],
                    Feature = opposed-1
                ),
                Features,
                Own),
        Asked = [Claim|_],
        Proof = step(Claim, ranked, _, [step(Stated, premise, 1.0, [])]),
        Grounds = [ground(distilled, Features, Proof)]
    ;   Grounds = []
    ).

%!  claimed(+KB, +Label, +Premise, +Hypothesis, -P, -Proof) is semidet.
%
%   The pair is judged to have Label, with the probability P.

claimed(KB, Label, Premise, Hypothesis, P, Proof) :-
    judge(KB, Premise, Hypothesis, judgement(Judged, Entailment, Contradiction, Proof)),
    Judged == Label,
    P is max(Entailment, Contradiction).

%!  pair_evidence(+KB, +Premise, +Hypothesis, -Evidence) is det.
%
%   Evidence is all that verdict/3 could weigh, for fitting the calibration.

pair_evidence(KB, Premise, Hypothesis, Evidence) :-
    sides(KB, Premise, Hypothesis, Given, Asked),
    grounds(KB, Given, Asked, all, Grounds),
    maplist(ground_features, Grounds, Evidence).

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
    ;   maplist(dated(KB), Side, Statements)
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
    pairs_keys(Frame, All),
    partition(is_preposition, All, Prepositions, Core),
    (   Core == [subject],
        Prepositions = [Preposition|_]
    ->  Slots = [subject, Preposition]
    ;   Slots = Core
    ),
    Weight is Prior*P.

placeholder(Slot, Slot-entity(Name, variable, [], Name), [Name|Names], Names).
