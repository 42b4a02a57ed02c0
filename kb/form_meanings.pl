% Built by `make kb`; do not edit. Derived in part from WordNet 3.0: see LICENSE.
form_meanings(hanged,hang,[execute]).
form_meanings(hung,hang,[usual,loom]).
form_meanings(lain,lie,[located,recline,reside]).
form_meanings(lay,lie,[located,recline,reside]).
form_meanings(lied,lie,[usual]).
form_meanings(rang,ring,[usual,phone]).
form_meanings(ringed,ring,[other]).
form_meanings(rung,ring,[usual,phone]).
form_meanings(shined,shine,[polish]).
form_meanings(shone,shine,[usual,excel]).
form_meanings(winded,wind,[other]).
