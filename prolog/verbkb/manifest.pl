:- module(verbkb_manifest,
          [ shipped_file/2,             % ?Name/Arity, -File
            must_be_whole/1,            % +File
            file_terms/2,               % +Path, -Term
            file_checksum/2             % +Path, -Checksum
          ]).
:- autoload(library(sha), [sha_new_ctx/2, sha_hash_ctx/4, hash_atom/2]).
:- use_module(library(lists), [member/2]).
:- use_module(problems).

/** <module> The shipped files, as `kb/manifest.pl` lists them

A file is `file(Name, Path, Bytes, Checksum)`. The environment variable `VERBKB_FACTS` names
another folder than `kb/`.
*/

%!  shipped_file(?Predicate, -File) is nondet.
%
%   File holds the facts of Predicate, which is Name/Arity.
%
%   @error verbkb(setup, _) if the manifest is damaged, or File is missing or has the wrong size.

shipped_file(Name/Arity, file(Name, Path, Bytes, Checksum)) :-
    facts_folder(Folder),
    manifest(Folder, Entries),
    member(facts(Name, Arity, _Stage, _Count, Bytes, Checksum), Entries),
    atomic_list_concat([Folder, /, Name, '.pl'], Path),
    (   exists_file(Path),
        size_file(Path, Bytes)
    ->  true
    ;   damaged(Path)
    ).

facts_folder(Folder) :-
    getenv('VERBKB_FACTS', Folder),
    Folder \== '',
    !.
facts_folder(Folder) :-
    module_property(verbkb_manifest, file(Source)),
    absolute_file_name('../../kb', Folder, [relative_to(Source)]).

% The last entry counts the others, so that a manifest that has lost a line is noticed.
manifest(Folder, Entries) :-
    atom_concat(Folder, '/manifest.pl', Path),
    (   catch(findall(Entry, file_terms(Path, Entry), Entries), error(_, _), fail),
        memberchk(entries(Count), Entries),
        length(Entries, Length),
        Length =:= Count+1
    ->  true
    ;   damaged(Path)
    ).

%!  must_be_whole(+File) is det.
%
%   @error verbkb(setup, _) if File does not have the checksum that the manifest gives.

must_be_whole(file(_, Path, _, Checksum)) :-
    (   file_checksum(Path, Checksum)
    ->  true
    ;   damaged(Path)
    ).

damaged(Path) :-
    problem(setup,
            '~w is missing or damaged; reinstall verbkb, or in a checkout run `git restore kb`',
            [Path]).

%!  file_checksum(+Path, -Checksum) is det.
%
%   Checksum is the SHA-256 of the file's bytes, in hexadecimal.

file_checksum(Path, Checksum) :-
    sha_new_ctx(Context, [algorithm(sha256), encoding(octet)]),
    setup_call_cleanup(open(Path, read, In, [type(binary)]),
                       stream_hash(In, Context, Hash),
                       close(In)),
    hash_atom(Hash, Found),
    Checksum = Found.

stream_hash(In, Context0, Hash) :-
    read_string(In, 262144, Block),
    sha_hash_ctx(Context0, Block, Context, Hash0),
    (   Block == ""
    ->  Hash = Hash0
    ;   stream_hash(In, Context, Hash)
    ).

%!  file_terms(+Path, -Term) is nondet.
%
%   Term is written in the UTF-8 file at Path. Nothing in the file is run, and neither is the
%   parser of a quasi quotation.

file_terms(Path, Term) :-
    setup_call_cleanup(open(Path, read, In, [encoding(utf8)]),
                       stream_terms(In, Term),
                       close(In)).

stream_terms(In, Term) :-
    repeat,
    read_term(In, Read, [module(system), quasi_quotations(_)]),
    (   Read == end_of_file
    ->  !,
        fail
    ;   Term = Read
    ).
