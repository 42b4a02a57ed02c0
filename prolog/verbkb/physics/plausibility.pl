:- module(verbkb_plausibility,
          [ plausible/3,
            plausible/4,
            judged/3
          ]).

/** <module> Whether an event is physically possible

A verb's classes make _demands_ of its participants: what is carried must weigh
less than its carrier can lift. Only a necessary demand can make an event
implausible. An event makes no physical claim unless its verb is physical and
relates two physical things.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/logic').
:- use_module('../logic/terms').
:- use_module('../store/store').
:- use_module(frames).
:- use_module(names).
:- use_module(observations).
:- use_module(participants).
:- use_module(positions).
:- use_module(quantities).
:- use_module(scales).
:- use_module(verbs).

% The probability of an event that meets its demands, and of one that has none to meet.
ceiling(demanding, 0.98).
ceiling(undemanding, 0.8).

% What breaking its likely demands can cost an event, as a factor on the part of its probability
% that is over a half.
unlikely(0.25).

% The factor on a reading that takes a homonym in its less usual sense.
second_sense(0.9).

% How sharp a demand's limit is, as a deviation on the attribute's scale.
slack(size,      0.1).
slack(weight,    0.2).
slack(strength,  0.7).
slack(rigidness, 0.7).
slack(speed,     0.1).

%!  plausible(+KB, +Event, -P) is nondet.
%!  plausible(+KB, +Event, -P, -Proof) is nondet.
%
%   Event, a term such as carry(mouse, elephant), is physically possible with
%   probability P. Fails if it makes no physical claim. A variable ranges over
%   the user's things and the everyday nouns.

plausible(KB, Event, P) :-
    plausible(KB, Event, P, _).

plausible(KB, Event, P, Proof) :-
    term_form(KB, Event, _),
    term_variables(Event, Variables),
    maplist(listed_name(KB), Variables),
    term_form(KB, Event, Statement),
    judged(KB, [Statement], Proof),
    Proof = step(_, _, P, _).

%!  judged(+KB, +Statements, -Proof) is semidet.
%
%   Proof is step(possible(Event), Reason, P, Supports) for the least plausible
%   event that Statements assert. Fails if none makes a physical claim.

judged(KB, Statements, Proof) :-
    findall(P-Step,
            ( member(Statement, Statements),
              claimed(KB, Statement, Event),
              event_judged(KB, Event, Step),
              Step = step(_, _, P, _)
            ),
            Judged),
    keysort(Judged, [_-Proof|_]).

% "A mouse can carry an elephant" claims as much as "carried".
claimed(KB, Statement, Event) :-
    literal(KB, Statement, Literal, _),
    (   Literal = maybe(Word, Possible)
    ->  word_class(KB, Word, possibility),
        claimed(KB, Possible, Event)
    ;   Literal = event(_, _, _),
        ( Event = Literal ; with_tool(Literal, Event) )
    ).

% To use a sponge to chop wood is to chop wood with it.
with_tool(event(use, Args, Features), event(Verb, Full, Features)) :-
    memberchk(object-Tool, Args),
    member(Key, [to, complement]),
    memberchk(Key-event(Verb, Own, _), Args),
    append(Own, [with-Tool], Full).

% An event either compares two things outright ("ran faster than") or has a physical verb.
event_judged(KB, Event, step(possible(Event), compared, P, [Step])) :-
    Event = event(_, Args, _),
    memberchk(than-_, Args),
    !,
    comparative(KB, Event, _, relation(Attribute, A, Relation, B)),
    compared(KB, Attribute, A, B, Distribution, Step),
    memberchk(Relation-Stated, Distribution),
    memberchk(similar-Close, Distribution),
    P is round(10000 * (Stated + 0.75*Close)) / 10000.0.
event_judged(KB, Event, step(possible(Event), demands, P, Supports)) :-
    physical_reading(KB, Event, Reading),
    Reading = reading(_, Args, _),
    \+ figurative(KB, Args),
    verb_class(KB, Reading, Classes, VerbStep),
    findall(P0-Steps,
            ( foldl(cast(KB), Args, Cast, 1.0, Weight),
              findall(Step, checked(KB, Classes, Cast, Step), Found),
              claim_made(KB, Reading, Cast, Found),
              sort(3, @=<, Found, Sorted),
              list_to_set(Sorted, Steps),
              probability(Steps, Possible),
              P0 is Weight*Possible
            ),
            Readings),
    best_reading(Readings, Best-Checked),
    exclude(goes_without_saying, Checked, Demands),
    P is round(10000 * max(Best, 0.002)) / 10000.0,
    ( VerbStep = step(_, premise, _, _) -> Supports = Demands ; append(Demands, [VerbStep], Supports) ).

% A less usual sense is taken only if it makes the event possible.
best_reading([Usual|Others], Best) :-
    sort(1, @>=, [Usual|Others], [P-Steps|_]),
    ( P >= 0.5 -> Best = P-Steps ; Best = Usual ).

goes_without_saying(step(trait(_, _, _), _, 1.0, _)).

% "The scandal pushed the minister into a corner": what is done by or to an abstraction is not physical.
figurative(KB, Args) :-
    member(Slot, [subject, object]),
    memberchk(Slot-Value, Args),
    \+ may_be_physical(KB, Value).

% A part is part(Value, Thing), or part(Value, none) if the value is not a physical thing.
cast(KB, Slot-Value, Slot-part(Value, Thing), Weight0, Weight) :-
    things(KB, Value, Things),
    (   Things = [Usual|Others]
    ->  (   Thing = Usual,
            Weight = Weight0
        ;   member(Thing, Others),
            \+ miscast(KB, Slot, Usual, Thing),
            second_sense(Factor),
            Weight is Weight0*Factor
        )
    ;   Thing = none,
        Weight = Weight0
    ).

% A mouse that does something is not the device, and a sponge that is used is not the animal.
miscast(KB, subject, Usual, Other) :-
    has_trait(KB, Usual, alive),
    \+ has_trait(KB, Other, active).
miscast(KB, with, Usual, Other) :-
    \+ has_trait(KB, Usual, alive),
    has_trait(KB, Other, alive).

claim_made(KB, Reading, Cast, Steps) :-
    (   memberchk(step(limit(_, _, _, _), _, _, _), Steps)
    ->  true
    ;   implication(KB, Reading, _, implied(SlotA-_, SlotB-_, _, _, _, _)),
        maplist(physical_slot(Cast), [SlotA, SlotB])
    ->  true
    ;   Reading = reading(Verb, _, _),
        fact(KB, frame_marginal(Verb, subject, object, _, _)),
        maplist(physical_slot(Cast), [subject, object])
    ->  true
    ;   Reading = reading(Verb, _, _),
        fact(KB, physical_verb(Verb, [], _)),
        filler(KB, Cast, touched, Slot, _),
        maplist(physical_slot(Cast), [subject, Slot])
    ->  true
    ).

physical_slot(Cast, Slot) :-
    memberchk(Slot-part(_, thing(_, _, _, _)), Cast).

probability(Steps, P) :-
    foldl(met(necessary), Steps, 1.0, Necessary),
    foldl(met(likely), Steps, 1.0, Likely),
    (   memberchk(step(limit(_, _, _, _), demand(_, necessary), _, _), Steps)
    ->  ceiling(demanding, Ceiling)
    ;   ceiling(undemanding, Ceiling)
    ),
    Possible is Ceiling*Necessary,
    unlikely(Cost),
    Kept is Cost + (1 - Cost)*Likely,
    (   Possible > 0.5
    ->  P is 0.5 + Kept*(Possible - 0.5)
    ;   P is Kept*Possible
    ).

met(Force, step(_, demand(_, Own), Met, _), P0, P) :-
    ( Own == Force -> P is min(P0, Met) ; P = P0 ).

% checked(+KB, +Classes, +Cast, -Step): Step says how surely one demand is met.
checked(KB, Classes, Cast, step(Claim, demand(Class, Force), P, Supports)) :-
    member(Class, Classes),
    fact(KB, demand(Class, Force, Condition, Guards)),
    maplist(guard(KB, Cast), Guards),
    condition(Condition, KB, Cast, Claim, P, Supports).

guard(KB, Cast, trait(Trait, Name, Wanted)) :-
    (   Trait == filled
    ->  ( filler(KB, Cast, Name, _, _) -> Wanted == true ; Wanted == false )
    ;   part(KB, Cast, Name, part(_, Thing))
    ->  trait_holds(KB, Thing, Trait, Wanted)
    ;   Wanted == false
    ).

trait_holds(KB, Thing, Trait, Wanted) :-
    ( has_trait(KB, Thing, Trait) -> Wanted == true ; Wanted == false ).

condition(trait(Trait, Name, Wanted), KB, Cast, trait(Value, Trait, Wanted), P, []) :-
    part(KB, Cast, Name, part(Value, Thing)),
    Thing \= thing(_, none, _, _),
    ( trait_holds(KB, Thing, Trait, Wanted) -> P = 1.0 ; P = 0.15 ).
condition(below(of(Low, LowName), of(High, HighName), Margin), KB, Cast,
          limit(Attribute, Lower, Upper, Margin), P, Supports) :-
    part(KB, Cast, LowName, part(A, ThingA)),
    part(KB, Cast, HighName, part(B, ThingB)),
    A \== B,
    once(quantity_attribute(Low, Attribute)),
    quantity(KB, ThingA, Low, MeanA-DeviationA),
    quantity(KB, ThingB, High, MeanB-DeviationB),
    slack(Attribute, Slack),
    Lead is (MeanB + Margin - MeanA) / sqrt(Slack**2 + DeviationA**2 + DeviationB**2),
    Learned is round(10000 / (1 + exp(-max(-30, min(30, 1.7*Lead))))) / 10000.0,
    amount(Attribute, Low, A, MeanA, Lower),
    amount(Attribute, High, B, MeanB, Upper),
    (   outranked(KB, Attribute, Low-ThingA, High-ThingB, Learned, Stated, Steps)
    ->  P = Stated,
        Supports = Steps
    ;   P = Learned,
        maplist(support(KB, Attribute), [A-ThingA, B-ThingB], Supports)
    ).

amount(Attribute, Quantity, Value, Mean, amount(Quantity, Value, Amount)) :-
    in_units(Attribute, Mean, Amount).

support(KB, Attribute, Value-Thing, Step) :-
    position(KB, Thing, Attribute, Position, Basis),
    position_step(Value, Thing, Attribute, Position, Basis, Step).

% What the user says of the two outranks their positions. To be the heavier is not yet to be too heavy.
outranked(KB, Attribute, _-thing(A, _, _, []), High-thing(B, _, _, []), Learned, P, Steps) :-
    stated(KB, Attribute, A, B, Relation, Steps),
    memberchk(step(_, observed(_), _, _), Steps),
    (   Relation == less
    ->  P is max(Learned, 0.9)
    ;   Relation == greater,
        ( Attribute \== weight ; High == weight )
    ->  P is min(Learned, 0.2)
    ).

% A tool is what is named after "with", unless that is a companion or a manner; else the subject.
part(KB, Cast, Name, Part) :-
    Part = part(Value, Thing),
    (   Name = noun(Value)
    ->  named_things(KB, Value, [Thing|_])
    ;   filler(KB, Cast, Name, Slot, Found),
        \+ ( memberchk(Name, [tool, with, wrapper]), Slot \== subject, \+ is_tool(KB, Found) )
    ->  Part = Found,
        Thing \== none
    ).

is_tool(KB, part(_, Thing)) :-
    Thing \== none,
    \+ has_trait(KB, Thing, alive).
