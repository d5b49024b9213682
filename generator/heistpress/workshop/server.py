"""Serves the workshop to one browser on this computer, and to no other page."""

import json
import logging
import secrets
from collections.abc import Callable, Iterable
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIEnvironment

from waitress.server import create_server

from heistpress.workshop.assets import Asset, assets
from heistpress.workshop.service import Workshop

LOOPBACK = "127.0.0.1"
MOST_BYTES = 110_000_000  # in one request, which may hold a picture
POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline';"
    " font-src 'self' data:; img-src 'self' data:; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class App:
    """Every address starts with a token that is made anew at each start."""

    def __init__(self, workshop: Workshop) -> None:
        self.workshop, self.token = workshop, secrets.token_urlsafe(24)

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        status, (kind, data) = self._respond(request)
        start(f"{status} {status.phrase}", [("Content-Type", kind), *HEADERS.items()])
        return [data]

    def _respond(self, request: WSGIEnvironment) -> tuple[HTTPStatus, Asset]:
        token, _, name = request["PATH_INFO"].removeprefix("/").partition("/")
        if not (_is_ours(request) and secrets.compare_digest(token.encode(), self.token.encode())):
            return _refusal(HTTPStatus.FORBIDDEN, "Open the address that heistpress printed.")
        method = request["REQUEST_METHOD"]
        if method == "GET" and name in assets():
            return HTTPStatus.OK, assets()[name]
        if (method, name) != ("POST", "ask"):
            return _refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
        try:
            asked = json.load(request["wsgi.input"])
        except (ValueError, RecursionError):
            return _refusal(HTTPStatus.BAD_REQUEST, "That is not JSON.")
        reply = json.dumps(self.workshop.answer(asked))
        return HTTPStatus.OK, Asset("application/json", reply.encode())


def _is_ours(request: WSGIEnvironment) -> bool:
    """Another site's name may lead to this computer, and its pages may send us requests."""
    host, port = request.get("HTTP_HOST"), request["SERVER_PORT"]
    named = host in (f"{LOOPBACK}:{port}", f"localhost:{port}")
    return named and request.get("HTTP_ORIGIN") in (None, f"http://{host}")


def _refusal(status: HTTPStatus, why: str) -> tuple[HTTPStatus, Asset]:
    return status, Asset("text/plain", why.encode())


def serve(folder: Path, file: Path | None, port: int, ready: Callable[[str], None]) -> None:
    """Runs until it is interrupted. `ready` is given the address to open."""
    app = App(Workshop(folder))
    view = f"#shape/{quote(app.workshop.folder.name_of(file))}" if file else ""
    # One thread keeps changes in order, so requests are meant to wait for it.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app, host=LOOPBACK, port=port, threads=1, max_request_body_size=MOST_BYTES
    )
    ready(f"http://{LOOPBACK}:{server.effective_port}/{app.token}/{view}")  # type: ignore[union-attr]
    server.run()
