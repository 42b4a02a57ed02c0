% Built by `make kb`; do not edit. Derived in part from WordNet 3.0: see LICENSE.
pronoun_sense(he,'male.n.02').
pronoun_sense(i,'person.n.01').
pronoun_sense(she,'female.n.02').
pronoun_sense(somebody,'person.n.01').
pronoun_sense(someone,'person.n.01').
pronoun_sense(they,'person.n.01').
pronoun_sense(we,'person.n.01').
pronoun_sense(who,'person.n.01').
pronoun_sense(you,'person.n.01').
