:- module(verbkb_index,
          [ open_index/2,               % +File, -Index
            write_index/1,              % +File
            bucket_facts/4              % +Index, +Position, +Bucket, -Facts
          ]).
:- autoload(library(apply), [foldl/4, maplist/2, maplist/3]).
:- autoload(library(filesex), [make_directory_path/1]).
:- use_module(library(lists), [member/2, nth0/3]).
:- autoload(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3, pairs_values/2]).
:- use_module(manifest).

/** <module> Indexes that let a query read only the shipped facts that it needs

For each argument that holds atoms, the facts of a file are hashed into buckets. The index is kept
in the user's cache, and says at which bytes of the file each bucket's facts start. It is text:

    Hash index(Positions,Buckets)       the arguments, the most telling first
    000000123000000170...               for each argument and bucket, where its record starts
    record(Hash,Offsets)                one a line

A record's hash covers the bucket's lines as they were when the file had its right checksum, so
damage to either the index or the file is noticed before a fact is used.
*/

slot_width(9).
facts_per_bucket(12).

%!  open_index(+File, -Index) is semidet.
%
%   Index is `index(Positions, Buckets, Where)`. Fails if File has no readable index.

open_index(File, index(Positions, Buckets, at(File, Path, Base))) :-
    index_path(File, Path),
    catch(setup_call_cleanup(open(Path, read, In, [type(binary)]),
                             ( line(In, Header), byte_count(In, Base) ),
                             close(In)),
          error(_, _), fail),
    split_string(Header, " ", "", [Hash, Text]),
    variant_sha1(Text, Found),
    atom_string(Found, Hash),
    term_string(index(Positions, Buckets), Text).

index_path(file(Name, _, _, Checksum), Path) :-
    cache_folder(Cache),
    current_prolog_flag(version, Version),
    format(atom(Path), '~w/indexes/~w-~w-~w', [Cache, Name, Version, Checksum]).

cache_folder(Folder) :-
    member(Variable-Suffix,
           ['VERBKB_CACHE'-'', 'XDG_CACHE_HOME'-'/verbkb', 'HOME'-'/.cache/verbkb']),
    getenv(Variable, Value),
    Value \== '',
    !,
    atom_concat(Value, Suffix, Folder).

line(In, Line) :-
    read_string(In, "\n", "", _, Line).

%!  bucket_facts(+Index, +Position, +Bucket, -Facts) is semidet.
%
%   Facts, in the order of the file, have an atom at Position that term_hash/4 puts in Bucket.
%   Fails if the index or those facts are damaged.

bucket_facts(index(Positions, Buckets, at(File, Path, Base)), Position, Bucket, Facts) :-
    File = file(_, Source, _, Checksum),
    once(nth0(Rank, Positions, Position)),
    Slot is Rank*Buckets + Bucket,
    catch(( record(Path, Base, Slot, record(Hash, Offsets)),
            setup_call_cleanup(open(Source, read, In, [encoding(utf8), bom(false)]),
                               lines_at(Offsets, In, Lines),
                               close(In))
          ), error(_, _), fail),
    variant_sha1(Checksum-Slot-Lines, Hash),
    lines_facts(Lines, Facts).

record(Path, Base, Slot, Record) :-
    slot_width(Width),
    At is Base + Slot*Width,
    setup_call_cleanup(open(Path, read, In, [type(binary)]),
                       once(( seek(In, At, bof, _),
                              read_string(In, Width, Digits),
                              number_string(Offset, Digits),
                              Start is Base+Offset,
                              seek(In, Start, bof, _),
                              line(In, Line)
                            )),
                       close(In)),
    line_fact(Line, Record).

lines_at([], _, []).
lines_at([Offset|Offsets], In, [Line|Lines]) :-
    seek(In, Offset, bof, _),
    line(In, Line),
    lines_at(Offsets, In, Lines).

lines_facts([], []).
lines_facts([Line|Lines], [Fact|Facts]) :-
    line_fact(Line, Fact),
    lines_facts(Lines, Facts).

line_fact(Line, Fact) :-
    term_string(Fact, Line, [module(system), quasi_quotations(_)]).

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
            rename_file(Partial, Path)
          ), error(_, _), fail).

write_parts(Out, Header, Records) :-
    variant_sha1(Header, Hash),
    format(Out, '~w ~w~n', [Hash, Header]),
    slot_width(Width),
    length(Records, Slots),
    First is Slots*Width,
    foldl(write_slot(Out, Width), Records, First, _),
    forall(member(Record, Records), write(Out, Record)).

write_slot(Out, Width, Record, Offset, Next) :-
    format(string(Digits), '~`0t~d~*|', [Offset, Width]),
    write(Out, Digits),
    string_length(Record, Length),
    Next is Offset+Length.

index_parts(File, Header, Records) :-
    File = file(_, Source, _, Checksum),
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
              pairs_keys_values(Members, Offsets, Lines),
              variant_sha1(Checksum-Slot-Lines, Hash),
              format(string(Record), '~k~n', [record(Hash, Offsets)])
            ),
            Records).

% A row is Keys-(Offset-Line). Keys is the fact with 0 for each argument that no atom can match.
file_row(Source, Keys-(Offset-Line)) :-
    setup_call_cleanup(open(Source, read, In, [encoding(utf8), bom(false)]),
                       stream_line(In, Offset, Line),
                       close(In)),
    \+ sub_string(Line, 0, 1, _, "%"),
    line_fact(Line, Fact),
    Fact =.. [Name|Arguments],
    maplist(key, Arguments, Flat),
    Keys =.. [Name|Flat].

stream_line(In, Offset, Line) :-
    repeat,
    byte_count(In, Offset),
    line(In, Line),
    (   Line == ""
    ->  !,
        fail
    ;   true
    ).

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
