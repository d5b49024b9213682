"""Puts stylesheets together, and brings in the user's own CSS and pictures."""

import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from urllib.parse import quote, unquote

from heistpress import bundled
from heistpress.engine.game import Game
from heistpress.engine.setting import CHOICES, Theme
from heistpress.errors import HeistError
from heistpress.files.cache import digest_folder
from heistpress.files.names import short_hash
from heistpress.pages import css, fonts
from heistpress.pages.look import Look

# Files in templates/, in the order that they apply. GAME is the game's folder.
SHEETS = (
    "css/sheets.css",
    "css/prose.css",
    "css/run.css",
    "css/art.css",
    "css/own.css",
    "GAME/sheets.css",
    "css/themes.css",
)
AIDS = ("css/aids.css", "css/handouts.css", "GAME/aids.css")
WEB = ("css/web.css", "site/table.css", "site/GAME/web.css")
ONE_COLUMN = ("css/narrow.css", "GAME/narrow.css")
ON_A_PHONE = ("css/phone.css", "GAME/phone.css")
PHONE = "(max-width: 700px)"
LINE_GAP = 7  # mm between lines to write on
# What a user's templates may embed. The system's own table of these often lacks fonts.
MEDIA_TYPES = {
    **{f".{kind}": f"font/{kind}" for kind in ("otf", "ttf", "woff", "woff2")},
    **{f".{kind}": f"image/{kind}" for kind in ("avif", "bmp", "gif", "jpeg", "png", "webp")},
    **{".jpg": "image/jpeg", ".svg": "image/svg+xml", ".tif": "image/tiff", ".tiff": "image/tiff"},
}

_REFERENCE = re.compile(r"""(?P<before>url\(\s*['"]?|<img\b[^>]*?\bsrc=['"])(?P<name>[^'")]+)""")
_TYPE_SIZE = re.compile(r"(font(?:-size)?:[^;}]*?)([\d.]+)pt")


