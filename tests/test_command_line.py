"""The verbkb command."""

import gzip
import json
import resource
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from verbkb.cli import main

COMMAND = [sys.executable, "-m", "verbkb"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
ROW = b'{"premise": "murder", "hypothesis": "kill"}\n'


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run a command in an empty folder, check its status, and return what it printed."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, status=0):
        assert main(arguments) == status
        return capsys.readouterr()

    return command


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (("entails", "Brutus assassinated Caesar.", "Caesar died."), "entailment"),
        (("ask", "Who died?", "Brutus murdered Caesar."), "Caesar"),
        (("consequences", "The boy hurled a rock."), "threw"),
        (("compare", "person", "ball", "size"), "greater"),
        (("rank", "car", "ant", "dog", "size"), "ant"),
        (("implications", "x threw y"), "weight"),
        (("plausible", "The mouse carried the elephant."), "implausible"),
        (("senses", "kill"), "kill.v.01"),
        (("rules", "kill.v.01"), "die"),
        (("core-verbs",), ".v.01"),
        (("query", "entails(murder(ann, bob), die(Who))"), "bob"),
    ],
)
def test_each_question_prints_for_people_and_as_json(run, arguments, shown):
    assert shown in run(*arguments).out
    assert shown in json.dumps(json.loads(run(*arguments, "--json").out))


def test_an_error_is_one_line_that_suggests_a_fix(run):
    printed = run("entails", "assasinate", "kill", status=1)
    assert printed.out == ""
    assert printed.err.startswith("verbkb: error: unknown verb 'assasinate'; did you mean 'assassi")


@pytest.mark.parametrize(
    "arguments", [("entails", "kill"), ("entails", "a", "b", "--input", "-"), ("define", "a", "b")]
)
def test_bad_usage_has_status_2(run, arguments):
    with pytest.raises(SystemExit, match="2"):
        run(*arguments)


def test_a_bad_row_stops_nothing_and_keeps_its_fields(run, tmp_path):
    (tmp_path / "in.csv").write_text(
        "id,Premise,hypothesis\n1,murder,kill\n2,murdr,kill\n3,,kill\n4,kill,sing\n"
    )
    printed = run("entails", "--input", "in.csv", status=1).out
    rows = [json.loads(line) for line in printed.splitlines()]
    assert [row["id"] for row in rows] == ["1", "2", "3", "4"]
    assert rows[0].keys() == {"id", "Premise", "hypothesis", "answer"}
    assert [rows[n]["answer"]["label"] for n in (0, 3)] == ["entailment", "neutral"]
    assert rows[1]["error"].startswith("line 3: unknown verb 'murdr'")
    assert rows[2]["error"] == "line 4: the field 'premise' is missing or empty"


def test_a_scheduler_gives_the_same_lines(run, tmp_path, dask_client):
    (tmp_path / "in.jsonl").write_bytes(ROW * 30)
    local = run("entails", "--input", "in.jsonl").out
    address = dask_client.scheduler.address
    assert run("entails", "--input", "in.jsonl", "--scheduler", address).out == local


def test_learning_lists_unread_lines_and_keeps_the_rest(run, tmp_path):
    (tmp_path / "terms.csv").write_text("verb,definition\nyeet,throw with great force\nblick,\n")
    printed = run("learn", "terms.csv", "--kb", "shop", status=1)
    assert "throws" in printed.out
    assert "line 3" in printed.err
    assert run("--kb", "shop", "entails", "yeet", "throw").out.startswith("entailment")
    (statement,) = json.loads(run("statements", "--kb", "shop", "--json").out)
    run("retract", statement["id"], "--kb", "shop")
    run("entails", "yeet", "throw", "--kb", "shop", status=1)


def test_a_file_of_observations_keeps_its_good_rows(run, tmp_path):
    (tmp_path / "facts.csv").write_text(
        "a,relation,b,attribute\n"
        "mouse,greater,dog,weight\nmouse,less,dog,weight\nmouse,greater,dog,colour\n"
    )
    printed = run("observe", "--input", "facts.csv", "--kb", "shop", status=1)
    assert [line[:14] for line in printed.err.splitlines()] == ["verbkb: line 3", "verbkb: line 4"]
    run("measure", "crate 7", "weight", "9 t", "--kind", "crate", "--kb", "shop")
    run("save", "copy", "--kb", "shop")
    assert run("compare", "mouse", "dog", "weight", "--kb", "copy").out.startswith("greater")
    assert run("compare", "crate 7", "car", "weight", "--kb", "copy").out.startswith("greater")


def test_a_misspelt_folder_is_not_taken_for_an_empty_one(run):
    assert "no such folder" in run("entails", "murder", "kill", "--kb", "shpo", status=1).err


