"""One function from a JSON request to a JSON reply. It keeps what all tabs have in common."""

from collections.abc import Callable, Sequence
from pathlib import Path

from heistpress.engine.game import Game
from heistpress.engine.heist import Heist
from heistpress.engine.prose import capital
from heistpress.errors import HeistError, Mistake, unknown
from heistpress.games import DEFAULT_GAME, game_named
from heistpress.workshop import pictures, publishing, wall
from heistpress.workshop.asking import Ask, Reply, download, html
from heistpress.workshop.bench import Bench, ChangedElsewhere
from heistpress.workshop.board import Board
from heistpress.workshop.editor import editor_view
from heistpress.workshop.folder import Folder, add_file
from heistpress.workshop.press import Order, Print, maps_file
from heistpress.workshop.shaping import CHANGES, draft_of

VIEWS = ("shape", "check", "print")


class Workshop:
    def __init__(self, folder: Path) -> None:
        self.folder, self.search = Folder(folder.resolve()), wall.Search()
        self.wall: list[Heist] = []
        self.benches: dict[Path, Bench] = {}
        self.orders: dict[Game, Order] = {}
        self.last_print: Print | None = None

    def answer(self, request: object) -> Reply:
        """`do` says what is asked. All but the wall's requests name a `file`, and give the `view`
        and `version` of it that the page shows.
        """
        doers: dict[str, Callable[[Ask], Reply]] = {
            **dict.fromkeys(("find", "search", "shuffle"), self._find),
            **dict.fromkeys(CHANGES, self._change),
            **dict.fromkeys(("open", "edit", "order"), self._open),
            "start": self._start,
            "covers": self._covers,
            "glance": self._glance,
            "pictures": self._pictures,
            "pages": self._pages,
            "download": self._download,
            "publish": self._publish,
        }
        try:
            ask = Ask(request if isinstance(request, dict) else {})
            if ask["do"] not in doers:
                raise HeistError(unknown(ask["do"], "something that the workshop does", doers))
            return doers[ask["do"]](ask)
        except (HeistError, Mistake) as error:
            return {"trouble": capital(str(error))}
        except OSError as error:
            return {"trouble": f"That could not be done: {error.strerror or error}."}

    def _find(self, ask: Ask) -> Reply:
        if ask["do"] != "find":
            self.search = wall.Search(ask, self.search.seed)
        if ask["do"] == "shuffle":
            self.search = self.search.shuffled()
        try:
            self.wall, problem = self.search.heists(), ""
        except HeistError as error:
            self.wall, problem = [], str(error)
        tiles = list(map(wall.tile_view, self.wall))
        form, files = wall.form_view(self.search), self.folder.heists()
        bad_cards, problem = problem.startswith("--pull: "), problem.removeprefix("--pull: ")
        context = {"form": form, "tiles": tiles, "files": files, "bad_cards": bad_cards}
        page = html(
            self.search.game, "find", self.search.setting, **context, problem=capital(problem)
        )
        place = {"view": "find"}
        return {"regions": {"app": page}, "place": place, "title": "Find", "later": "covers"}

    def _covers(self, ask: Ask) -> Reply:
        return {"regions": {f"cover-{each.seed}": pictures.cover(each) for each in self.wall}}

    def _start(self, ask: Ask) -> Reply:
        """The page sends its own form, in case another tab has searched since."""
        name, data = wall.Search(ask).file_for(ask["seed"])
        name = add_file(self.folder.top / name, data).name
        reply = self._open(Ask({"do": "open", "file": name, "view": "shape"}))
        return reply | {"said": f"It is yours, in {name}. Every change is saved as you make it."}

    def _bench(self, ask: Ask) -> Bench:
        path = self.folder.heist_file(ask["file"])
        if path not in self.benches:
            self.benches[path] = Bench(path, ask["file"], self.folder.top)
        self.benches[path].catch_up()
        return self.benches[path]

    def _open(self, ask: Ask) -> Reply:
        bench = self._bench(ask)
        if ask["do"] == "open":
            bench.reload()  # its packs or pictures may have changed
        elif ask["do"] == "order":
            game = draft_of(bench).heist.game
            self.orders[game] = Order.of(game, ask)
        return self._page(bench, ask, editing=ask["do"] == "edit")

    def _glance(self, ask: Ask) -> Reply:
        """Says nothing unless the file has changed."""
        if (bench := self._bench(ask)).version == ask["version"]:
            return {}
        said = "The file was changed somewhere else. Here it is as it is now."
        return self._page(bench, ask, editing="text" in ask) | {"said": said}

    def _change(self, ask: Ask) -> Reply:
        bench = self._bench(ask)
        try:
            if bench.version != ask["version"]:
                raise ChangedElsewhere
            said = CHANGES[ask["do"]](bench, ask)
        except HeistError as error:
            typing = ask["do"] == "type"
            reply = self._page(bench, ask, typing, error.problems) | {"failed": True}
            return reply if reply["editing"] else reply | {"trouble": capital(str(error))}
        return self._page(bench, ask) | {"said": said}

    def _page(
        self, bench: Bench, ask: Ask, editing: bool = False, problems: Sequence[str] = ()
    ) -> Reply:
        view, draft = ask["view"] if ask["view"] in VIEWS else VIEWS[0], bench.draft
        game = draft.heist.game if draft else game_named(DEFAULT_GAME)
        setting = draft.heist.setting if draft else None
        title = draft.heist.title if draft else bench.name
        editing = editing and draft is not None and ask["path"] in draft.heist.raw
        typed = next(iter(ask.all("text")), None)
        frame: dict[str, object] = {"view": view, "file": bench.name, "title": title}
        frame |= {"can_undo": bench.can_move(-1), "can_redo": bench.can_move(1)}
        if not draft:
            page, later = (
                html(game, "broken", None, **frame, problems=bench.problems, typed=typed),
                "",
            )
        elif view == "shape":
            editor = editor_view(draft, ask["path"], typed, problems) if editing else None
            sheets = Board(draft, bench.changed).sheets()
            page, later = (
                html(game, view, setting, **frame, sheets=sheets, editor=editor),
                "pictures",
            )
        elif view == "check":
            packet = self._print(bench, for_players=True).packet.document.html
            page, later = html(game, view, setting, **frame, packet=packet), ""
        else:
            sites = publishing.sites_in(self.folder) or [publishing.NEW_SITE]
            order = self._order(game).view(draft.heist)
            page, later = html(game, view, setting, **frame, order=order, sites=sites), "pages"
        place = {"view": view, "file": bench.name, "version": bench.version}
        return {
            "regions": {"app": page},
            "place": place,
            "title": title,
            "editing": editing,
            "later": later,
        }

    def _order(self, game: Game) -> Order:
        return self.orders.get(game) or Order.of(game, Ask({}))

    def _print(self, bench: Bench, for_players: bool = False) -> Print:
        """The pages that were just looked at are not laid out again to download."""
        heist, last = draft_of(bench).heist, self.last_print
        wanted = Print(heist, self._order(heist.game), for_players)
        self.last_print = last if last and last.heist is heist and last == wanted else wanted
        return self.last_print

    def _pictures(self, ask: Ask) -> Reply:
        drawn = pictures.drawn(draft_of(self._bench(ask)).heist)
        return {"regions": {f"picture-{name}": markup for name, markup in drawn.items()}}

    def _pages(self, ask: Ask) -> Reply:
        printed = self._print(self._bench(ask))
        try:
            view = printed.view()
        except HeistError as error:
            view = {"pages": [], "advice": [], "warnings": [capital(str(error))]}
        return {"regions": {"pages": html(printed.heist.game, "pages", **view)}}

    def _download(self, ask: Ask) -> Reply:
        bench = self._bench(ask)
        if ask["what"] == "maps":
            name, data = maps_file(draft_of(bench).heist)
        else:
            name, data = self._print(bench, for_players=ask["what"] == "players").file()
        return download(name, data) | {"said": f"Look for {name} in your downloads."}

    def _publish(self, ask: Ask) -> Reply:
        draft, players_only = draft_of(self._bench(ask)), bool(ask["players_only"])
        return {"said": publishing.add_to_site(draft, self.folder, ask["site"], players_only)}
