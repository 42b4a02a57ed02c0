:- module(verbkb_shipped,
          [ shipped/1,                  % ?Goal
            hide_shipped/1,             % +Name/Arity
            index_shipped/0
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(index).
:- use_module(manifest).

/** <module> The facts in `kb/`, read when they are first needed

A goal with an atom for an argument reads only the bucket of facts that could match it. Any other
goal, and any goal on a small file, reads the whole file. Either way the solutions come in the
order of the file. The facts are read as data: nothing in `kb/` is run.
*/

:- dynamic
    shipped/1,
    prepared/2,                         % Name, Arity
    whole/1,                            % Name
    loaded/2.                           % Bucket, Module

% A smaller file is quicker to read whole.
least_indexed_bytes(32768).

%!  shipped(?Goal) is nondet.
%
%   Goal is a fact in `kb/`. The first call for a predicate adds a clause for it above this one.
%
%   @error verbkb(setup, _) if the facts are damaged.

shipped(Goal) :-
    functor(Goal, Name, Arity),
    aside(prepare(Name, Arity)),
    shipped(Goal).

% Reading runs in an engine of its own, so the caller's limits and interrupts never cut it short.
aside(Goal) :-
    with_mutex(verbkb_shipped, ( reader(Engine), engine_post(Engine, Goal, Outcome) )),
    call(Outcome).

% Each thread has its own, as SWI-Prolog 9.0 aborts when an engine moves to another C stack.
reader(Engine) :-
    (   nb_current(verbkb_reader, Engine)
    ->  true
    ;   engine_create(_, serve, Engine, [stack_limit(1_073_741_824)]),
        nb_setval(verbkb_reader, Engine)
    ).

serve :-
    repeat,
    engine_fetch(Goal),
    catch(( \+ Goal -> Outcome = fail ; Outcome = true ), Error, Outcome = throw(Error)),
    (   Goal = load_bucket(_, _, _, _, _)
    ->  true
    ;   trim_stacks
    ),
    engine_yield(Outcome),
    fail.

prepare(Name, Arity) :-
    prepared(Name, Arity),
    !.
prepare(Name, Arity) :-
    (   shipped_file(Name/Arity, File)
    ->  (   file_index(File, Index)
        ->  use_index(Name/Arity, Index)
        ;   load_whole(Name/Arity)
        ),
        assertz(prepared(Name, Arity))
    ;   hide_shipped(Name/Arity)
    ).

file_index(File, Index) :-
    File = file(_, _, Bytes, _),
    least_indexed_bytes(Least),
    Bytes >= Least,
    (   open_index(File, Index)
    ->  true
    ;   write_index(File),
        open_index(File, Index)
    ).

%!  hide_shipped(+Predicate) is det.
%
%   From now on, Predicate (Name/Arity) has no shipped facts.

hide_shipped(Name/Arity) :-
    functor(Head, Name, Arity),
    asserta((shipped(Head) :- !, fail)),
    assertz(prepared(Name, Arity)).

%!  index_shipped is det.
%
%   Check every shipped file and index it now, so that no query has to.

index_shipped :-
    forall(shipped_file(_, File),
           ( must_be_whole(File), ignore(aside(file_index(File, _))) )).

load_whole(Name/_) :-
    whole(Name),
    !.
load_whole(Name/Arity) :-
    once(shipped_file(Name/Arity, File)),
    must_be_whole(File),
    File = file(_, Path, _, _),
    facts_module(Name/Arity, whole, Module),
    forall(file_terms(Path, Fact), assertz(Module:Fact)),
    functor(Head, Name, Arity),
    asserta((shipped(Head) :- !, Module:Head)),
    assertz(whole(Name)).

facts_module(Name/Arity, Part, Module) :-
    atomic_list_concat([verbkb, Name, Part], ' ', Module),
    set_module(Module:base(system)),
    dynamic(Module:Name/Arity).

use_index(Name/Arity, Index) :-
    Index = index(Positions, _, _),
    functor(Head, Name, Arity),
    lookup(Positions, Name/Arity, Index, Head, Body),
    asserta((shipped(Head) :- !, Body)).

% Body finds Head through the first of the positions at which it has an atom.
lookup([], Predicate, _, Head, ( aside(load_whole(Predicate)), shipped(Head) )).
lookup([Position|Positions], Predicate, Index, Head, ( atom(Key) -> Find ; Otherwise )) :-
    Index = index(_, Buckets, _),
    arg(Position, Head, Key),
    facts_module(Predicate, Position, Module),
    Find = ( term_hash(Key, 1, Buckets, Bucket),
             (   loaded(Bucket, Module)
             ->  Module:Head
             ;   aside(load_bucket(Predicate, Index, Position, Bucket, Module)),
                 shipped(Head)
             )
           ),
    lookup(Positions, Predicate, Index, Head, Otherwise).

load_bucket(_, _, _, Bucket, Module) :-
    loaded(Bucket, Module),
    !.
load_bucket(_, Index, Position, Bucket, Module) :-
    bucket_facts(Index, Position, Bucket, Facts),
    !,
    forall(member(Fact, Facts), assertz(Module:Fact)),
    assertz(loaded(Bucket, Module)).
load_bucket(Predicate, _, _, _, _) :-
    load_whole(Predicate),
    once(shipped_file(Predicate, File)),
    ignore(write_index(File)).
