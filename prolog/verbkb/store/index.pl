:- module(verbkb_index,
          [ open_index/2,               % +File, -Index
            write_index/1,              % +File
            bucket_facts/4              % +Index, +Position, +Bucket, -Facts
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- autoload(library(filesex), [make_directory_path/1]).
:- use_module(library(lists), [member/2, nth0/3]).
:- autoload(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(manifest).

/** <module> Indexes that let a query read only the shipped facts that it needs

For each argument that holds atoms, the facts of a file are hashed into buckets. The index, kept in
the user's cache, holds each bucket in SWI-Prolog's binary form:

    Hash index(Positions,Buckets)       one line: the arguments, the most telling first
    000000123000000170...               where each record starts, and where the last one ends
    HashBucketHashBucket...             a record for each argument and bucket

An index is made only from a file with the right checksum. Each hash is checked before what it
covers is decoded, so a damaged index is noticed and never misread.
*/

slot_width(9).
hash_width(40).
facts_per_bucket(12).

%!  open_index(+File, -Index) is semidet.
%
%   Index is `index(Positions, Buckets, Where)`. Fails if File has no readable index.

open_index(File, index(Positions, Buckets, at(File, Path, Base))) :-
    index_path(File, Path),
    catch(setup_call_cleanup(open(Path, read, In, [type(binary)]),
                             ( read_string(In, "\n", "", _, Header), byte_count(In, Base) ),
                             close(In)),
          error(_, _), fail),
    split_string(Header, " ", "", [Hash, Text]),
    variant_sha1(Text, Found),
    atom_string(Found, Hash),
    term_string(index(Positions, Buckets), Text).

index_path(file(Name, _, _, Checksum), Path) :-
    cache_folder(Cache),
    current_prolog_flag(version, Version),
    format(atom(Path), '~w/indexes/~w-~w-~w.index', [Cache, Name, Version, Checksum]).

cache_folder(Folder) :-
    member(Variable-Suffix,
           ['VERBKB_CACHE'-'', 'XDG_CACHE_HOME'-'/verbkb', 'HOME'-'/.cache/verbkb']),
    getenv(Variable, Value),
    Value \== '',
    !,
    atom_concat(Value, Suffix, Folder).

%!  bucket_facts(+Index, +Position, +Bucket, -Facts) is semidet.
%
%   Facts, in the order of the file, have an atom at Position that term_hash/4 puts in Bucket.
%   Fails if the index is damaged.

bucket_facts(index(Positions, Buckets, at(File, Path, Base)), Position, Bucket, Facts) :-
    once(nth0(Rank, Positions, Position)),
    Slot is Rank*Buckets + Bucket,
    catch(setup_call_cleanup(open(Path, read, In, [type(binary)]),
                             once(record(In, Base, Slot, Hash, Bytes)),
                             close(In)),
          error(_, _), fail),
    record_hash(File, Slot, Bytes, Found),
    atom_string(Found, Hash),
    fast_term_serialized(Serialised, Bytes),
    maplist(fast_term_serialized, Facts, Serialised).

record_hash(file(_, _, _, Checksum), Slot, Bytes, Hash) :-
    variant_sha1(Checksum-Slot-Bytes, Hash).

record(In, Base, Slot, Hash, Bytes) :-
    slot_width(Width),
    At is Base + Slot*Width,
    seek(In, At, bof, _),
    offset(In, Base, Start),
    offset(In, Base, End),
    seek(In, Start, bof, _),
    hash_width(HashWidth),
    read_string(In, HashWidth, Hash),
    Length is End-Start-HashWidth,
    read_string(In, Length, Bytes).

offset(In, Base, Offset) :-
    slot_width(Width),
    read_string(In, Width, Digits),
    number_string(Relative, Digits),
    Offset is Base+Relative.

%!  write_index(+File) is semidet.
%
%   Index File, atomically. Fails if the cache cannot be written.
%
%   @error verbkb(setup, _) if File is damaged.

write_index(File) :-
    index_path(File, Path),
    file_directory_name(Path, Folder),
    catch(make_directory_path(Folder), error(_, _), fail),
    access_file(Folder, write),
    must_be_whole(File),
    index_parts(File, Header, Records),
    current_prolog_flag(pid, Pid),
    format(atom(Partial), '~w.~w', [Path, Pid]),
    catch(( setup_call_cleanup(open(Partial, write, Out, [type(binary)]),
                               write_parts(Out, Header, Records),
                               close(Out)),
            rename_file(Partial, Path),
            remove_older(Folder, File)
          ), error(_, _), ( catch(delete_file(Partial), error(_, _), true), fail )).

% The indexes of other builds go, unless they are so new that they may well be in use.
remove_older(Folder, file(Name, _, _, _)) :-
    get_time(Now),
    directory_files(Folder, Entries),
    forall(( member(Entry, Entries),
             atomic_list_concat([Name, _, _], -, Entry),
             atomic_list_concat([Folder, Entry], /, Path),
             time_file(Path, Written),
             Now-Written > 24*60*60
           ),
           delete_file(Path)).

write_parts(Out, Header, Records) :-
    variant_sha1(Header, Hash),
    format(Out, '~w ~w~n', [Hash, Header]),
    slot_width(Width),
    length(Records, Slots),
    First is (Slots+1)*Width,
    foldl(write_slot(Out, Width), Records, First, End),
    write_slot(Out, Width, "", End, _),
    forall(member(Record, Records), write(Out, Record)).

write_slot(Out, Width, Record, Offset, Next) :-
    format(string(Digits), '~`0t~d~*|', [Offset, Width]),
    write(Out, Digits),
    string_length(Record, Length),
    Next is Offset+Length.

index_parts(File, Header, Records) :-
    File = file(_, Source, _, _),
    findall(Row, file_row(Source, Row), Rows),
    length(Rows, Count),
    facts_per_bucket(Size),
    Buckets is Count//Size + 1,
    key_positions(Rows, Positions),
    format(string(Header), '~k', [index(Positions, Buckets)]),
    findall(Record,
            ( nth0(Rank, Positions, Position),
              bucket_rows(Rows, Position, Buckets, Bucket, Members),
              Slot is Rank*Buckets + Bucket,
              fast_term_serialized(Members, Bytes),
              record_hash(File, Slot, Bytes, Hash),
              string_concat(Hash, Bytes, Record)
            ),
            Records).

% A row is Keys-Serialised. Keys is the fact with 0 for each argument that no atom can match.
file_row(Source, Keys-Serialised) :-
    file_terms(Source, Fact),
    fast_term_serialized(Fact, Serialised),
    Fact =.. [Name|Arguments],
    maplist(key, Arguments, Flat),
    Keys =.. [Name|Flat].

key(Argument, Key) :-
    (   ( atom(Argument) ; var(Argument) )
    ->  Key = Argument
    ;   Key = 0
    ).

% The arguments that are never a variable and hold atoms, those with most distinct atoms first.
key_positions(Rows, Positions) :-
    Rows = [First-_|_],
    findall(Distinct-Position,
            ( arg(Position, First, _),
              findall(Key, ( member(Keys-_, Rows), arg(Position, Keys, Key), Key \== 0 ), All),
              ground(All),
              sort(All, Set),
              length(Set, Distinct),
              Distinct > 0
            ),
            Pairs),
    sort(1, @>=, Pairs, Sorted),
    pairs_values(Sorted, Positions).

% Every bucket in turn, also the empty ones.
bucket_rows(Rows, Position, Buckets, Bucket, Members) :-
    keyed_rows(Rows, Position, Buckets, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    functor(Table, buckets, Buckets),
    maplist(fill(Table), Groups),
    arg(Nth, Table, Found),
    Bucket is Nth-1,
    (   var(Found)
    ->  Members = []
    ;   Members = Found
    ).

keyed_rows([], _, _, []).
keyed_rows([Keys-Member|Rows], Position, Buckets, Keyed) :-
    arg(Position, Keys, Key),
    (   Key == 0
    ->  Keyed = Rest
    ;   term_hash(Key, 1, Buckets, Bucket),
        Keyed = [Bucket-Member|Rest]
    ),
    keyed_rows(Rows, Position, Buckets, Rest).

fill(Table, Bucket-Members) :-
    Nth is Bucket+1,
    arg(Nth, Table, Members).