def test_piped_rows_are_answered_as_they_come_until_ctrl_c():
    def allow_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*COMMAND, "entails", "--input", "-"]
    with subprocess.Popen(command, bufsize=0, preexec_fn=allow_ctrl_c, **PIPES) as process:
        for _ in range(2):
            process.stdin.write(ROW)
            assert json.loads(process.stdout.readline())["answer"]["label"] == "entailment"
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_ends_the_command_quietly(tmp_path):
    (tmp_path / "in.jsonl").write_bytes(ROW * 5000)
    command = [*COMMAND, "entails", "--input", tmp_path / "in.jsonl"]
    with subprocess.Popen(command, **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (141, b"")


@pytest.mark.parametrize(
    "content",
    [
        b"premise,hypothesis\nmurder,kill\n",
        b"premise\thypothesis\r\nmurder\tkill\r\n",
        gzip.compress(ROW),
    ],
    ids=["csv", "tsv", "gzip"],
)
def test_standard_input_may_hold_any_format(content):
    done = subprocess.run([*COMMAND, "entails", "--input", "-"], input=content, capture_output=True)
    assert json.loads(done.stdout)["answer"]["label"] == "entailment"


def test_a_users_own_answer_column_is_kept(run):
    Path("asked.csv").write_text(
        "question,context,answer,error\nWho died?,Ann killed Bob.,Bob,no\n"
    )
    row = json.loads(run("ask", "--input", "asked.csv").out)
    assert (row["input_answer"], row["input_error"], "error" in row) == ("Bob", "no", False)
    Path("again.jsonl").write_text(json.dumps(row))
    again = json.loads(run("ask", "--input", "again.jsonl").out)
    assert again == row | {"input_input_answer": row["answer"]}


def test_no_output_replaces_saved_knowledge(run):
    run("add-rule", "x ships y to z", "z receives y", "--kb", "shop")
    saved = {path: path.read_bytes() for path in Path("shop").glob("[sd]*")}
    Path("link.jsonl").symlink_to("shop/statements.jsonl")
    for path in ["link.jsonl", *map(str, saved)]:
        for command in (
            ["export", path, "--verbs", "ship"],
            ["rank", "ant", "size", "--svg", path],
        ):
            assert "part of a saved knowledge base" in run(*command, "--kb", "shop", status=1).err
    assert [path.read_bytes() for path in saved] == list(saved.values())
    assert len(saved) == 2


def test_nothing_that_is_printed_steers_a_terminal(run):
    name = "crate\x1b[2J\x9b\u202e7"
    printed = [
        *run("measure", name, "weight", "4 kg", "--kb", "shop"),
        *run("measure", name, "weight", "9 kg", "--kb", "shop", status=1),
        *run("define", name, "throw far", "--kb", "shop"),
        *run("statements", "--kb", "shop"),
        *run("rank", name, "ant", "weight", "--kb", "shop"),
        *run("query", "atom_codes(X, [27, 155])"),
        *(listed := run("statements", "--kb", "shop", "--json")),
    ]
    assert not set("".join(printed)) & set("\x1b\x9b\u202e")
    assert name in [each.get("thing") for each in json.loads(listed.out)]


def test_learning_nothing_is_an_error(run):
    Path("empty.xml").write_text("<LexicalResource><LexiconExtension/></LexicalResource>")
    assert "defines no English verb" in run("learn", "empty.xml", status=1).err


def test_a_full_disk_is_an_error_and_leaves_nothing_behind(tmp_path):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    for command in (
        ["export", "rules.pl", "--verbs", "murder"],
        ["entails", "murder", "kill", "--svg", "proof.svg"],
        ["add-rule", "x ships y to z", "z receives y", "--kb", "shop"],
    ):
        done = subprocess.run([*COMMAND, *command], **PIPES, cwd=tmp_path, preexec_fn=fill)
        assert (done.returncode, done.stderr.count(b"\n")) == (1, 1), done.stderr
        assert b"File too large" in done.stderr
    assert {path.name for path in tmp_path.rglob("*")} <= {"shop", ".verbkb.lock"}


def test_workers_end_with_a_parent_that_was_killed(tmp_path):
    (tmp_path / "pairs.jsonl").write_bytes(ROW * 200_000)
    command = [*COMMAND, "entails", "--input", tmp_path / "pairs.jsonl", "--workers", "2"]
    with subprocess.Popen(command, **PIPES) as parent:
        parent.stdout.readline()
        workers = psutil.Process(parent.pid).children()
        parent.kill()
    psutil.wait_procs(workers, timeout=10)
    assert len(workers) >= 2
    assert not [each for each in workers if each.is_running() and each.status() != "zombie"]
