"""SWI-Prolog inside this process. This is the only module that imports pyswip.

Text goes in and text comes out, through pyswip's bindings of the C interface. Its ``Prolog`` class
is left to the host program, whose open queries therefore never clash with ours.
"""

import atexit
import ctypes
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

lazy from pyswip import core

from verbkb import cache
from verbkb.engine.locate import Installation, installation
from verbkb.errors import QueryError, SetupError
from verbkb.terms import encode

_OPTIONS = ("-q", "--no-signals", "--no-packs", "--no-tty", "-f", "none")
_UNICODE_LOCALE = "C.UTF-8"
_BUF_MALLOC = 0x20000


class Embedded:
    """An engine for the thread that makes this object, with the bridge loaded."""

    def __init__(self) -> None:
        # Prolog encodes paths as the C library's locale says, and in "C" only ASCII can be.
        is_ascii = locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX")
        if "pyswip" not in sys.modules:
            with _environment(**({"LC_ALL": _UNICODE_LOCALE} if is_ascii else {})):
                _initialise(installation())
        elif is_ascii:
            with suppress(locale.Error):
                locale.setlocale(locale.LC_CTYPE, _UNICODE_LOCALE)
        self._core: Any = core
        self._library = _bindings(core)
        #: Whether the host program started Prolog, and so will stop it.
        self.is_guest: bool = core.PL_thread_self() < 0
        if self.is_guest:
            core.PL_thread_attach_engine(None)
        self._thread: int = core.PL_thread_self()
        library = cache.ROOT / "prolog" / "verbkb"
        for file in (library / "store" / "one_copy.pl", library / "bridge.pl"):
            if not self._succeeds(f"use_module({encode(str(file))}, [])"):
                raise SetupError(
                    f"cannot load {file}; if this program has loaded verbkb's pack too, install"
                    " the same release of both, and otherwise reinstall verbkb"
                )
        self._serve = core.PL_predicate("serve", 2, "verbkb_bridge")

    def serve(self, request: str) -> str:
        """Return the bridge's reply to a request. Only the engine's own thread may call this."""
        with self._frame(request) as arguments:
            text, size = ctypes.c_void_p(), ctypes.c_size_t()
            # The text is ours to free: Prolog's own buffers would pile up until it aborts.
            flags = self._core.CVT_STRING | self._core.REP_UTF8 | _BUF_MALLOC
            if not (
                self._call(self._serve, arguments)
                and self._library.PL_get_nchars(
                    arguments + 1, ctypes.byref(size), ctypes.byref(text), flags
                )
            ):
                raise QueryError("SWI-Prolog gave no reply")
            reply = ctypes.string_at(text, size.value)
            self._library.PL_free(text)
            return reply.decode(errors="replace")

    def interrupt(self, job: int) -> None:
        """Stop a job if it is still running. Any other thread may call this."""
        self._core.PL_thread_attach_engine(None)
        try:
            self._succeeds(f"verbkb_bridge:interrupt({self._thread}, {job})")
        finally:
            self._library.PL_thread_destroy_engine()

    def leave(self) -> None:
        """Give up a guest's engine. Only the engine's own thread may call this."""
        self._library.PL_thread_destroy_engine()

    def _succeeds(self, goal: str) -> bool:
        with self._frame(goal) as arguments:
            return self._call(self._core.PL_predicate("pyrun", 2, "user"), arguments)

    def _call(self, predicate: int, arguments: int) -> bool:
        core = self._core
        flags = core.PL_Q_NODEBUG | core.PL_Q_CATCH_EXCEPTION
        query = core.PL_open_query(None, flags, predicate, arguments)
        try:
            return bool(core.PL_next_solution(query))
        finally:
            core.PL_cut_query(query)

    @contextmanager
    def _frame(self, text: str) -> Iterator[int]:
        """Give two arguments, of which the first holds ``text``, and free them afterwards."""
        core = self._core
        frame = core.PL_open_foreign_frame()
        buffers = ctypes.c_size_t()
        self._library.PL_mark_string_buffers(ctypes.byref(buffers))
        try:
            arguments = core.PL_new_term_refs(2)
            data = text.encode()
            if not core.PL_put_chars(arguments, core.PL_STRING | core.REP_UTF8, len(data), data):
                self._library.PL_clear_exception()
                raise QueryError("the request is too large for SWI-Prolog's stacks")
            yield arguments
        finally:
            self._library.PL_release_string_buffers_from_mark(buffers)
            core.PL_discard_foreign_frame(frame)


def _initialise(found: Installation) -> None:
    """Start Prolog before pyswip would, so that the user's ``init.pl`` and packs are not loaded."""
    words = [b"swipl", *map(os.fsencode, (*_OPTIONS, f"--home={found.home}"))]
    library = ctypes.CDLL(found.library, mode=ctypes.RTLD_GLOBAL)
    arguments = (ctypes.c_char_p * (len(words) + 1))(*words, None)
    # Prolog keeps pointers into the arguments for as long as it runs.
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(arguments))
    if not library.PL_initialise(len(words), arguments):
        raise SetupError(f"SWI-Prolog does not start from {found.home}; run `verbkb setup`")
    plain_exit = sys.exit
    with _environment(LIBSWIPL_PATH=found.library, SWI_HOME_DIR=found.home):
        # This first use imports pyswip. Its clean-up can crash at exit, and it wraps sys.exit
        # only to serve that.
        atexit.unregister(core.cleanupProlog)
    sys.exit = plain_exit


@contextmanager
def _environment(**values: str) -> Iterator[None]:
    before = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            del os.environ[name]
        os.environ.update(before)


def _bindings(core: Any) -> ctypes.CDLL:
    """Return the library, with types for the functions that pyswip does not bind."""
    library = ctypes.CDLL(core._path)
    library.PL_get_nchars.argtypes = [core.term_t, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint]
    library.PL_free.argtypes = [ctypes.c_void_p]
    return library
