"""What several test files use."""

from pathlib import Path

from heistpress import bundled

ROOT = Path(__file__).parent.parent.parent
EXAMPLES = sorted(bundled.CONTENT.glob("*/heists/*.yaml"))
HOSTILE = "<script>alert(1)</script> {{ 7*7 }} </style>\"'&amp; ]]> <img src=x onerror=alert(1)>"


def tree(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }
