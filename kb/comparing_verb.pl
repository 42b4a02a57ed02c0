% Built by `make kb`; do not edit. Derived in part from WordNet 3.0: see LICENSE.
comparing_verb(weigh,weight).
