% Built by `make kb`; do not edit. Derived in part from WordNet 3.0: see LICENSE.
word_weight(be,0.0).
word_weight(become,0.0).
word_weight(do,0.4).
word_weight(get,0.4).
word_weight(give,0.4).
word_weight(go,0.4).
word_weight(have,0.4).
word_weight(make,0.4).
word_weight(person,0.0).
word_weight(plural,0.0).
word_weight(take,0.4).
word_weight(thing,0.0).
word_weight(use,0.4).
