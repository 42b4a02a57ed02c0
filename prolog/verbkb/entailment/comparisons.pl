:- module(verbkb_comparisons, [comparison_met/4]).

/** <module> Comparatives as physical relations

Here the two halves meet: "Tom is heavier than the rock" is proved from what
"Tom hurled the rock" implies about weight.
*/

:- use_module(library(lists)).
:- use_module('../logic/matching').
:- autoload('../physics/frames', [physical_consequence/5]).
:- autoload('../physics/scales', [comparative/4]).

%!  comparison_met(+KB, +Comparative, +Event, -Steps) is nondet.
%
%   The statement Comparative is a physical consequence of Event, given Steps.

comparison_met(KB, Comparative, Event, [step(Relation, physical, P, [Proof])|Steps]) :-
    Comparative = event(_, Args, _),
    memberchk(than-_, Args),
    comparative(KB, Comparative, state, relation(Attribute, First, Direction, Second)),
    Relation = relation(Attribute, A, Direction, B),
    physical_consequence(KB, Event, Relation, P, Proof),
    phrase(event_covers(KB,
                        event(be, [subject-A, than-B], []),
                        event(be, [subject-First, than-Second], [])),
           Steps).
