:- module(verbkb_store,
          [ fact/2,                     % +KB, ?Goal
            is_fact/1,                  % @Term
            add_fact/2,                 % +KB, +Fact
            remove_facts/2,             % +KB, +Pattern
            own_fact/2,                 % +KB, ?Fact
            kb_version/2,               % +KB, -Version
            context_kb/2,               % +Module, -KB
            create_kb/1,                % +KB
            destroy_kb/1                % +KB
          ]).
:- use_module(shipped, [shipped/1]).
:- autoload(library(error), [type_error/2]).

/** <module> The facts of a knowledge base

A knowledge base is named by an atom. It has facts of its own, and shares the shipped facts in
`kb/` with every other. Its options are facts too: `option(depth(3))`, `option(without(Source))`.
*/

:- dynamic
    own/2,                              % Goal, KB: one clause for each predicate with own facts
    knowledge_base/1.

%!  fact(+KB, ?Goal) is nondet.
%
%   Goal is one of KB's own facts, or else a shipped one. A predicate with no facts fails.

fact(KB, Goal) :-
    own(Goal, KB).
fact(_, Goal) :-
    shipped(Goal).

%!  own_fact(+KB, ?Fact) is nondet.
%
%   Fact was added to KB.

own_fact(KB, Fact) :-
    own(Fact, KB).

%!  add_fact(+KB, +Fact) is det.
%
%   Add Fact to KB, after its other facts.
%
%   @error type_error(fact, Fact) unless is_fact/1 accepts it.

add_fact(KB, Fact) :-
    (   is_fact(Fact)
    ->  true
    ;   type_error(fact, Fact)
    ),
    facts_module(KB, Module),
    functor(Fact, Name, Arity),
    functor(Head, Name, Arity),
    (   clause(own(Head, KB), _)
    ->  true
    ;   set_module(Module:base(system)),
        dynamic(Module:Name/Arity),
        assertz((own(Head, KB) :- Module:Head))
    ),
    assertz(Module:Fact),
    changed(KB).

%!  is_fact(@Term) is semidet.
%
%   Term can be stored as data: it is no clause, directive, control construct or ISO built-in.

is_fact(Term) :-
    compound(Term),
    compound_name_arity(Term, Name, Arity),
    atom(Name),
    Arity > 0,
    sub_atom(Name, 0, 1, _, Initial),
    char_type(Initial, lower),
    \+ ( current_predicate(system:Name/Arity), predicate_property(system:Term, iso) ).

%!  remove_facts(+KB, +Pattern) is det.
%
%   Remove KB's own facts that unify with Pattern. Shipped facts stay.

remove_facts(KB, Pattern) :-
    forall(clause(own(Pattern, KB), Stored), retractall(Stored)),
    changed(KB).

facts_module(KB, Module) :-
    atom_concat(KB, ' facts', Module).

%!  kb_version(+KB, -Version) is det.
%
%   Version is an integer that changes whenever KB does, and never comes back.

kb_version(KB, Version) :-
    get_flag(KB, Version).

changed(KB) :-
    flag(KB, Version, Version+1).

%!  context_kb(+Module, -KB) is det.
%
%   KB is the knowledge base that a goal called from Module asks: Module itself if create_kb/1
%   made it one, and else the default one.

context_kb(Module, KB) :-
    (   knowledge_base(Module)
    ->  KB = Module
    ;   KB = verbkb_default
    ).

%!  create_kb(+KB) is det.
%
%   Make the module KB a knowledge base. It sees nothing that is defined in `user`.

create_kb(KB) :-
    (   knowledge_base(KB)
    ->  true
    ;   set_module(KB:base(system)),
        assertz(knowledge_base(KB))
    ).

%!  destroy_kb(+KB) is det.
%
%   Forget KB, its own facts, and whatever goals and memos have asserted in its module.

destroy_kb(KB) :-
    remove_facts(KB, _),
    forall(( current_predicate(_, KB:Head),
             predicate_property(KB:Head, dynamic),
             \+ predicate_property(KB:Head, imported_from(_))
           ),
           retractall(KB:Head)),
    retractall(own(_, KB)),
    retractall(knowledge_base(KB)).
