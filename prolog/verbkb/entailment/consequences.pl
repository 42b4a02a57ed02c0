:- module(verbkb_consequences, [consequences/3]).

/** <module> What follows from a premise, as a list that a person can read

Chaining finds hundreds of consequences, most of them rewordings or vacuous. The
list keeps those that say something of the premise's own participants, each once.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/senses').
:- use_module('../logic/chaining').
:- use_module('../logic/forms').
:- use_module('../logic/goals', [changes_meaning/4]).
:- use_module('../rules/inference', [kb_depth/2]).
:- use_module('../time/phases').
:- use_module(commitments).
:- use_module(judgement).
:- use_module(questions).

% The least probability of a chain, and the most consequences for each statement.
floor(0.8).
most_consequences(40).

%!  consequences(+KB, +Premise, -Findings) is det.
%
%   Findings has finding(Literal, P, Proof) for the likeliest worded literals that
%   follow from Premise (see statements/3) and are not stated in it, best first.

consequences(KB, Side, Findings) :-
    statements(KB, Side, Statements),
    premise(KB, Statements, Premise),
    findall(Key-Finding, derived(KB, Premise, Key, Finding), Found),
    findall(Key, ( member(Stated, Statements), worded(KB, Stated, _, Key) ), Given),
    findall(Key, member(Key-_, Found), Repeated),
    sort(Repeated, Keys),
    include(is_news(Given, Keys), Found, News),
    best_of_each(News, All),
    length(Statements, Count),
    most_consequences(Each),
    Most is Count*Each,
    findall(Finding, ( nth1(N, All, Finding), N =< Most ), Findings).

derived(KB, Premise, Key, finding(Literal, P, Proof)) :-
    kb_depth(KB, Limit),
    Depth is min(Limit, 2),
    floor(Floor),
    search(KB, -1, Floor, Search),
    member(Start, Premise),
    aim(Search, -1, []),
    chain(Search, Depth, Start, Node),
    Node = node(Derived, _, Steps),
    Steps = step(_, Reason, _, _),
    is_direct(Derived, Steps),
    \+ memberchk(Reason, [premise, meaning(_), sense(_), word(_)]),
    worded(KB, Derived, Literal, Key),
    is_informative(Key),
    likely(KB, Node, P, Proof).

% Opposites are of no interest unless they are the premise's own.
is_direct(Literal, Proof) :-
    phrase(reasons(Proof), Reasons),
    \+ ( Literal = not(_), append(_, [rule(_, _)|Earlier], Reasons), memberchk(rule(_, _), Earlier) ).

reasons(step(_, Reason, _, Supports)) -->
    [Reason],
    (   { Supports = [From|_] }
    ->  reasons(From)
    ;   []
    ).

is_informative(not(Key)) :-
    is_informative(Key).
is_informative(Verb-Args) :-
    \+ ( member(_-Value, Args), subform(Value, Part), something(Part) ),
    (   memberchk(Verb, [be, become, have, do, make, get, cause])
    ->  Args = [_, _|_]
    ;   Args = [_|_]
    ).

% What holds before an event may fail after it, as a thrower holds a thing and lets it go.
% Then neither is listed.
is_news(Given, Keys, Key-_) :-
    \+ ( member(Stated, Given), says_all(Stated, Key) ),
    \+ ( Key = not(Denied) -> memberchk(Denied, Keys) ; memberchk(not(Key), Keys) ).

says_all(Verb-Args, Verb-Fewer) :-
    subset(Fewer, Args).
says_all(not(Verb-Fewer), not(Verb-Args)) :-
    subset(Fewer, Args).

worded(KB, same([Literal|_]), Worded, Key) :-
    worded(KB, Literal, Worded, Key).
worded(KB, not(Event), not(Worded), not(Key)) :-
    worded(KB, Event, Worded, Key).
worded(KB, Event, event(Verb, Args, Features), Verb-Key) :-
    Event = event(_, _, _),
    \+ is_earlier(Event),
    in_words(KB, Event, event(Verb, All, Features)),
    exclude(is_needless, All, Args),
    \+ changes_meaning(KB, Event, event(Verb, All, Features), event(Verb, Args, [])),
    maplist(argument_key, Args, Unsorted),
    msort(Unsorted, Key).

is_needless(Key-Value) :-
    ( role(Key) ; Key \== object, something(Value) ).

argument_key(Slot-Value0, Slot-Value) :-
    map_entities(entity_key, Value0, Value).

entity_key(entity(Head, Determiner, _, Text), entity(Head, the, [], '')) :-
    \+ something(entity(Head, Determiner, [], Text)).
