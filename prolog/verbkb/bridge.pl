:- module(verbkb_bridge,
          [ serve/2,                    % +Request, -Reply
            interrupt/2                 % +Thread, +Job
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(store/problems).
:- use_module(store/shipped).
:- use_module(store/store).

/** <module> What Python asks of Prolog

A request is the text of `job(Number, StackBytes, Task)`. The reply has a line for each result:
`yes(Term)`, `no`, or `error(Kind, Message)`, written without operators. If the task as a whole
goes wrong, the reply is the one line `stopped(Kind, Message)`.
*/

%!  serve(+Request:string, -Reply:string) is det.
%
%   Carry out a request. Never throws.

serve(Request, Reply) :-
    catch(( run(Request, Lines),
            joined(Lines, Reply)
          ), Error, stopped(Error, Reply)).

run(Request, Lines) :-
    term_string(job(Job, Stack, Task), Request, [module(system)]),
    set_prolog_flag(stack_limit, Stack),
    b_setval(verbkb_job, Job),
    findall(Line, ( task(Task, Result), result_line(Result, Line) ), Lines),
    b_setval(verbkb_job, none).

stopped(Error, Reply) :-
    explained(Error, Kind, Message),
    result_line(stopped(Kind, Message), Reply).

joined(Lines, Text) :-
    with_output_to(string(Text), forall(member(Line, Lines), write(Line))).

%!  interrupt(+Thread, +Job) is det.
%
%   Stop Job, if Thread is still working on it.

interrupt(Thread, Job) :-
    thread_signal(Thread, stop_job(Job)).

stop_job(Job) :-
    (   nb_current(verbkb_job, Job)
    ->  throw(verbkb_interrupt)
    ;   true
    ).

%!  task(+Task, -Result) is nondet.

task(call(KB, Module, Name, Limit, Rows), Result) :-
    create_kb(KB),
    library_module(Module, Qualifier),
    member(Row, Rows),
    append([KB|Row], [Value], Arguments),
    Goal =.. [Name|Arguments],
    catch(( bounded(Qualifier:Goal, Limit) -> Result = yes(Value) ; Result = no ),
          error(Formal, Context),
          ( explained(error(Formal, Context), Kind, Message), Result = error(Kind, Message) )).
task(facts(KB, Pattern), yes(Pattern)) :-
    fact(KB, Pattern).
task(own_facts(KB), yes(Fact)) :-
    own_fact(KB, Fact).
task(change(KB, Patterns, Facts), no) :-
    sig_atomic(( forall(member(Pattern, Patterns), remove_facts(KB, Pattern)),
                 forall(member(Fact, Facts), add_fact(KB, Fact)) )).
task(destroy(KB), no) :-
    destroy_kb(KB).
task(hide(Name, Arity), no) :-
    hide_shipped(Name/Arity).
task(index, no) :-
    index_shipped.
task(query(KB, Text, Limit), yes(Solution)) :-
    library_module(query, Module),
    call_cleanup(bounded(Module:solutions(KB, Text, Solutions), Limit),
                 flush_output(user_output)),
    member(Solution, Solutions).

bounded(Goal, Limit) :-
    call_with_inference_limit(Goal, Limit, Outcome),
    !,
    (   Outcome == inference_limit_exceeded
    ->  problem(query, 'the goal was stopped at its limit of ~D inferences', [Limit])
    ;   true
    ).

:- dynamic library_loaded/2.

library_module(Name, Module) :-
    library_loaded(Name, Module),
    !.
library_module(Name, Module) :-
    module_property(verbkb_bridge, file(Bridge)),
    absolute_file_name(Name, File, [relative_to(Bridge), file_type(prolog), access(read)]),
    sig_atomic(use_module(File, [])),
    module_property(Module, file(File)),
    assertz(library_loaded(Name, Module)).

explained(error(verbkb(Kind, Message), _), Kind, Message) :-
    !.
explained(error(resource_error(_), _), query, "the goal was stopped at its limit of memory") :-
    !.
explained(Error, query, Message) :-
    (   Error = error(_, _)
    ->  message_to_string(Error, Message)
    ;   format(string(Message), 'uncaught exception: ~W', [Error, [quoted(true), max_depth(12)]])
    ).

% Variables are named in order of appearance, so that a result is the same text every time.
result_line(Result, Line) :-
    term_variables(Result, Variables),
    variable_names(Variables, ['X', 'Y', 'Z', 'W'], 5, Names),
    format(string(Line), '~W~n',
           [ Result,
             [quoted(true), ignore_ops(true), module(system), variable_names(Names)]
           ]).

variable_names([], _, _, []).
variable_names([Variable|Variables], Letters, Number, [Name=Variable|Names]) :-
    (   Letters = [Name|Rest]
    ->  variable_names(Variables, Rest, Number, Names)
    ;   atom_concat('V', Number, Name),
        Next is Number+1,
        variable_names(Variables, [], Next, Names)
    ).
