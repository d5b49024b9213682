"""What several test files use."""

from pathlib import Path

from heistpress import bundled
from heistpress.games import GAMES

ROOT = Path(__file__).parent.parent.parent
EXAMPLES = sorted(path for game in GAMES for path in bundled.CONTENT.glob(f"{game}/heists/*.yaml"))
HOSTILE = "<script>alert(1)</script> {{ 7*7 }} </style>\"'&amp; ]]> <img src=x onerror=alert(1)>"


def tree(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }
