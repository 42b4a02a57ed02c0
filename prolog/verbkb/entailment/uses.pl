:- module(verbkb_uses, [defined_by/4]).

/** <module> Definitions, looked up from the verb that they use */

:- use_module(library(lists)).
:- use_module('../logic/forms').
:- use_module('../rules/rules').

%!  defined_by(+KB, +Sense, +Words, -Senses) is det.
%
%   Senses have a definition whose root is Sense, written as one of Words. Only
%   the definitions that also run backward are indexed by their root.

defined_by(KB, Sense, Words, Senses) :-
    findall(User,
            ( member(Word, Words),
              backward_rule(KB, User, Word, rule(_, _, _, _, Body, _, _, _)),
              once(subform(Body, event(Root, _, _))),
              Root == Sense
            ),
            Found),
    list_to_set(Found, Senses).
