% Built by `make kb`; do not edit. Derived in part from WordNet 3.0: see LICENSE.
threshold(contradiction,0.62).
threshold(entailment,0.62).
