"""Drives an installed Firefox, which Playwright can't, over WebDriver BiDi."""

import json
import re
import subprocess
from contextlib import contextmanager
from threading import Thread

from websockets.sync.client import connect

OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
FEW_PROCESSES = {
    "browser.newtab.preload": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


@contextmanager
def running_firefox(program, profile):
    """Yields a function that sends a command, and the name of a tab."""
    wanted = OFFLINE | FEW_PROCESSES
    settings = (f'user_pref("{name}", {json.dumps(value)});' for name, value in wanted.items())
    (profile / "user.js").write_text("\n".join(settings))
    command = [program, "--headless", "--no-remote", "--profile", profile]
    command += ["--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(m[0] for line in process.stderr if (m := re.search(r"ws://\S+", line)))
            Thread(target=process.stderr.read, daemon=True).start()  # a full pipe would stop it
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
