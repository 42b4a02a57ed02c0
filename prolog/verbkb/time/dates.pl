:- module(verbkb_dates,
          [ time_phrase/3,
            calendar/2,
            event_date/3,
            same_occasion/3,
            is_transient/2
          ]).

/** <module> The times that an event is said to have */

:- use_module(library(lists)).
:- use_module('../logic/forms').
:- use_module('../logic/logic').
:- use_module('../store/store').

%!  time_phrase(+KB, +Event, -Words) is nondet.
%
%   Event has a phrase that names a time, such as "in 2019", "last year" or "until noon".

time_phrase(KB, event(_, Args, _), Words) :-
    member(Key-Value, Args),
    nonvar(Value),
    (   Key == time
    ->  true
    ;   word_class(KB, Key, temporal)
    ->  true
    ;   is_preposition(Key),
        once(( subform(Value, entity(Head, _, _, _)), is_time_word(KB, Head) ))
    ),
    findall(Word, word_in(Value, Word), Words).

%!  is_transient(+KB, +Event) is semidet.
%
%   Event held only for a while, or long enough ago for its results to be over: "briefly",
%   "for five minutes", "as a child", "last year".

is_transient(KB, event(_, Args, _)) :-
    member(Key-Value, Args),
    (   Key == time
    ->  subform(Value, quality(Word, _)),
        word_class(KB, Word, remote)
    ;   Value = quality(Adverb, _)
    ->  word_class(KB, Adverb, transient)
    ;   Value = entity(Noun, _, _, _),
        ( Key == for -> word_class(KB, Noun, time_noun) ; Key == as, word_class(KB, Noun, age) )
    ),
    !.

is_time_word(KB, Word) :-
    (   date(KB, Word, _)
    ->  true
    ;   word_class(KB, Word, time_noun)
    ).

word_in(Form, Word) :-
    subform(Form, Part),
    nonvar(Part),
    ( Part = entity(Word, _, _, _) ; Part = quality(Word, _) ; Part = event(Word, _, _) ).

%!  calendar(?Name, ?Order) is nondet.
%
%   Order is `sure`, or `loose` if the dates of Name come round again or are not told apart.

calendar(year, sure).
calendar(month, loose).
calendar(weekday, loose).
calendar(day, sure).
calendar(ago, loose).

%!  event_date(+KB, +Event, -Date) is semidet.
%
%   Date is Calendar-Place. Of several calendars, the first in calendar/2 counts.

event_date(KB, Event, Date) :-
    findall(Found,
            ( time_phrase(KB, Event, Words), member(Word, Words), date(KB, Word, Found) ),
            Dates),
    calendar(Calendar, _),
    Date = Calendar-_,
    memberchk(Date, Dates),
    !.

date(KB, Word, Calendar-Place) :-
    atom(Word),
    (   fact(KB, calendar(Word, Calendar, Place))
    ->  true
    ;   atom_length(Word, 4),
        atom_number(Word, Place),
        integer(Place),
        Calendar = year
    ).

%!  same_occasion(+KB, +Stated, +Claimed) is semidet.
%
%   Claimed names no time that Stated does not, so it is about the same occasion.

same_occasion(KB, Stated, Claimed) :-
    \+ ( Claimed = event(_, Args, _),
         member(_-quality(Adverb, _), Args),
         word_class(KB, Adverb, other_time)
       ),
    forall(time_phrase(KB, Claimed, Words),
           ( time_phrase(KB, Stated, Given), subset(Words, Given) )).
