:- module(verbkb_one_copy, []).
:- autoload(library(filesex), [directory_member/3]).
:- autoload(library(readutil), [read_file_to_string/3]).

/** <module> One copy of the library in a process

A program may load the pack through pyswip, and also use the Python package, which has its own copy
of these files. Their modules have the same names, so the copy that came first serves both. It does
so only if the two are the same release.
*/

:- multifile user:prolog_load_file/2.

user:prolog_load_file(Module:Spec, Options) :-
    entry_file(Spec, Root, Entry),
    first_root(First),
    \+ same_file(Root, First),
    must_be_alike(First, Root),
    atom_concat(First, Entry, File),
    load_files(Module:File, [if(not_loaded)|Options]).

% Spec names a file by which some copy, in the folder Root, is entered.
entry_file(Spec, Root, Entry) :-
    ground(Spec),
    format(atom(Written), '~w', [Spec]),
    once(sub_atom(Written, _, _, _, verbkb)),
    absolute_file_name(Spec, Path, [file_type(prolog), access(read), file_errors(fail)]),
    entry(Entry),
    atom_concat(Root, Entry, Path),
    !.

entry('/prolog/verbkb.pl').
entry('/prolog/verbkb/bridge.pl').
entry('/prolog/verbkb/store/one_copy.pl').

first_root(Root) :-
    (   module_property(verbkb_store, file(File))
    ->  true
    ;   module_property(verbkb_one_copy, file(File))
    ),
    absolute_file_name('../../..', Root, [relative_to(File)]).

must_be_alike(First, Second) :-
    (   contents(First, Same),
        contents(Second, Same)
    ->  true
    ;   format(string(Message),
               'verbkb is already loaded from ~w, and the copy in ~w is another release; \c
                install the same release of the pack and of the Python package',
               [First, Second]),
        throw(error(verbkb(setup, Message), _))
    ).

contents(Root, Texts) :-
    findall(Text,
            ( own_file(Root, File),
              read_file_to_string(File, Text, [encoding(utf8)])
            ),
            Unsorted),
    msort(Unsorted, Texts).

own_file(Root, File) :-
    atom_concat(Root, '/kb/manifest.pl', File),
    exists_file(File).
own_file(Root, File) :-
    atom_concat(Root, '/prolog', Folder),
    directory_member(Folder, File, [recursive(true), extensions([pl])]).
