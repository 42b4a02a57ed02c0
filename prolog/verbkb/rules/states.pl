:- module(verbkb_states,
          [ state_step/5,
            state_wording/4
          ]).

/** <module> Result states

Making something wider, its becoming wider and its being wider follow from one
another by grammar, whatever the adjective. These steps count toward no depth.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/qualities').
:- use_module('../logic/logic').

% Event has State, and the arguments Others.
state_of(event(_, Args, _), State, Others) :-
    selectchk(state-State, Args, Others).

%!  state_step(+KB, +Event, -Next, -Reason, -P) is nondet.
%
%   Next follows from the worded Event because of the state in it.

state_step(KB, Event, Next, Reason, P) :-
    state_of(Event, State, Args),
    Event = event(Verb, _, Features0),
    exclude(is_about_the_verb, Features0, Features),
    (   selectchk(object-Object, Args, Rest0)
    ->  delete(Rest0, subject-_, Rest),
        word_class(KB, Verb, Class),
        result(Class, Copula),
        Next = event(Copula, [subject-Object, state-State|Rest], Features),
        Reason = result,
        P = 0.98
    ;   Verb == be
    ->  being(KB, State, Args, Features, Next, Reason, P)
    ;   Verb == become
    ->  Next = event(be, [state-State|Args], Features),
        Reason = result,
        P = 0.98
    ;   word_class(KB, Verb, Class),
        copula(Class, Copula),
        \+ ( State = entity(_, _, _, _), Class == inchoative ),
        Next = event(Copula, [state-State|Args], Features),
        Reason = result,
        P = 0.98
    ).

is_about_the_verb(voice-passive).
is_about_the_verb(form-_).
is_about_the_verb(meaning-Name) :-
    Name \== other.

result(causative, become).
result(maintaining, be).

copula(inchoative, become).
copula(stative, be).

being(KB, quality(Adjective, Modifiers), Given, Features, Next, opposite(Adjective), P) :-
    exclude(only_orders(KB), Given, Args),
    quality_opposite(KB, Adjective, Opposite, P),
    (   memberchk(degree-quality(more, _), Modifiers)
    ->  Denied = quality(Opposite, Modifiers)
    ;   Denied = quality(Opposite, [])
    ),
    Next = not(event(be, [state-Denied|Args], Features)).
being(KB, quality(Adjective, _), Args, Features, Next, participle(Adjective), 0.9) :-
    participle(KB, Adjective, Verb),
    undergone(Verb, Args, Features, Next).
being(_, or(States), Args, Features, Next, alternative, 0.5) :-
    member(State, States),
    Next = event(be, [state-State|Args], Features).
being(_, and(States), Args, Features, Next, result, 1.0) :-
    member(State, States),
    Next = event(be, [state-State|Args], Features).

% "Then" says when a state began, and does not narrow what it rules out.
only_orders(KB, manner-quality(Adverb, _)) :-
    word_class(KB, Adverb, other_time),
    \+ word_class(KB, Adverb, transient).

undergone(Verb, Args, Features, event(Verb, [object-Subject|Rest], [voice-passive|Features])) :-
    selectchk(subject-Subject, Args, Rest).

%!  state_wording(+KB, +Event, -Other, -P) is nondet.
%
%   To prove Event, which has a state, it is enough to prove Other.

state_wording(KB, Event, Other, P) :-
    state_of(Event, State, Args),
    \+ memberchk(object-_, Args),
    Event = event(Verb, _, Features),
    (   Verb == be
    ->  participle_wording(KB, State, Args, Features, Other, P)
    ;   word_class(KB, Verb, inchoative)
    ->  (   Verb \== become,
            State \= entity(_, _, _, _),
            Other = event(become, [state-State|Args], Features),
            P = 0.98
        ;   Other = event(be, [state-State|Args], Features),
            P = 0.9
        ;   participle_wording(KB, State, Args, Features, Other, P)
        ;   changed_toward(KB, State, Reached),
            Other = event(become, [state-Reached|Args], Features),
            P = 0.9
        )
    ;   Verb == feel,
        Other = event(be, [state-State|Args], Features),
        P = 0.9
    ).

% To become cold is to become colder, and less warm.
changed_toward(_, quality(Adjective, [degree-quality(more, _)]), quality(Adjective, [])).
changed_toward(KB, quality(Adjective, [degree-quality(less, _)]), quality(Opposite, Degree)) :-
    quality_opposite(KB, Adjective, Opposite, _),
    member(Degree, [[], [degree-quality(more, [])]]).

participle_wording(KB, quality(Adjective, []), Args, Features, Other, 0.95) :-
    participle(KB, Adjective, Verb),
    undergone(Verb, Args, Features, Other).
