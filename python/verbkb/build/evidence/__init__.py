"""The label-free evidence about the nouns and frames of Verb Physics, in ``data/verbphysics``."""
