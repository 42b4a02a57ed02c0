"""Runs every example in the manual. docs/contributing.md says how each kind of block is read."""

import doctest
import io
import os
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest
from markdown_it import MarkdownIt

from verbkb.cli import main
from verbkb.engine.locate import program
from verbkb.terms import encode, term

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
LANGUAGES = ("python", "pycon", "sh", "console", "prolog")
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
#: Commands that set up a checkout, or run these very tests.
NEVER_RUN = re.compile(r"(\S*/)?(make|pip|git|cd|pytest)( |$)")
NEEDS_A_SHELL = re.compile(r"[|&;<>$`*~]")


class Block(NamedTuple):
    language: str
    text: str
    line: int
    #: The comment right before the block.
    comment: str


def blocks(markdown):
    tokens = MarkdownIt().parse(markdown)
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "fence":
            comment = before.content if before and before.type == "html_block" else ""
            yield Block(token.info.strip(), token.content, token.map[0] + 1, comment)


def expect(shown, printed, where):
    """Fail unless what was printed is what the page shows."""
    if not doctest.OutputChecker().check_output(
        f"{shown.strip()}\n", f"{printed.strip()}\n", FLAGS
    ):
        pytest.fail(f"{where}\nshown:\n{shown}\nprinted:\n{printed}", pytrace=False)


def shell(command):
    """Return a command's status and output. A plain verbkb command runs in this process."""
    unquoted = re.sub(r"""'[^']*'|"[^"$`]*\"""", "", command)
    if re.match(r"(\.venv/bin/)?verbkb ", command) and not NEEDS_A_SHELL.search(unquoted):
        output = io.StringIO()
        with redirect_stdout(output), redirect_stderr(output):
            try:
                status = main(shlex.split(command, comments=True)[1:])
            except SystemExit as stop:
                status = stop.code
        return status, output.getvalue()
    folders = [Path(sys.executable).parent, Path(program()).parent, os.environ["PATH"]]
    done = subprocess.run(
        ["sh", "-c", command.replace(".venv/bin/", "")],
        env=os.environ | {"PATH": os.pathsep.join(map(str, folders))},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=240,
    )
    return done.returncode, done.stdout


class Session:
    """Runs the blocks of one page, in order, in the current folder."""

    def __init__(self, name, swipl):
        self.name, self.swipl = name, swipl
        self.names, self.queries = {"__name__": "__main__"}, []

    def run(self, markdown):
        for block in blocks(markdown):
            if named := re.search(r"file: (\S+)", block.comment):
                Path(named[1]).write_text(block.text, encoding="utf-8")
            elif "not run:" not in block.comment and block.language in LANGUAGES:
                getattr(self, block.language)(block, f"{self.name}:{block.line}")
        if self.queries:
            self.answer_queries()

    def python(self, block, where):
        exec(compile("\n" * block.line + block.text, self.name, "exec"), self.names)

    def pycon(self, block, where):
        test = doctest.DocTestParser().get_doctest(block.text, {}, where, self.name, block.line)
        test.globs, report = self.names, io.StringIO()
        runner = doctest.DocTestRunner(verbose=False, optionflags=FLAGS)
        if runner.run(test, out=report.write, clear_globs=False).failed:
            pytest.fail(report.getvalue(), pytrace=False)

    def sh(self, block, where):
        for command in block.text.replace("\\\n", "").splitlines():
            if command.strip() and not NEVER_RUN.match(command):
                status, printed = shell(command)
                if status:
                    pytest.fail(f"{where}: {command}\nstatus {status}:\n{printed}", pytrace=False)

    def console(self, block, where):
        for turn in re.split(r"^\$ ", block.text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
            command, _, shown = turn.partition("\n")
            if not NEVER_RUN.match(command):
                expect(shown, shell(command)[1], f"{where}: {command}")

    def prolog(self, block, where):
        """Keep the queries, so that one swipl answers them all when the page is done."""
        clauses, *turns = re.split(r"^\?- ", block.text, flags=re.MULTILINE)
        if not turns:
            Path(f"block{block.line}.pl").write_text(clauses, encoding="utf-8")
            turns = [f"consult(block{block.line}).\ntrue."]
        for turn in turns:
            goal, shown = re.split(r"(?<=\.)[ \t]*(?:%.*)?\n", f"{turn}\n", maxsplit=1)
            self.queries.append((goal, shown, where))

    def answer_queries(self):
        """Ask each goal for as many answers as the page shows."""
        asked = [
            term("query", goal, len(re.findall(r" ;$", shown, flags=re.MULTILINE)) + 1)
            for goal, shown, _ in self.queries
        ]
        Path("queries.txt").write_text("".join(f"{encode(each)}.\n" for each in asked), "utf-8")
        done = self.swipl(
            "-q", "-g", "answer_queries", "prolog/verbkb.pl", ROOT / "tests/toplevel.pl"
        )
        assert (done.returncode, done.stderr) == (0, "")
        for (goal, shown, where), printed in zip(
            self.queries, done.stdout.split("\f")[:-1], strict=True
        ):
            expect(shown, printed, f"{where}: {goal}")


@pytest.fixture
def session(tmp_path, monkeypatch, swipl):
    """Starts a session in an empty folder, which has only the examples and the Prolog library."""
    for name in ("examples", "kb", "prolog"):
        (tmp_path / name).symlink_to(ROOT / name)
    monkeypatch.chdir(tmp_path)
    return lambda name: Session(name, swipl)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_example_on_the_page_runs_as_shown(page, session):
    session(page.name).run(page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_on_the_page_leads_to_a_file(page):
    inline = (token.children or [] for token in MarkdownIt().parse(page.read_text("utf-8")))
    targets = (token.attrGet("href") or token.attrGet("src") for line in inline for token in line)
    local = [target.partition("#")[0] for target in targets if target and ":" not in target]
    assert [target for target in local if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    "block",
    [
        "pycon\n>>> 1 + 1\n3",
        "sh\nverbkb senses qqqq",
        "console\n$ verbkb --version\nverbkb 99...",
        "console\n$ echo a | cat\nb",
        "prolog\n?- member(X, [a, b]).\nX = a ;\nX = c.",
    ],
)
def test_a_wrong_example_is_caught(block, session):
    with pytest.raises(pytest.fail.Exception, match=r"wrong\.md"):
        session("wrong.md").run(f"```{block}\n```\n")
