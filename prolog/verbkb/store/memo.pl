:- module(verbkb_memo,
          [ memoised/4,
            compiled/4
          ]).

/** <module> Memos for look-ups that depend only on a knowledge base's facts
*/

:- use_module(store).

:- meta_predicate memoised(+, +, -, 0), compiled(+, +, -, 0).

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

%!  compiled(+KB, +Key, -Value, :Goal) is det.
%
%   As memoised/4, for what is compiled from KB's rules, and so is bounded by them. Goal may
%   also assert the tables below in the module KB. All is forgotten when KB changes.

compiled(KB, Key, Value, Goal) :-
    kb_version(KB, Version),
    term_hash(Key, Hash),
    (   current_predicate(KB:'$compiled'/4),
        KB:'$compiled'(Hash, Version, Key, Known)
    ->  Value = Known
    ;   forget_stale(KB, Version),
        once(Goal),
        assertz(KB:'$compiled'(Hash, Version, Key, Value))
    ).

forget_stale(KB, Version) :-
    (   current_predicate(KB:'$version'/1),
        KB:'$version'(Version)
    ->  true
    ;   forall(compiled_table(Table), retractall(KB:Table)),
        assertz(KB:'$version'(Version))
    ).

compiled_table('$version'(_)).
compiled_table('$compiled'(_, _, _, _)).
compiled_table('$option'(_, _, _, _, _)).
compiled_table('$rule'(_, _)).
compiled_table('$head'(_, _, _)).
