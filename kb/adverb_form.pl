% Built by `make kb`; do not edit. Derived in part from WordNet 3.0: see LICENSE.
adverb_form(badlier,badly,variant).
adverb_form(badliest,badly,variant).
adverb_form(best,well,superlative).
adverb_form(better,well,comparative).
adverb_form(deeper,deeply,comparative).
adverb_form(deeplier,deeply,variant).
adverb_form(farrer,far,variant).
adverb_form(farther,far,variant).
adverb_form(further,far,comparative).
adverb_form(weller,well,variant).
adverb_form(wellest,well,variant).
adverb_form(worse,badly,comparative).
adverb_form(worst,badly,superlative).
