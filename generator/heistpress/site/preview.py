"""Serves a site on this computer, and reloads its pages when their sources change."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from heistpress.errors import HeistError
from heistpress.games import DEFAULT_GAME, game_named
from heistpress.pages.look import Look
from heistpress.pages.templates import environment, render
from heistpress.site.build import build_site
from heistpress.site.offline import WORKER
from heistpress.site.settings import load_settings
from heistpress.site.sources import find_entries, packs_by_game
from heistpress.site.watching import Watcher

HOST, STATUS = "127.0.0.1", "/.build"


@dataclass
class _State:
    builds: int = 0
    problem: str = ""
    warnings: tuple[str, ...] = ()

    def overlay(self) -> str:
        """What the preview adds to each page."""
        env = environment(game_named(DEFAULT_GAME), Look(web=True))
        return render(env, "site/preview.html", asdict(self) | {"status": STATUS})


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, state: _State, *arguments: Any, directory: str) -> None:
        self.state = state
        super().__init__(*arguments, directory=directory)

    def do_GET(self) -> None:
        # Another site could point its own name at this computer, to read the GM's pages.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            return self.send_error(HTTPStatus.FORBIDDEN)
        if self.path == STATUS:
            return self._send(HTTPStatus.OK, b"%d" % self.state.builds)
        path, status = Path(self.translate_path(self.path)), HTTPStatus.OK
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        # A service worker would outlive the preview, and answer for whatever uses its port next.
        if not path.exists() or path.name == WORKER:
            path, status = Path(self.directory, "404.html"), HTTPStatus.NOT_FOUND
        if path.suffix != ".html":
            return super().do_GET()
        extra = self.state.overlay()
        self._send(status, (path.read_bytes() if path.exists() else b"") + extra.encode())

    def _send(self, status: HTTPStatus, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def preview(
    folder: Path | None, options: dict[str, Any], port: int, say: Callable[[str], None]
) -> None:
    """Runs until Ctrl-C. A bad edit is shown over the last good site."""
    settings, state = load_settings(folder, **options), _State()
    find_entries(settings, packs_by_game(settings))  # refuses at once if there is no site
    if settings.random and not options["seed"]:
        say(f"Seed: {settings.seed}")
    options = options | {"seed": settings.seed or None}

    def rebuild(output: Path) -> None:
        try:
            report = build_site(load_settings(folder, **options), output)
            state.problem, state.warnings = "", tuple(report.warnings)
            say("\n".join([*(f"Warning: {text}" for text in report.warnings), report.summary]))
        except (HeistError, OSError) as error:
            state.problem = str(error)
            say(f"Error: {error}")
        state.builds += 1

    with TemporaryDirectory(prefix="heistpress-") as output:
        try:
            server = ThreadingHTTPServer((HOST, port), partial(_Handler, state, directory=output))
        except OSError as error:
            raise HeistError(
                f"port {port}: {error.strerror}. Choose another with --port."
            ) from error
        with server, suppress(KeyboardInterrupt), Watcher(settings) as watcher:
            rebuild(Path(output))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            say(f"Previewing at http://{HOST}:{server.server_port}/ (Ctrl-C stops it)")
            while True:
                watcher.wait()
                rebuild(Path(output))
