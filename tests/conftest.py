"""Shared fixtures, and a collector that runs each plunit file in a plain swipl."""

import os
import subprocess
import sys
import textwrap

import pytest
from hypothesis import settings

import verbkb
from verbkb.engine import Store
from verbkb.engine.locate import program

settings.register_profile("verbkb", derandomize=True, deadline=None, database=None)
settings.load_profile("verbkb")


@pytest.fixture(scope="session")
def store():
    """The shipped facts. A test that adds facts makes a Store of its own."""
    return Store()


@pytest.fixture(scope="session")
def kb():
    """The shipped knowledge base. A test that states something loads one of its own."""
    return verbkb.load()


@pytest.fixture(scope="session")
def dask_client():
    """A Dask cluster of two separate processes on this machine."""
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with (
        distributed.LocalCluster(host="127.0.0.1", **options) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture(scope="session")
def python():
    """Run code in a fresh Python, with more environment variables, and return what it prints."""

    def run(code, **variables):
        done = subprocess.run(
            [sys.executable, "-c", textwrap.dedent(code)],
            env=os.environ | {name: str(value) for name, value in variables.items()},
            capture_output=True,
            encoding="utf-8",
            timeout=240,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run


@pytest.fixture(scope="session")
def swipl():
    """Run a plain swipl with the given arguments. A warning or an error makes it exit with 1."""
    return run_swipl


def run_swipl(*arguments, **options):
    command = [program(), "-f", "none", "--on-error=status", "--on-warning=status", "-t", "halt"]
    return subprocess.run(
        [*command, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=240,
        **options,
    )


def pytest_collect_file(parent, file_path):
    if file_path.suffix == ".plt":
        return PlunitFile.from_parent(parent, path=file_path)
    return None


class PlunitFile(pytest.File):
    def collect(self):
        yield PlunitRun.from_parent(self, name="plunit")


class PlunitRun(pytest.Item):
    def runtest(self):
        run = run_swipl("-q", "-g", "run_tests", "-s", self.path)
        if run.returncode:
            pytest.fail(run.stdout + run.stderr, pytrace=False)

    def reportinfo(self):
        return self.path, 0, self.path.name
