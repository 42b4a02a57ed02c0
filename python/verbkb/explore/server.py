"""Serves the pages to this machine alone."""

from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl

from verbkb.errors import InputError
from verbkb.explore.pages import respond
from verbkb.knowledge import KnowledgeBase

_LOOPBACK, _USUAL_PORT = "127.0.0.1", 8741
_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:;"
    " form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Server(ThreadingHTTPServer):
    """Listens on loopback: at ``port``, or else at the usual one if it is free and any if not."""

    def __init__(self, kb: KnowledgeBase, port: int | None = None) -> None:
        self.kb = kb
        if port is not None and not 0 <= port <= 65535:
            raise InputError(f"a port is a number from 0 to 65535, not {port}")
        try:
            super().__init__((_LOOPBACK, _USUAL_PORT if port is None else port), _Handler)
        except OSError as error:
            if port is not None:
                raise InputError(
                    f"cannot listen on port {port}: {error.strerror}; choose another with --port"
                ) from error
            super().__init__((_LOOPBACK, 0), _Handler)

    @property
    def url(self) -> str:
        """The address of the first page."""
        return f"http://{_LOOPBACK}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    """Answers GET. The base class refuses every other method."""

    server: Server
    timeout = 30

    def do_GET(self) -> None:
        # Another site can point its own name at this address; its pages must not read ours.
        # The port is not checked, as a tunnel may give the page another.
        if self.headers.get("Host", "").lower().partition(":")[0] not in (_LOOPBACK, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.url}")
            return
        path, _, query = self.path.partition("?")
        status, page = respond(self.server.kb, path, dict(parse_qsl(query)))
        body = page.encode()
        self.send_response(status)
        for name, value in (_HEADERS | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        """Serve a connection, which a browser may drop at any time."""
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep users' sentences out of the terminal."""
