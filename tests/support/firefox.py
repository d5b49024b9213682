"""Drives an installed Firefox, which Playwright can't, over WebDriver BiDi."""

import json
import re
import subprocess
from base64 import b64decode
from contextlib import contextmanager

from websockets.sync.client import connect

OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


@contextmanager
def firefox(program, profile):
    """Yields a function that sends a command, and the name of a tab."""
    settings = (f'user_pref("{name}", {json.dumps(value)});' for name, value in OFFLINE.items())
    (profile / "user.js").write_text("\n".join(settings))
    command = [program, "--headless", "--no-remote", "--profile", profile]
    command += ["--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(m[0] for line in process.stderr if (m := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", max_size=None, proxy=None) as socket:

                def ask(method, **params):
                    socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                    answer = json.loads(socket.recv(timeout=120))
                    assert answer["type"] == "success", answer
                    return answer["result"]

                ask("session.new", capabilities={})
                yield ask, ask("browsingContext.create", type="tab")["context"]
        finally:
            process.terminate()


@contextmanager
def firefox_printer(program, profile):
    """Yields a function that prints an HTML file as a PDF file."""
    with firefox(program, profile) as (ask, tab):

        def print_page(html, pdf):
            url = html.resolve().as_uri()
            ask("browsingContext.navigate", context=tab, url=url, wait="complete")
            pdf.write_bytes(b64decode(ask("browsingContext.print", context=tab)["data"]))

        yield print_page
