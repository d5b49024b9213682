"""The service worker, which keeps a site working without a network once it has been visited."""

from collections.abc import Mapping, Sequence

from heistpress.pages.templates import render
from heistpress.site.folder import Unit
from heistpress.site.frame import Frame
from heistpress.site.inputs import key_of

WORKER = "offline.js"
NEWEST_KEPT = 20  # heists that are kept unvisited
# Downloads and the full fonts are large, so they are kept only once they have been used.
_SMALL = (".html", ".css", ".js", ".svg", ".woff2")
_TO_PRINT = ("packet.html", "handouts.html", "aids-to-print.html")


def worker(frame: Frame, units: Mapping[str, Unit], homes: Sequence[str]) -> dict[str, str]:
    """Its text changes with any file of the site, which makes browsers refresh their copies."""
    files = sorted(pair for unit in units.values() for pair in unit["files"].items())
    newest = tuple(homes[:NEWEST_KEPT])
    links = {path for _, path in frame.links}
    kept = [
        name
        for name, _ in files
        if name.endswith(_SMALL) and not name.endswith(_TO_PRINT)
        if name.startswith(newest) or name in links or not name.startswith(("heists/", "pages/"))
    ]
    script = render(frame.env(), f"site/{WORKER}", {})
    listed = "".join(f'  "{name}",\n' for name in kept)
    return {WORKER: f"// Edition {key_of(files)}\nconst ESSENTIALS = [\n{listed}];\n\n{script}"}
