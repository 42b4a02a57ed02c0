:- module(verbkb_memo,
          [ memoised/4
          ]).

/** <module> A bounded memo for look-ups that depend only on a knowledge base's facts
*/

:- use_module(store).

:- meta_predicate memoised(+, +, -, 0).

:- dynamic remembered/3.

capacity(25000).

%!  memoised(+KB, +Key, -Value, :Goal) is semidet.
%
%   Value is what Goal binds it to. Goal runs once for each ground Key, until
%   KB changes or the memo is full and is emptied.

memoised(KB, Key, Value, Goal) :-
    kb_version(KB, Version),
    Entry = entry(KB, Version, Key),
    term_hash(Entry, Hash),
    (   remembered(Hash, Entry, Known)
    ->  Value = Known
    ;   call(Goal)
    ->  make_room,
        assertz(remembered(Hash, Entry, Value))
    ).

make_room :-
    flag(verbkb_memo_size, Size, Size + 1),
    (   capacity(Capacity),
        Size >= Capacity
    ->  retractall(remembered(_, _, _)),
        flag(verbkb_memo_size, _, 0)
    ;   true
    ).
