:- module(verbkb_letters,
          [ folded/2,                   % +Text, -Atom
            unaccented/2                % +Text, -Atom
          ]).
:- autoload(library(unicode), [unicode_nfc/2, unicode_nfd/2]).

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
%   Atom is Text without the accents on its Latin letters.

unaccented(Text, Atom) :-
    atom_codes(Text, Codes),
    (   sort(0, @>=, Codes, [Highest|_]),
        Highest > 127
    ->  unicode_nfd(Text, Decomposed),
        atom_codes(Decomposed, Marked),
        unmarked(Marked, Kept),
        atom_codes(Plain, Kept),
        unicode_nfc(Plain, Atom)
    ;   atom_codes(Atom, Codes)
    ).

unmarked([Letter, Mark|Codes], Kept) :-
    Letter < 128,
    code_type(Letter, alpha),
    between(0x300, 0x36f, Mark),
    !,
    unmarked([Letter|Codes], Kept).
unmarked([Code|Codes], [Code|Kept]) :-
    !,
    unmarked(Codes, Kept).
unmarked([], []).
