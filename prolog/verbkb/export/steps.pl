:- module(verbkb_export_steps,
          [ key_steps/4,
            all_keys/2,
            wordings/3,
            stage_moves/3,
            first_stage/2
          ]).

/** <module> The prover's steps, tabulated for the logic programs

The prover's own steps (rules/steps.pl) and its matcher are run on events whose arguments are `x`,
`y` and `z`. What they give, less what an atom cannot safely hold or build on, is written down as

    step(Id, Kind, P, Premise, Guards, Conclusion)

between two atoms (see atoms.pl). The phrase `any` in Premise stands for whatever is there, and in
Conclusion for the same again. Guards has Value-Type pairs, where `k` is the phrase's preposition,
and a type is kinds(Nouns) or words(Words). Kind is as in continues/3, or else `holds` or `denied`
for a step that puts a conclusion into the words of an answer, or `whole` if that needs its phrase.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../entailment/calibration', [threshold/3]).
:- use_module('../entailment/catalog', [verb_keys/3]).
:- use_module('../lexicon/qualities').
:- use_module('../lexicon/senses').
:- use_module('../logic/forms').
:- use_module('../logic/goals').
:- use_module('../logic/logic', [word_class/3]).
:- use_module('../logic/matching').
:- use_module('../rules/inference').
:- use_module('../rules/meanings').
:- use_module('../rules/readings', [event_meanings/4]).
:- use_module('../rules/rules').
:- use_module('../rules/steps').
:- use_module('../store/store').
:- use_module('../time/phases').
:- use_module(atoms).
:- use_module(choice, [all_verbs/2]).
:- use_module(premises).

%!  first_stage(+KB, -Stage) is det.
%!  stage_moves(+KB, +Stage, -Moves) is det.
%
%   Moves has Kind-Next for each step that a chain may take at Stage.

first_stage(KB, Stage) :-
    kb_depth(KB, Depth),
    start(Depth, Stage).

stage_moves(_, Stage, Moves) :-
    findall(Kind-Next, continues(Stage, Kind, Next), Moves).

%!  key_steps(+KB, +Key, +Least, -Steps) is det.
%
%   Steps read the verb or state Key (see rule_key/2), or apply one of its rules. Each is likely
%   enough for a claim, and at least as likely as Least.

key_steps(KB, Key, Least0, Steps) :-
    threshold(KB, entailment, Threshold),
    Least is max(Least0, Threshold),
    findall(Step, reading_step(KB, Key, Least, Step), Plain),
    findall(Step, guarded_step(KB, Key, Plain, Step), Guarded),
    sort(Guarded, Distinct),
    findall(Step,
            ( rule_under(KB, Key, Kind, Rule),
              arg(7, Rule, P),
              P >= Least,
              rule_step(KB, Kind, Rule, Least, Step)
            ),
            Applied),
    append([Plain, Distinct, Applied], Steps).

% The rules of a state include those of coming to be in it, and those of `be` are about places.
rule_under(KB, Key, Kind, Rule) :-
    (   Key \== become,
        ( Stored = Key ; Key == be, place_key(KB, Stored) ),
        forward_rule(KB, Stored, _, Kind, Rule)
    ;   atom_concat('be ', Word, Key),
        forward_rule(KB, become, _, Kind, Rule),
        arg(3, Rule, Head),
        completions(Head, [Word|_])
    ).

place_key(KB, Key) :-
    word_class(KB, Preposition, preposition),
    atom_concat('be ', Preposition, Key).

%!  all_keys(+KB, -Keys) is det.
%
%   Keys are those of every lemma, sense and state, in order.

all_keys(KB, Keys) :-
    all_verbs(KB, Verbs),
    verb_keys(KB, be, States),
    findall(Key, place_key(KB, Key), Places),
    findall(Key,
            ( forward_rule(KB, become, _, _, rule(_, _, Head, _, _, _, _, _)),
              completions(Head, [Word|_]),
              atom_concat('be ', Word, Key)
            ),
            Reached,
            States),
    sort(Reached, All),
    subtract(All, [be|Places], Others),
    append(Verbs, Others, Keys).

% An engine cannot weigh a word's senses by the nouns around it, so it has only the usual ones.
reading_step(KB, Key, Least, step(reading, reading, P, Premise, Guards, atom(Verb, Values, Phrase))) :-
    stated(KB, Key, Premise, Guards, Event),
    read_as(KB, node(Event, 1.0, none), node(Literal, Exact, Proof)),
    \+ is_unusual(KB, Event, Proof),
    drawn(KB, Literal, Exact, Least, P, atom(Verb, Values, Drawn)),
    ( atom(Verb), is_sense(Verb) -> has_frame(KB, Verb, Values) ; true ),
    Premise = atom(_, Core, Given),
    (   memberchk(Given, [any, p(k, z)])
    ->  Phrase = Given
    ;   Phrase = Drawn,
        \+ ( Given \== none, Drawn-Values == none-Core )
    ).

is_unusual(KB, event(Verb, _, _), step(Sensed, sense(Sense), Plausibility, _)) :-
    \+ is_sense(Verb),
    event_word(Sensed, Word),
    usual_plausibility(Least),
    \+ ( Plausibility >= Least,
         ( sense_meaning(KB, Word, Sense, usual) ; is_own_sense(KB, Sense) )
       ).

guarded_step(KB, Verb, Plain, step(reading, reading, 1.0, Stated, Guards, Read)) :-
    guarded_reading(KB, Verb, Stated, Guards, Read),
    Read = atom(Name, Core, _),
    \+ memberchk(step(_, _, _, atom(_, Core, any), [], atom(Name, _, _)), Plain).

rule_step(KB, Kind, Rule, Least, step(Id, Allowed, P, atom(Verb, Core, Needed), Guards, Conclusion)) :-
    Rule = rule(Id, _, Head, _, _, _, _, _),
    findall(found(P, Premise, Guards, Conclusion), found(KB, Rule, Least, P, Premise, Guards, Conclusion),
            Repeated),
    sort(Repeated, Found),
    member(Step, Found),
    \+ ( member(Other, Found), Other \== Step, says_more(Other, Step) ),
    Step = found(P, atom(Named, Core, Needed), Guards, Drawn),
    (   Kind-Named = own-in(_, Word)
    ->  possible_meanings(KB, Head, Meanings),
        member(Meaning, Meanings),
        Verb = in(Meaning, Word)
    ;   Verb = Named
    ),
    as_told(Kind, Head, Drawn, Conclusion),
    (   Kind == strict,
        Conclusion = atom(no(Denied), _, _),
        Denied \= be(_)
    ->  Allowed = typical       % A concluded atom may have lost the phrase that would narrow it.
    ;   Allowed = Kind
    ).

% The words of a user's rule are still to be read.
as_told(Kind, event(About, _, _), atom(Verb, Values, Phrase), atom(Told, Values, Phrase)) :-
    (   Kind == own,
        \+ is_sense(About),
        Verb = in(_, Word)
    ->  Told = Word
    ;   \+ ( Kind == own, \+ is_sense(About), atom(Verb), is_sense(Verb) ),
        Told = Verb
    ).

% One step makes another needless if it concludes as much from no more.
says_more(found(P, atom(Verb, Core, Needed), Guards, atom(Next, Values, Phrase)),
          found(Q, atom(Verb, Core, Asked), Guards, atom(Next, Values, Given))) :-
    P >= Q,
    memberchk(Needed, [any, Asked]),
    ( Phrase == Given ; Next \= no(_), Given == none ),
    !.

found(KB, rule(Id, Source, Guarded, Phase, Body, Strength, Factor, Score), Least, P,
      atom(Verb, Core, Needed), Guards, Conclusion) :-
    premise(KB, Guarded, Head, atom(Verb, Core, Phrase), Own, Plain),
    probed(KB, Phrase, Head, Plain, Event, Probes),
    Rule = rule(Id, Source, Head, Phase, Body, Strength, Factor, Score),
    once(applied(KB, node(Event, 1.0, none), Rule, Context, Whole)),
    concluded_from(KB, Context, Whole, Node),
    restated(KB, Node, node(Literal, Exact, _)),
    unprobed(Probes, Literal, Rest, Carried),
    drawn(KB, Rest, Exact, Least, P, Drawn),
    \+ ( Drawn = atom(Name, _, none), memberchk(Name, [be, in(_, be)]) ),
    \+ loses_meaning(KB, Rest, Drawn),
    optional_keys(Head, Plain, Optional),
    with_phrase(Phrase, Optional, Carried, Drawn, Needed, Conclusion),
    (   Needed = p(k, z)
    ->  findall(Key, ( member(Used, Optional), fact(KB, preposition(Key, Used, _)) ), Taken, Optional),
        other_keys(KB, Taken, Keys),
        Guards = [k-words(Keys)|Own]
    ;   Guards = Own
    ).

% To stand between two things is not just to stand.
loses_meaning(KB, Event, atom(_, [_], Phrase)) :-
    Event = event(Verb, Args, _),
    \+ is_sense(Verb),
    \+ memberchk(state-_, Args),
    once(( member(Key-_, Args), is_preposition(Key) )),
    Phrase \= p(Key, _),
    meaning_of(Event, Meaning),
    \+ is_bare_meaning(KB, Verb, Meaning).

is_bare_meaning(KB, Verb, Meaning) :-
    once(atom_event(atom(Verb, [x], none), Bare)),
    event_meanings(KB, Bare, Verb, Meanings),
    memberchk(Meaning, Meanings).

% The phrases of a head that the premise lacks.
optional_keys(event(Verb, Pattern, _), event(_, Args, _), Keys) :-
    findall(Key, ( member(Key-_, Pattern), Key \== subject, \+ memberchk(Key-_, Args) ), Found),
    ( is_sense(Verb), Found \== [] -> Keys = unknown ; Keys = Found ).

% What held only beforehand is not claimed of a term, and a passive may have had no doer.
drawn(KB, Literal, Exact, Least, P, Atom) :-
    Exact >= Least,
    main_event(Literal, Event),
    \+ is_earlier(Event),
    Event = event(_, _, Features),
    \+ memberchk(reading-state, Features),
    event_atom(KB, Literal, Found),
    sealed(Found, Atom),
    P is floor(100*Exact+0.001)/100.0.

% An atom keeps too little of a participant that a rule brought in to build on it.
sealed(atom(Verb, Values, Phrase), atom(Sealed, Values, Phrase)) :-
    ( Phrase = p(_, Value) -> All = [Value|Values] ; All = Values ),
    (   subset(All, [x, y, z])
    ->  Sealed = Verb
    ;   \+ ( member(Probe, [probe1, probe2]), memberchk(Probe, All) ),
        once(( member(Named, [x, y, z]), memberchk(Named, All) )),
        ( Verb = in(_, Word) -> Sealed = in(other, Word) ; Sealed = in(other, Verb) )
    ).

% Two phrases, of the kinds that are carried least, show what a rule does with one that it does
% not use.
probed(KB, Phrase, event(_, Pattern, _), event(Verb, Args0, Features), event(Verb, Args, Features), Probes) :-
    maplist(variable, [probe1, probe2], [One, Two]),
    (   Phrase == none,
        member(Key, [towards, through]),
        \+ ( member(Own-_, Pattern), ( Own == Key ; fact(KB, preposition(Key, Own, _)) ) )
    ->  Probes = [Key-One, without-Two]
    ;   Probes = []
    ),
    append(Args0, Probes, Args).

unprobed(Probes, not(Event), not(Rest), Carried) :-
    unprobed(Probes, Event, Rest, Carried).
unprobed(Probes, event(Verb, Args, Features), event(Verb, Rest, Features), Carried) :-
    exclude(is_probe(Probes), Args, Rest),
    (   Probes == []
    ->  Carried = unknown
    ;   subset(Probes, Args)
    ->  Carried = all
    ;   Rest == Args
    ->  Carried = none
    ;   Carried = unknown
    ).

is_probe(Probes, _-Value) :-
    memberchk(_-Value, Probes).

% A phrase narrows a denial, for "did not run to school" says less than "did not run".
with_phrase(p(Key, z), _, _, Drawn, p(Key, z), Drawn).
with_phrase(none, Optional, Carried, atom(Verb, Values, Own), Needed, atom(Verb, Values, Phrase)) :-
    (   Optional-Carried-Own == []-all-none
    ->  Needed-Phrase = any-any
    ;   Phrase = Own,
        ( Verb = no(_), Optional-Carried \== []-none -> Needed = none ; Needed = any )
    ;   Optional \== unknown,
        Carried-Own == all-none,
        Needed-Phrase = p(k, z)-p(k, z)
    ).

%!  wordings(+KB, +Predicate, -Steps) is det.
%
%   Steps put Predicate, which is Verb/Arity, into each word that the prover would take it for.

wordings(KB, Verb/Arity, Steps) :-
    ( Verb = no(Name) -> Kind = denied ; Kind-Name = holds-Verb ),
    length(Values, Arity),
    prefix(Values, [x, y]),
    findall(step(wording, Answer, P, atom(Verb, Values, Phrase), [], atom(Word, Said, Phrase)),
            (   plain_wording(KB, Kind, Name, Values, Word, Answer, Phrase),
                Said-P = Values-1.0
            ;   wording(KB, Kind, Name, Values, Word, Said, P),
                Answer-Phrase = Kind-any
            ),
            Found),
    sort(Found, Steps).

% "Came by a fortune" holds only with its phrase.
plain_wording(KB, Kind, Name, Values, Word, Answer, Phrase) :-
    ( Name = in(_, Word) -> true ; Word = Name ),
    (   Kind-Values = holds-[x],
        Name = in(Meaning, _),
        atom(Word),
        \+ is_sense(Word),
        \+ is_bare_meaning(KB, Word, Meaning)
    ->  Answer-Phrase = whole-p(k, z)
    ;   Answer-Phrase = Kind-any
    ).

wording(KB, Kind, Name, Values, Word, Said, P) :-
    once(atom_event(atom(Name, Values, none), Slotted)),
    (   Slotted = event(Sense, _, _),
        is_sense(Sense)
    ->  once(sense_in_context(KB, Slotted, event(_, Roles, _), _)),
        Event = event(Sense, Roles, [])
    ;   Event = Slotted
    ),
    candidate(KB, Event, Name, Values, Word, Said),
    once(atom_event(atom(Word, Said, none), Asked)),
    goal(KB, Asked, Goal),
    once(( Kind == holds -> goal_met(KB, Goal, Event, Steps) ; denial_met(KB, Goal, Event, Steps) )),
    steps_probability(Steps, 1.0, Exact),
    usual_plausibility(Usual),
    Exact >= Usual,
    P is floor(100*Exact+0.001)/100.0.

candidate(KB, event(Sense, _, _), Sense, Values, Word, Values) :-
    fact(KB, verb_sense(Word, Sense, _)),
    once(atom_event(atom(Word, Values, none), Worded)),
    is_usual_sense(KB, Worded, Sense).
candidate(KB, _, in(_, Verb), [x, y], be(Participle), [y]) :-
    atom(Verb),
    participle(KB, Participle, Verb),
    once(fact(KB, adjective(Participle, _))).
candidate(KB, _, State, Values, Word, Values) :-
    State =.. [Verb, Adjective],
    atom(Adjective),
    quality_implies(KB, Adjective, Implied, _),
    Word =.. [Verb, Implied].
