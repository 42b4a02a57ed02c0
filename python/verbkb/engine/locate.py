"""Finds an SWI-Prolog that works, or fetches one."""

import os
import platform
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from verbkb import cache
from verbkb.errors import SetupError

_LEAST_VERSION = 90000
_INSTALL = {
    "darwin": "brew install swi-prolog",
    "win32": "winget install SWI-Prolog.SWI-Prolog",
    "linux": "sudo apt install swi-prolog-nox",
}
_PROBE = "import pyswip; next(pyswip.Prolog.query('use_module(library(sha))'))"


@dataclass(frozen=True, slots=True)
class Installation:
    """An SWI-Prolog: its shared library, and the folder of its boot file and libraries."""

    library: str
    home: str


def installation() -> Installation:
    """Return the SWI-Prolog that pyswip's variables name, or else that of `program`."""
    library, home = os.environ.get("LIBSWIPL_PATH"), os.environ.get("SWI_HOME_DIR")
    if not (library and home):
        return _find()[1]
    # A wrong pair kills the process that loads it, so another process tries it first.
    if subprocess.run([sys.executable, "-c", _PROBE], capture_output=True).returncode:
        raise SetupError(
            f"SWI-Prolog does not start from LIBSWIPL_PATH={library} and SWI_HOME_DIR={home};"
            " correct them, or unset both"
        )
    return Installation(library, home)


def program() -> Path:
    """Return a working ``swipl``: the one on the PATH, or else the one in the cache."""
    return _find()[0]


def _find() -> tuple[Path, Installation]:
    if (installed := shutil.which("swipl")) and (found := _ask(Path(installed))):
        return Path(installed), found
    if (sys.platform, platform.machine()) == ("linux", "x86_64"):
        fetched = cache.swi_prolog()
        if found := _ask(fetched):
            return fetched, found
    command = _INSTALL.get(sys.platform, "your package manager")
    raise SetupError(f"verbkb needs SWI-Prolog 9 or later; install it with `{command}`")


def _ask(swipl: Path) -> Installation | None:
    """Return the installation behind a ``swipl`` program, if it starts and can be embedded."""
    try:
        run = subprocess.run(
            [swipl, "--dump-runtime-variables"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env={name: value for name, value in os.environ.items() if name != "SWI_HOME_DIR"},
        )
    except OSError:
        return None
    values = dict(re.findall(r'(\w+)="(.*)"', os.fsdecode(run.stdout)))
    library = values.get("PLLIBSWIPL", "")
    if int(values.get("PLVERSION", 0)) < _LEAST_VERSION or not Path(library).is_file():
        return None
    return Installation(library, values["PLBASE"])
