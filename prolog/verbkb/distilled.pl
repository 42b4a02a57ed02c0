:- module(verbkb_distilled,
          [ distilled_between/4,
            distilled_with_id/3
          ]).

/** <module> Distilled rules: weak ones, between predicates with like profiles

There are millions, so each is made from the two profiles when it is needed. Its
id is `di`, the name of its head, `_` (or `_x_` if the arguments swap) and the
name of its body. A predicate's name is made from its content.
*/

:- use_module(library(lists)).
:- use_module(store).

%!  distilled_between(+KB, +Keys, +BodyKeys, -Rule) is nondet.
%
%   Rule leads from a predicate under one of Keys to one under one of BodyKeys.

distilled_between(KB, Keys, BodyKeys, Rule) :-
    findall(Body, ( member(Key, BodyKeys), profile(KB, Key, _, Body) ), Bodies),
    Bodies \== [],
    member(Key, Keys),
    profile(KB, Key, _, Head),
    member(Body, Bodies),
    joined(Head, Body, Rule).

%!  distilled_with_id(+KB, +Id, -Rule) is nondet.

distilled_with_id(KB, Id, Rule) :-
    atom_concat(di, Names, Id),
    atomic_list_concat([From|Rest], '_', Names),
    last(Rest, To),
    profile(KB, _, From, Head),
    profile(KB, _, To, Body),
    Rule = rule(_, Id, _, _, _, _),
    joined(Head, Body, Rule).

profile(KB, Key, Name, Profile) :-
    Profile = profile(Key, Name, _, _, _, _, _, _),
    fact(KB, Profile).

% The weights were fitted on the dev splits. No such rule is likely enough for a claim.
joined(profile(_, From, X, Y, Head, Special, Topic, Direction),
       profile(_, To, A, B, Body, General, BodyTopic, BodyDirection),
       rule(distilled, Id, Head, Body, P, 1.0)) :-
    From \== To,
    product(Topic, BodyTopic, 0, Shared),
    product(Direction, BodyDirection, 0, Aligned),
    (   A/B = X/Y, Joint = '_', Likeness = Shared+Aligned, Bias = -2.05
    ;   A/B = Y/X, Joint = '_x_', Likeness = Shared-Aligned, Bias = -2.7
    ),
    Logit is Bias + 2.2*Likeness/10000 + 0.15*General - 0.09*Special,
    P is min(55, round(100/(1+exp(-Logit))))/100.0,
    P >= 0.14,
    atomic_list_concat([di, From, Joint, To], Id).

product([], [], Sum, Sum).
product([A|As], [B|Bs], Sum0, Sum) :-
    Sum1 is Sum0+A*B,
    product(As, Bs, Sum1, Sum).
