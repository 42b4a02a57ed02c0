:- module(verbkb_export_choice,
          [ all_verbs/2,
            verb_word/4
          ]).

/** <module> The verbs and rules that an export draws on */

:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module('../lexicon/senses').
:- use_module('../logic/forms').
:- use_module('../store/store').

%!  all_verbs(+KB, -Verbs) is det.
%
%   Verbs are all lemmas and senses, in order.

all_verbs(KB, Verbs) :-
    findall(Verb,
            (   fact(KB, verb_sense(Lemma, Sense, _)),
                member(Verb, [Lemma, Sense])
            ;   fact(KB, rule_verb(Verb))
            ;   own_fact(KB, user_rule(_, _, event(Verb, _, _), _, _, _, _, _))
            ),
            Repeated),
    sort(Repeated, Verbs).

%!  verb_word(+KB, +Verb, ?Word, -Plausibility) is nondet.
%
%   Word says Verb: it is the lemma itself, or a synonym that has the sense Verb
%   with Plausibility, out of context.

verb_word(KB, Verb, Word, P) :-
    (   is_sense(Verb)
    ->  distinct(Word, sense_worded(KB, event(Verb, [], []), Word, _, P))
    ;   Word-P = Verb-1.0
    ).
