:- module(verbkb_literal_use,
          [ literal_use//3
          ]).

/** <module> When the rules of a sense are safe to apply to what another rule concluded

A definition often uses its words loosely: to "overcome" someone with surprise is
not to defeat them. So a chain among senses is sure only if it goes on from a clear
rule, by one that holds in every use of its sense, and loses no participant on the way.
*/

:- use_module(entities, [weighed//3]).
:- use_module(forms).

% The least probability of a rule whose senses are clear, and of one that holds in every use.
clear(0.94).
general(0.98).

%!  literal_use(+Node, +Source-P, +Head)// is det.
%
%   Notes a doubt if it is unsafe to apply a rule to the event of Node. The rule is
%   from Source, has the probability P, and its Head has been matched.

literal_use(node(event(Sense, _, _), _, Proof), Source-P, event(_, Args, _)) -->
    (   { Source \== user,
          is_sense(Sense),
          last_rule(Proof, Earlier),
          \+ is_safe(Earlier, P, Args)
        }
    ->  weighed(event(Sense, [], []), literal_use, 0.6)
    ;   []
    ).

% Fails if the sense is that of a word, which was weighed in its context, or of a user's rule.
last_rule(step(_, Reason, P, [Support|_]), Earlier) :-
    (   Reason = rule(Source, _)
    ->  Source \== user,
        Earlier = P
    ;   Reason \= sense(_),
        last_rule(Support, Earlier)
    ).

is_safe(Earlier, P, Args) :-
    clear(Clear),
    Earlier >= Clear,
    general(General),
    P >= General,
    \+ memberchk(_-entity(_, omitted, _, _), Args).