@dataclass(frozen=True)
class Styles:
    """One game's stylesheets, for one look."""

    game: Game
    look: Look

    @property
    def theme(self) -> Theme:
        return self.look.setting.theme if self.look.setting else self.game.theme

    @property
    def name(self) -> str:
        """What a site calls the files that it keeps these in."""
        own = "" if self.theme == self.game.theme else f"-{short_hash(ascii(self.theme))}"
        return self.game.key + own

    @cached_property
    def switches(self) -> dict[str, bool]:
        """The look's and the theme's. A game's sheets are sized for its own font."""
        theme = self.theme
        ornaments = {name: name == theme.ornament for name in CHOICES["ornament"]}
        others = {
            "simple": theme.sheets == "simple",
            "other_font": theme.font != self.game.theme.font,
        }
        return self.look.switches | ornaments | others

    @cached_property
    def paper(self) -> str:
        return self._joined("css/print.css", *SHEETS, *ONE_COLUMN * self.look.narrow)

    @cached_property
    def paper_with_aids(self) -> str:
        return self._joined("css/print.css", *SHEETS, *AIDS, *ONE_COLUMN * self.look.narrow)

    @cached_property
    def screen(self) -> str:
        """What packet.html adds in a browser's window."""
        return self._joined("css/screen.css") + self._phone()

    @cached_property
    def web(self) -> str:
        return self._joined(*SHEETS, *WEB) + self._phone()

    @cached_property
    def own(self) -> str:
        """The user's CSS, which may use our variables."""
        return css.filled(user_css(self.look.templates), self.variables)

    @cached_property
    def variables(self) -> dict[str, str]:
        """The custom properties, without their dashes. The site has its own colours."""
        width, height = self.look.page
        given = {
            "page-width": f"{width}mm",
            "page-height": f"{height}mm",
            "display": f'"{fonts.FACES[self.theme.font][0]}"',
        }
        source = self._read(["css/values.css", *SHEETS, *AIDS])
        if not self.look.web:
            given |= {"accent": self.theme.accent, "accent-on-black": self.theme.accent_on_black}
            source += css.switched(user_css(self.look.templates), self.switches)
        found = css.variables(source, given)
        across, down = (_number(found, name) for name in ("width", "height"))
        counts = {"box": 9, "sheet": 16, "page": int(down // LINE_GAP)}
        return found | {f"ruled-{name}": _ruled(across, count) for name, count in counts.items()}

    def size(self, name: str) -> float:
        """A custom property as a number, in whatever unit it has."""
        return _number(self.variables, name)

    def _read(self, names: Iterable[str]) -> str:
        paths = (self._find(name.replace("GAME", self.game.key)) for name in names)
        text = "\n".join(path.read_text("utf-8-sig", "replace") for path in paths)
        return css.switched(text, self.switches)

    def _find(self, name: str) -> Path:
        return inside(self.look.templates, name) or bundled.TEMPLATES / name

    def _joined(self, *names: str) -> str:
        text = css.filled(css.without_variables(self._read(names)), self.variables)
        text = _TYPE_SIZE.sub(lambda match: match[1] + self._type_size(float(match[2])), text)
        return re.sub(r"(?m)^\s+|(?<=[{;,])\n", "", text).replace("</", "<\\/")

    def _type_size(self, points: float) -> str:
        """Large print has a floor, and the site follows the reader's own size of type."""
        if self.look.web:
            return f"{max(points, 7.6) / 10:g}rem"
        return f"{self.look.points(points):g}pt"

    def _phone(self) -> str:
        return f"@media {PHONE} {{{self._joined(*ONE_COLUMN, *ON_A_PHONE)}}}"


def styles(game: Game, look: Look) -> Styles:
    return _styles(game, look, digest_folder(look.templates) if look.templates else "")


@lru_cache(maxsize=32)
def _styles(game: Game, look: Look, contents: str) -> Styles:
    return Styles(game, look)


def _number(variables: dict[str, str], name: str) -> float:
    if match := re.fullmatch(r"(-?\d*\.?\d+)(mm|pt)?", variables.get(name, "")):
        return float(match[1])
    raise HeistError(f"--{name} must be set in a stylesheet, to a number, or a size in mm or pt.")


@cache
def _ruled(width: float, lines: int) -> str:
    """A background of lines to write on, counted up from the bottom of a box."""
    height = LINE_GAP * lines
    path = "".join(f"M.3 {LINE_GAP * line - 1}H{int(width) - 1}" for line in range(1, lines + 1))
    picture = (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{width}mm' height='{height}mm'"
        f" viewBox='0 0 {width} {height}'><path stroke='#aaa' stroke-width='.15' d='{path}'/></svg>"
    )
    escaped = quote(picture, safe=" '/:=")
    return f'url("data:image/svg+xml,{escaped}") left bottom no-repeat'


def inside(folder: Path | None, name: str) -> Path | None:
    """The file of that name in the user's templates folder. A link can't lead out of it."""
    if folder is None:
        return None
    path = (folder / name).resolve()
    return path if path.is_relative_to(folder.resolve()) and path.is_file() else None


def user_css(folder: Path | None) -> str:
    """Every .css file at the top of the user's templates folder."""
    files = [inside(folder, path.name) for path in sorted(folder.glob("*.css"))] if folder else []
    text = "\n".join(path.read_text("utf-8-sig", "replace") for path in files if path)
    return with_pictures(text, folder).replace("</", "<\\/")


def with_pictures(text: str, folder: Path | None) -> str:
    """Embeds pictures and fonts from the templates folder. Nothing else is ever loaded."""
    if folder is None:
        return text

    def embed(match: re.Match[str]) -> str:
        name = unquote(match["name"].strip())
        kind = MEDIA_TYPES.get(Path(name).suffix.lower())
        if ":" in name or not kind:
            return match[0]
        if not (path := inside(folder, name)):
            return match[0]
        return f"{match['before']}data:{kind};base64,{b64encode(path.read_bytes()).decode()}"

    return _REFERENCE.sub(embed, text)
