"""Where verbkb's files are, and fetching those that it does not ship.

SWI-Prolog, spaCy's models and NLTK's data are conda-forge packages, pinned by checksum in
``downloads.json``. Each part is unpacked into a folder of the user's cache. Its receipt, written
last, lists its files, so a part that is unfinished or damaged is fetched again.
"""

import hashlib
import json
import os
import shutil
import sys
from pathlib import Path

import platformdirs
lazy import pooch
lazy from filelock import FileLock
lazy from rattler.exceptions import ExtractError
lazy from rattler.package_streaming import extract

from verbkb.errors import SetupError

#: The spaCy model that the reader uses.
PARSER_MODEL = "en_core_web_sm"

_PACKAGE = Path(__file__).parent
#: The folder that holds ``prolog/`` and ``kb/``: the package in a wheel, else the checkout.
ROOT = _PACKAGE if (_PACKAGE / "prolog").is_dir() else _PACKAGE.parents[1]

_CHANNEL = "https://conda.anaconda.org/conda-forge"
_UNUSED = ("info", "include", "share")


def folder() -> Path:
    """Return the cache: ``VERBKB_CACHE``, or else the user's."""
    return Path(os.environ.get("VERBKB_CACHE") or platformdirs.user_cache_dir("verbkb"))


def channel() -> str:
    """Return the address of conda-forge, or of the mirror in ``VERBKB_CHANNEL``."""
    return os.environ.get("VERBKB_CHANNEL", _CHANNEL).rstrip("/")


def facts_folder() -> Path:
    """Return the folder of shipped facts: ``VERBKB_FACTS``, or else ``kb/``."""
    return Path(os.environ.get("VERBKB_FACTS") or ROOT / "kb")


def swi_prolog() -> Path:
    """Return the ``swipl`` program of conda-forge's build, which is for Linux on x86-64."""
    return _part("swi-prolog", "SWI-Prolog") / "bin" / "swipl"


def parser_model(name: str = PARSER_MODEL) -> Path:
    """Return the folder of one of spaCy's English models, for ``spacy.load``."""
    return next(_part(name, f"the parser model {name}").glob(f"**/{name}/{name}-*"))


def nltk_data() -> Path:
    """Return a folder for ``nltk.data.path``: one in ``NLTK_DATA`` if that has WordNet."""
    for given in filter(None, os.environ.get("NLTK_DATA", "").split(os.pathsep)):
        if any(Path(given).glob("corpora/wordnet*")):
            return Path(given)
    return _part("nltk_data", "NLTK's data (3.6 GB unpacked)") / "lib" / "nltk_data"


def evaluation_data(name: str) -> Path:
    """Return a file named in ``registry.txt``: from ``VERBKB_DATA``, or else downloaded."""
    if given := os.environ.get("VERBKB_DATA"):
        path = Path(given) / name
        if not path.is_file():
            raise SetupError(f"{path} is missing; correct VERBKB_DATA, or unset it to download")
        return path
    files = pooch.create(folder() / "evaluation", base_url="")
    files.load_registry(_PACKAGE / "registry.txt")
    if not (files.abspath / name).is_file():
        _must_be_online(name, "set VERBKB_DATA to a folder that holds it")
    try:
        return Path(files.fetch(name))
    except (OSError, ValueError) as error:
        raise SetupError(
            f"cannot download {name} ({error}); set VERBKB_DATA to a folder that holds it"
        ) from error


def _must_be_online(title: str, fix: str) -> None:
    if os.environ.get("VERBKB_OFFLINE", "0") not in ("", "0"):
        raise SetupError(f"{title} is missing or damaged, and VERBKB_OFFLINE is set; {fix}")


def _part(name: str, title: str) -> Path:
    """Return the folder of a part, after fetching it unless it is whole."""
    packages = json.loads((_PACKAGE / "downloads.json").read_bytes())[name]
    pins = hashlib.sha256(json.dumps(packages).encode()).hexdigest()[:8]
    target = folder() / f"{name}-{pins}"
    if _is_whole(target):
        return target
    _must_be_online(title, "run `verbkb setup` once without it")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if not _is_whole(target):
                print(f"verbkb: fetching {title} into {target}", file=sys.stderr)
                try:
                    _fetch(packages, target)
                except BaseException:
                    shutil.rmtree(target, ignore_errors=True)  # It may have filled the disk.
                    raise
    except (OSError, ValueError, ExtractError) as error:
        raise SetupError(
            f"cannot fetch {title} into {target} ({error}); check the network and the disk, or set"
            " VERBKB_CACHE to a writable folder, and run `verbkb setup`"
        ) from error
    return target


def _fetch(packages: dict[str, str], target: Path) -> None:
    pooch.get_logger().setLevel("WARNING")
    if target.exists():
        shutil.rmtree(target)
    for package, pinned in packages.items():
        archive = pooch.retrieve(
            f"{channel()}/{package}",
            pinned,
            fname=Path(package).name,
            path=target,
            progressbar=sys.stderr.isatty(),
        )
        extract(Path(archive), target)
        Path(archive).unlink()
    for unused in _UNUSED:
        shutil.rmtree(target / unused, ignore_errors=True)
    for path in target.rglob("*"):
        if not path.is_symlink():  # NLTK refuses files that others can write.
            path.chmod(path.stat().st_mode & ~0o022)
    _write_receipt(target)


def _write_receipt(target: Path) -> None:
    files = {
        str(path.relative_to(target)): [*_stamp(path), checksum(path)]
        for path in target.rglob("*")
        if path.is_file()
    }
    (target / "receipt.json").write_text(json.dumps(files))


def _is_whole(target: Path) -> bool:
    """Tell whether every file in the receipt is untouched, or at least has the same bytes."""
    try:
        files = json.loads((target / "receipt.json").read_bytes())
        return bool(files) and all(
            _stamp(target / name) == (size, time) or checksum(target / name) == recorded
            for name, (size, time, recorded) in files.items()
        )
    except OSError, ValueError, AttributeError, TypeError:
        return False


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def checksum(path: Path) -> str:
    """Return the SHA-256 of a file."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
