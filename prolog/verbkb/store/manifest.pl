:- module(verbkb_manifest,
          [ shipped_file/2,             % ?Name/Arity, -File
            must_be_whole/1,            % +File
            manifest_checksum/1,        % ?Checksum
            file_terms/2,               % +Path, -Term
            stream_terms/2,             % +Stream, -Term
            file_checksum/2             % +Path, -Checksum
          ]).
:- autoload(library(sha), [sha_hash/3, sha_new_ctx/2, sha_hash_ctx/4, hash_atom/2]).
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
    absolute_file_name('../../../kb', Folder, [relative_to(Source)]).

% The manifest's last line holds the checksum of all that is above it.
manifest(Folder, Entries) :-
    atom_concat(Folder, '/manifest.pl', Path),
    (   catch(findall(Entry, file_terms(Path, Entry), Entries), error(_, _), fail),
        memberchk(checksum(Bytes, Checksum), Entries),
        integer(Bytes),
        setup_call_cleanup(open(Path, read, In, [type(binary)]),
                           read_string(In, Bytes, Text),
                           close(In)),
        sha_hash(Text, Hash, [algorithm(sha256), encoding(octet)]),
        hash_atom(Hash, Found),
        Found == Checksum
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

%!  manifest_checksum(?Checksum) is semidet.
%
%   Checksum is that of the manifest, and so stands for this build of `kb/`.

manifest_checksum(Checksum) :-
    facts_folder(Folder),
    atom_concat(Folder, '/manifest.pl', Path),
    file_checksum(Path, Checksum).

%!  file_checksum(+Path, ?Checksum) is semidet.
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
%!  stream_terms(+Stream, -Term) is nondet.
%
%   Term is written in the UTF-8 file at Path, or in Stream. Nothing that is read is run, and
%   neither is the parser of a quasi quotation.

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
