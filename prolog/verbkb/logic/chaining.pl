:- module(verbkb_chaining,
          [ search/4,
            chain/5,
            aim/3,
            raise_floor/2,
            consequence/5,
            kb_depth/2
          ]).

/** <module> Forward chaining

From an event, chaining applies the rules for its words and for their senses
(Mostafazadeh and Allen 2015, section 4). Every rule spends one unit of depth,
and the free steps between rules cannot repeat, so it always terminates.

What is derived is a _node_: node(Literal, P, Proof), where P is the product of
the probabilities in Proof.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/senses').
:- use_module('../store/store').
:- use_module(circumstances).
:- use_module(entities, [weighed//3]).
:- use_module(forms).
:- use_module(heads).
:- use_module(literal_use).
:- use_module(logic).
:- use_module(matching).
:- use_module(reach).
:- use_module(states).

:- set_prolog_flag(optimise, true).

%!  kb_depth(+KB, -Depth) is det.
%
%   Depth is how many rules a chain may hold.

kb_depth(KB, Depth) :-
    (   fact(KB, option(depth(Chosen)))
    ->  Depth = Chosen
    ;   Depth = 3
    ).

%!  search(+KB, +Mask, +Floor, -Search) is det.
%
%   Search follows the branches that can reach one of the bits in Mask (-1 for
%   all), for as long as their probability is at least Floor.

search(KB, Mask, Floor, search(KB, Mask, Floor, all)) :-
    refresh_reach(KB).

%!  aim(+Search, +Mask, +Nouns) is det.
%
%   Until backtracking, Search looks for Mask, drops the events that do not speak of
%   all the Nouns, and follows an event again only if it got there a better way.
%   With via(Noun, Mask), it first looks for a rule that brings in Noun.

aim(Search, Target, Nouns) :-
    ( Target = via(Noun, _) -> noun_bit(Noun, Mask) ; Mask = Target ),
    nothing_seen(Seen),
    setarg(2, Search, Mask),
    setarg(4, Search, only(Target, Nouns, Seen)).

promising(Search, Literal, P, Depth) :-
    (   arg(4, Search, only(Target, Nouns, Seen))
    ->  all_mentioned(Nouns, Literal),
        (   Target = via(Noun, Mask),
            subform(Literal, entity(Head, _, _, Text)),
            ( Head == Noun ; Text == Noun )
        ->  setarg(2, Search, Mask)
        ;   true
        ),
        newly_seen(Seen, Literal, P, Depth)
    ;   true
    ).

% Each slot keeps the last literal that hashed to it. Tries would do, but they leak memory.
nothing_seen(Seen) :-
    functor(Seen, seen, 256).

newly_seen(Seen, Literal, P, Depth) :-
    term_hash(Literal, 20, 256, Hash),
    (   var(Hash)
    ->  true
    ;   Slot is Hash+1,
        arg(Slot, Seen, Last),
        \+ ( nonvar(Last), Last = seen(Literal, Best, Deepest), Best >= P, Deepest >= Depth ),
        nb_setarg(Slot, Seen, seen(Literal, P, Depth))
    ).

all_mentioned([], _).
all_mentioned([Noun|Nouns], Literal) :-
    mentions(Literal, Noun),
    all_mentioned(Nouns, Literal).

%!  raise_floor(+Search, +Floor) is det.
%
%   From now on, also after backtracking, Search drops what is less likely than Floor.

raise_floor(Search, Floor) :-
    (   arg(3, Search, Old),
        Floor > Old
    ->  nb_setarg(3, Search, Floor)
    ;   true
    ).

%!  consequence(+KB, +Event, -Literal, -P, -Proof) is nondet.
%
%   Literal follows from Event with a probability of at least a half.

consequence(KB, Event0, Literal, P, Proof) :-
    specific(Event0, Event),
    search(KB, -1, 0.5, Search),
    kb_depth(KB, Depth),
    Start = node(Event, 1.0, step(Event, premise, 1.0, [])),
    chain(Search, Depth, first, Start, node(Literal, P, Proof)).

%!  chain(+Search, +Depth, +Origin, +Node, -Derived) is multi.
%
%   Derived is Node, or follows from it by at most Depth rules. Origin says how
%   Node was reached, so that no free step is undone: it is `first` for a stated
%   event, rule(Used) after the rules for the keys in Used, or free(Origin).
%   From the origin `senses`, chaining stays among senses.

chain(_, _, _, Node, Node).
chain(Search, Depth, Origin, Node, Derived) :-
    Node = node(event(Verb, _, _), _, _),
    (   \+ is_sense(Verb)
    ->  worded_step(Search, Depth, Origin, Node, Derived)
    ;   Origin == first
    ->  given_roles(Search, Node, Sensed),
        chain(Search, Depth, rule([]), Sensed, Derived)
    ;   sensed_step(Search, Depth, Origin, Node, Derived)
    ).

% A sense that the user states has slots, and its rules have roles.
given_roles(Search, Node, node(Sensed, P, Proof)) :-
    Search = search(KB, _, _, _),
    Node = node(Event, _, _),
    Event = event(Sense, _, _),
    once(sense_in_context(KB, Event, Roles, _)),
    with_prepositions(Event, Roles, Sensed),
    extended(Search, Node, Roles, sense(Sense), 1.0, [], node(_, P, Proof)).

worded_step(Search, Depth, Origin, Node, Derived) :-
    Search = search(KB, _, _, _),
    Node = node(Event, _, _),
    state_step(KB, Event, Next, Reason, P),
    extended(Search, Node, Next, Reason, P, [], Node1),
    (   Next = not(_)
    ->  Derived = Node1
    ;   chain(Search, Depth, Origin, Node1, Derived)
    ).
worded_step(Search, Depth, Origin, Node, Derived) :-
    Node = node(Event, _, _),
    event_keys(Event, Keys),
    member(Key, Keys),
    rule_step(Search, Depth, Origin, Key, Node, Derived).
worded_step(Search, Depth0, Origin, Node, Derived) :-
    Origin \= free(_),
    Search = search(KB, _, _, _),
    Node = node(Event, _, _),
    Event = event(Verb, _, _),
    Verb \== be,
    (   Origin == first
    ->  Depth = Depth0
    ;   crossing_depth(Depth0, Depth),
        senses_reach(KB, Verb, Depth, Bits),
        wanted(Search, Bits)
    ),
    sense_in_context(KB, Event, Sensed0, P),
    Sensed0 = event(Sense, _, _),
    likely_enough(Search, Node, P),
    (   P < 0.5
    ->  crossing_depth(Depth, Left)
    ;   Left = Depth
    ),
    key_reach(KB, Sense, Left, SenseBits),
    wanted(Search, SenseBits),
    with_prepositions(Event, Sensed0, Sensed),
    extended(Search, Node, Sensed0, sense(Sense), P, [], node(_, P1, Proof)),
    chain(Search, Left, free(Origin), node(Sensed, P1, Proof), Derived).

sensed_step(Search, Depth, Origin, Node, Derived) :-
    Node = node(event(Sense, _, _), _, _),
    rule_step(Search, Depth, Origin, Sense, Node, Derived).
sensed_step(Search, Depth0, Origin, Node, Derived) :-
    Origin \= free(_),
    used(Origin, Used),
    \+ memberchk(words, Used),
    Search = search(KB, _, _, _),
    Node = node(Sensed, _, step(_, Reason, _, _)),
    Reason \= rule(wordnet, _),     % A link names a sense, and no word for it.
    crossing_depth(Depth0, Depth),
    word_reach(KB, Sensed, Depth, Bits),
    wanted(Search, Bits),
    Sensed = event(_, _, Features),
    ignore(memberchk(word-Word, Features)),
    once(sense_worded(KB, Sensed, Word, Event, _)),
    extended(Search, Node, Event, word(Word), 1.0, [], Node1),
    chain(Search, Depth, free(Origin), Node1, Derived).

likely_enough(search(_, _, Floor, _), node(_, P, _), Factor) :-
    P*Factor >= Floor.

% A phrase keeps its preposition beside its role, for the verbs that lack the role.
with_prepositions(event(_, Slots, _), event(Sense, Roles, Features), event(Sense, Args, Features)) :-
    include(hidden_preposition(Roles), Slots, Phrases),
    append(Roles, Phrases, Args).

hidden_preposition(Roles, Key-_) :-
    is_preposition(Key),
    \+ memberchk(Key-_, Roles).

wanted(search(_, Mask, _, _), Bits) :-
    Bits /\ Mask =\= 0.

extended(search(_, _, Floor, _), node(_, P0, Proof), Literal, Reason, Factor, Notes,
         node(Literal, P, step(Literal, Reason, Factor, [Proof|Notes]))) :-
    P1 is P0*Factor,
    steps_probability(Notes, P1, P),
    P >= Floor.

rule_step(Search, Depth, Origin, Key, Node, Derived) :-
    Depth > 0,
    Search = search(KB, Mask, _, _),
    ranked_rules(KB, Key, Options),
    Options \== [],
    used(Origin, Used),
    \+ memberchk(Key, Used),
    Node = node(Event, P, _),
    least_rule(Used, Key, Least),
    (   Used == []
    ->  true
    ;   key_reach(KB, Key, Depth, KeyBits),
        KeyBits /\ Mask =\= 0
    ),
    offered_slots(KB, Event, Slots),
    member(option(Slot, Factor, Name), Options),
    Factor >= Least,
    arg(3, Search, Floor),
    P*Factor >= Floor,
    memberchk(Slot, Slots),
    depth_after(Factor, Depth, Below),
    rule_reach(KB, Key, Name, Below, Bits),
    Bits /\ Mask =\= 0,
    ranked_rule(KB, Key, Name, rule(Source, Id, Head, Body, _, _)),
    \+ ( Source == definition, denies_what_it_embeds(KB, Event) ),
    head_matches(KB, Event, Head, Leftover, Notes, Usual),
    usual_sense(KB, Least, Event, Head, Usual, Literal),
    literal_use(Node, Source-Factor, Head, Literal, []),
    term_variables(Body, Unfilled),
    maplist(something, Unfilled),
    extended(Search, Node, Body, rule(Source, Id), Factor, Notes, Node1),
    body_follows(Search, Below, rule([Key|Used]), Event-Leftover, Node1, Derived).

% A rule about a word is about its usual senses, unless its head says what the object is.
% So a stated event whose context rules those out, "the potter fired the vase", escapes it.
usual_sense(KB, Least, Event, event(_, Pattern, _)) -->
    (   { Least == 0,
          memberchk(object-Object, Pattern),
          Event = event(Verb, Args, _),
          memberchk(object-Given, Args),
          Object == Given,
          usual_plausibility(KB, Event, P),
          P < 0.5
        }
    ->  weighed(event(Verb, [], []), usual_sense, P)
    ;   []
    ).

% A rule that is only likely is about what was said, not about what that was generalised to:
% who acquires a thing has probably bought it, but not if they won it.
least_rule(Used, Key, Least) :-
    (   is_sense(Key)
    ->  least_continuing(Least)
    ;   Used == []
    ->  Least = 0
    ;   Least = 0.8
    ).

% The signature says all that is needed. A definition could turn the denial round, as
% "keep it from happening" would by keeping it.
denies_what_it_embeds(KB, Event) :-
    Event = event(_, Args, _),
    memberchk(_-event(_, _, _), Args),
    embedding_word(Event, Word),
    word_class(KB, Word, downward).

used(first, []).
used(senses, [words]).
used(rule(Used), Used).
used(free(Origin), Used) :-
    used(Origin, Used).

body_follows(Search, Depth, Origin, Context, Node, Derived) :-
    Search = search(KB, _, _, _),
    Node = node(Body, P, Proof0),
    literal(KB, Body, Literal0, Embedders),
    (   Literal0 = or(Alternatives)
    ->  alternatives_follow(Search, Depth, Origin, Context, Node, Alternatives, Derived)
    ;   carried(KB, Context, Literal0, Literal),
        promising(Search, Literal, P, Depth),
        literal_proof(Embedders, Body, Literal, Proof0, Proof),
        chain(Search, Depth, Origin, node(Literal, P, Proof), Derived)
    ).

literal_proof([], Body, Literal, step(_, Reason, P, Supports), step(Literal, Reason, P, Supports)) :-
    Body \= and(_),
    !.
literal_proof([], _, Literal, Proof, step(Literal, conjunct, 1.0, [Proof])) :-
    !.
literal_proof(Embedders, _, Literal, Proof, step(Literal, embedded(Word), 0.99, [Proof])) :-
    last(Embedders, Word).

% What every alternative leads to is entailed; what only some lead to is merely likely.
alternatives_follow(Search, Depth, Origin, Context, node(_, P0, Proof0), Alternatives, Derived) :-
    findall(Nodes,
            ( member(Alternative, Alternatives),
              Case = node(Alternative, P0, step(Alternative, case, 1.0, [Proof0])),
              findall(Node,
                      ( afresh(Search), body_follows(Search, Depth, Origin, Context, Case, Node) ),
                      Nodes)
            ),
            Cases),
    select(Nodes, Cases, Others),
    member(node(Literal, P1, Proof1), Nodes),
    (   foldl(also_derived(Literal), Others, P1, P)
    ->  Reason = all_alternatives,
        Factor is P/P1
    ;   Reason = alternative,
        Factor = 0.6
    ),
    extended(Search, node(Literal, P1, Proof1), Literal, Reason, Factor, [], Derived).

afresh(Search) :-
    (   arg(4, Search, only(Target, Nouns, _))
    ->  nothing_seen(Seen),
        setarg(4, Search, only(Target, Nouns, Seen))
    ;   true
    ).

also_derived(Literal, Nodes, P0, P) :-
    member(node(Other, P1, _), Nodes),
    same_literal(Literal, Other),
    !,
    P is min(P0, P1).

same_literal(not(A), not(B)) :-
    same_literal(A, B).
same_literal(event(Verb, Args, _), event(Verb, Others, _)) :-
    subset(Args, Others).
