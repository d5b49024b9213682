"""Where the templates and content that come with heistpress are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them at its root.
_ROOT = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent.parent
TEMPLATES = _ROOT / "templates"
CONTENT = _ROOT / "content"


def packs() -> list[Path]:
    return sorted(CONTENT.glob("*/packs/*/"))
