:- module(verbkb_saved,
          [ load_kb/2,                  % +KB, +Folder
            load_derived/3              % +KB, +Text, -Count
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(manifest).
:- use_module(problems).
:- use_module(store).

/** <module> Reading a saved knowledge base

A saved folder holds `statements.jsonl`, which is what the user said, and the facts that Python
derived from it in `derived-Said-Own.pl`. Said and Own start the checksums of the two files. The
first fact is `derived_with(Version, Manifest)`. Nothing in the folder is run.
*/

%!  load_kb(+KB, +Folder) is det.
%
%   Replace KB's own facts, other than its options, with those saved in Folder.
%
%   @error verbkb(storage, _) if Folder holds no whole facts for its statements. KB is unchanged.

load_kb(KB, Folder) :-
    folder_path(Folder, Path),
    derived_file(Path, File),
    setup_call_cleanup(open(File, read, In, [encoding(utf8)]),
                       read_facts(In, File, Manifest, Facts),
                       close(In)),
    (   manifest_checksum(Manifest)
    ->  true
    ;   print_message(warning, verbkb(older_build(Path)))
    ),
    maplist(migrated, Facts, Current),
    replace_facts(KB, Current).

% A rule that release 0.1 saved has no phase or strength, and may have a word after its verb in its key.
migrated(user_rule(Old, Id, Head, Body, P, Score, Back),
         user_rule(Key, Id, Head, Body, P, Score, Back, during-strict)) :-
    Head = event(Verb, Args, _),
    !,
    (   Verb \== be
    ->  Key = Verb
    ;   \+ memberchk(state-_, Args),
        member(Preposition-_, Args),
        Preposition \== subject
    ->  atom_concat('be ', Preposition, Key)
    ;   Key = Old
    ).
migrated(Fact, Fact).

%!  load_derived(+KB, +Text, -Count) is det.
%
%   As load_kb/2, from the Text of a derived file, which holds Count facts.

load_derived(KB, Text, Count) :-
    setup_call_cleanup(open_string(Text, In),
                       read_facts(In, 'the derived file', _, Facts),
                       close(In)),
    replace_facts(KB, Facts),
    length(Facts, Count).

folder_path(Folder, Path) :-
    (   absolute_file_name(Folder, Path, [file_type(directory), access(read), file_errors(fail)])
    ->  true
    ;   problem(storage, 'there is no folder ~w', [Folder])
    ).

derived_file(Folder, File) :-
    atom_concat(Folder, '/statements.jsonl', Statements),
    (   exists_file(Statements)
    ->  short_checksum(Statements, Said)
    ;   problem(storage, '~w is not a saved knowledge base: it has no statements.jsonl', [Folder])
    ),
    directory_files(Folder, Names),
    (   member(Name, Names),
        file_name_extension(Base, pl, Name),
        atomic_list_concat([derived, Said, Own], -, Base),
        atomic_list_concat([Folder, Name], /, File),
        exists_file(File),
        short_checksum(File, Own)
    ->  true
    ;   problem(storage,
                'the derived facts in ~w are missing, damaged or out of date; \c
                 run `verbkb save --kb ~w`',
                [Folder, Folder])
    ).

short_checksum(File, Short) :-
    file_checksum(File, Checksum),
    sub_atom(Checksum, 0, 16, _, Short).

read_facts(In, Name, Manifest, Facts) :-
    (   catch(findall(Term, stream_terms(In, Term), Terms), error(_, _), fail),
        Terms = [derived_with(_, Manifest)|Facts],
        forall(member(Fact, Facts), ( is_fact(Fact), Fact \= option(_) ))
    ->  true
    ;   problem(storage, '~w holds something other than facts', [Name])
    ).

replace_facts(KB, Facts) :-
    findall(option(Option), own_fact(KB, option(Option)), Options),
    sig_atomic(( remove_facts(KB, _),
                 forall(( member(Fact, Options) ; member(Fact, Facts) ), add_fact(KB, Fact))
               )).

:- multifile prolog:message//1.

prolog:message(verbkb(older_build(Folder))) -->
    [ '~w was saved with another build of verbkb; `verbkb save --kb ~w` brings it up to date'-
      [Folder, Folder]
    ].
