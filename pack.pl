name(verbkb).
version('0.2.0').
title('What verbs imply: logical and physical consequences, with proofs and probabilities').
keywords([nlp, entailment, wordnet, commonsense]).
requires(prolog >= '9.0.0').
