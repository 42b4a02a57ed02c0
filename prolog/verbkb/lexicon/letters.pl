:- module(verbkb_letters,
          [ folded/2,                   % +Text, -Atom
            unaccented/2                % +Text, -Atom
          ]).
:- autoload(library(unicode), [unicode_nfc/2, unicode_nfd/2]).
:- use_module(library(lists)).
:- use_module('../store/shipped').

/** <module> Words as the lexicon spells them: in lower case, and without accents
*/

%!  folded(+Text, -Atom) is det.
%
%   Atom is Text in lower case and unaccented/2.

folded(Text, Atom) :-
    unaccented(Text, Plain),
    downcase_atom(Plain, Atom).

%!  unaccented(+Text, -Atom) is det.
%
%   Atom is Text without the accents on its Latin letters. A word that would then be
%   another one keeps them, as the wine does that is no rose.

unaccented(Text, Atom) :-
    atom_codes(Text, Codes),
    (   sort(0, @>=, Codes, [Highest|_]),
        Highest > 127
    ->  unicode_nfd(Text, Decomposed),
        atom_codes(Decomposed, Marked),
        words_unmarked(Marked, Kept),
        atom_codes(Plain, Kept),
        unicode_nfc(Plain, Atom)
    ;   atom_codes(Atom, Codes)
    ).

words_unmarked(Codes, Kept) :-
    (   append(Word, [Gap|Rest], Codes),
        Gap < 128,
        \+ is_latin(Gap)
    ->  word_unmarked(Word, First),
        words_unmarked(Rest, Others),
        append(First, [Gap|Others], Kept)
    ;   word_unmarked(Codes, Kept)
    ).

word_unmarked(Codes, Kept) :-
    (   ( Singular = Codes ; append(Singular, `s`, Codes) ),
        atom_codes(Decomposed, Singular),
        downcase_atom(Decomposed, Lower),
        unicode_nfc(Lower, Word),
        shipped(word_class(Word, accented))
    ->  Kept = Codes
    ;   unmarked(Codes, Kept)
    ).

unmarked([Letter, Mark|Codes], Kept) :-
    is_latin(Letter),
    between(0x300, 0x36f, Mark),
    !,
    unmarked([Letter|Codes], Kept).
unmarked([Code|Codes], [Code|Kept]) :-
    !,
    unmarked(Codes, Kept).
unmarked([], []).

is_latin(Code) :-
    ( between(0'a, 0'z, Code) ; between(0'A, 0'Z, Code) ),
    !.
