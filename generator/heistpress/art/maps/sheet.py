"""A whole map: every level at one scale, as large as the box allows, with a legend."""

from bisect import bisect_left
from typing import NamedTuple

from heistpress.art.maps import legend, lettering, other_floors, shelves
from heistpress.art.maps.borders import BORDERS
from heistpress.art.maps.canvas import PAPER, Canvas, Style
from heistpress.art.maps.labels import Type
from heistpress.art.maps.panels import Panel, panels_of
from heistpress.art.maps.themes import ORNAMENTS
from heistpress.plans.brief import Brief, Secrets
from heistpress.plans.listing import plan_for
from heistpress.plans.plan import Plan
from heistpress.plans.shapes import Box, union

LARGEST = 4.2  # ems to the square
SMALLEST = 0.8  # mm to the square
ROOMY = 2.1  # ems to the square, at which most names fit their rooms
HEADING = 2.2  # ems
TITLE = 1.9  # ems high
SHRINK = 0.975


class Title(NamedTuple):
    """Under a panel. Sizes are in ems."""

    level: str
    where: str
    underline: float
    width: float
    height: float


class Frame(NamedTuple):
    """The box that a map has, in mm."""

    width: float = 190
    height: float = 105
    narrow: bool = False  # The plan may be turned on end, and takes only the height it needs.
    title: str = ""  # Makes it a picture by itself, with a heading and a margin added.


def draw_map(
    brief: Brief,
    secrets: Secrets | None = None,
    style: Style = PAPER,
    frame: Frame = Frame(),  # noqa: B008 (it is a tuple)
) -> str:
    """The GM's copy if there are `secrets`, and otherwise the players'."""
    return fitted(brief, secrets, style, frame).svg()


def fitted(brief: Brief, secrets: Secrets | None, style: Style, frame: Frame) -> "Sheet":
    """Where names have no hope of fitting, rooms are numbered and the legend names them."""
    plan = plan_for(brief, secrets)
    panels = panels_of(plan, secrets)
    sheet = Sheet(plan, panels, style, frame, keyed=False)
    return sheet if sheet.fit() else Sheet(plan, panels, style, frame, keyed=True).fit_anyhow()


class Sheet:
    def __init__(
        self, plan: Plan, panels: list[Panel], style: Style, frame: Frame, keyed: bool
    ) -> None:
        self.plan, self.panels, self.style = plan, panels, style
        self.frame, self.keyed, self.ornament = frame, keyed, ORNAMENTS[plan.ornament]
        self.edge = 2.5 if self.ornament.border else 0.3
        across = frame.width - 2 * self.edge
        found = legend.entries(plan, panels[0].secrets, keyed)
        self.legend = list(legend.flow(found, across / style.text))
        self.foot = legend.height(self.legend) * style.text + 1 + 2 * self.edge
        self.room = across, max(frame.height / 3, frame.height - self.foot)
        self.scale, self.turned = LARGEST * style.text, False
        self._titles = {panel: self._title(panel) for panel in panels}

    def fit(self) -> bool:
        """Finds the largest scale. False if too many names would then be outside their rooms."""
        self.turned = False
        self._choose_roofs()
        if self.frame.narrow:
            upright, self.turned = self._bare_fit(), True
            self.turned = self._bare_fit() > 1.25 * upright
        self._rough_fit()
        rooms = sum(len(panel.rooms) for panel in self.panels)
        while True:
            self._letter(rooms=True)
            if not self.keyed and sum(panel.strays for panel in self.panels) > 0.45 * rooms + 1:
                return False
            if not self._shrink():
                return self.scale > SMALLEST

    def fit_anyhow(self) -> "Sheet":
        """What can't be made to fit is drawn in a larger frame, and then reduced."""
        while not self.fit():
            self.room = self.room[0] * 1.3, self.room[1] * 1.3
        return self

    def _choose_roofs(self) -> None:
        """An upper floor stands among the roofs of those below, unless that costs too much room."""
        scales = []
        if not any(other_floors.below(self.plan, panel.spaces) for panel in self.panels):
            return
        for shown in (False, True):
            for panel in self.panels:
                panel.roofs = other_floors.below(self.plan, panel.spaces) if shown else []
                panel.extent = panel.ground.grown(0.5)
            self.scale = LARGEST * self.style.text
            self._shrink()
            scales.append(self.scale)
        if scales[1] < min(0.92 * scales[0], ROOMY * self.style.text):
            for panel in self.panels:
                panel.roofs = []

    def _bare_fit(self) -> float:
        """The scale, were there no labels."""
        self.scale = LARGEST * self.style.text
        for panel in self.panels:
            panel.extent = panel.ground
        self._shrink()
        return self.scale

    def _rough_fit(self) -> None:
        """With only the names that are sure to be outside."""
        self._bare_fit()
        self._letter(rooms=False)
        # Labels keep their size as the plan shrinks, so they will need a little more yet.
        if self._shrink():
            self.scale *= SHRINK

    def _letter(self, rooms: bool) -> None:
        for panel in self.panels:
            panel.letter(Type(self.style.text / self.scale, self.turned), self.keyed, rooms)

    def _shrink(self) -> bool:
        """Until the panels fit. Says whether it had to."""
        before = self.scale

        def fits(steps: int) -> bool:
            self.scale = before * SHRINK**steps
            return self.scale <= SMALLEST or shelves.fits(self._boxes(), self.room)

        if fits(0):
            return False
        # Most shrinking is by a step or two, to make room for labels.
        steps = next((few for few in (1, 2) if fits(few)), 0)
        fits(steps or bisect_left(range(128), True, lo=3, key=fits))
        return True

    def _title(self, panel: Panel) -> Title:
        level, *where = panel.title(self.keyed)
        widths = lettering.width(level.upper(), "label"), *map(lettering.width, where)
        return Title(
            level.upper(), "".join(where), widths[0], max(widths), TITLE + 1.2 * len(where)
        )

    def _boxes(self) -> list[Box]:
        """Each panel with its title, in mm from the plan's origin."""
        boxes, scale, em = [], self.scale, self.style.text
        for panel, title in self._titles.items():
            left, top, right, bottom = panel.extent
            left, top, right, bottom = left * scale, top * scale, right * scale, bottom * scale
            if self.turned:
                left, top, right, bottom = top, -right, bottom, -left
            wider = max(0, title.width * em - (right - left)) / 2
            boxes.append(Box(left - wider, top, right + wider, bottom + title.height * em))
        return boxes

    def svg(self) -> str:
        canvas, edge, scale = Canvas(self.style, self.scale), self.edge, self.scale
        spots = shelves.arrange(self._boxes(), self.room, fill=not self.frame.narrow)
        across, down = self.room[0], union(spots).bottom if self.frame.narrow else self.room[1]
        spots = [Box(*((n + edge) / scale for n in spot)) for spot in spots]
        field = Box(*(n / scale for n in (edge, edge, edge + across, edge + down)))
        compass = None if self.turned else legend.place_compass(canvas, self.plan, field, spots)
        for panel, spot in zip(self.panels, spots, strict=True):
            others = [other for other in (*spots, compass) if other and other is not spot]
            self._draw_panel(canvas, panel, spot, field, others)
        legend.draw_legend(canvas, self.legend, (field.left, field.bottom + 1 / scale))
        page = Box(0, 0, (across + 2 * edge) / scale, (down + self.foot) / scale)
        if self.ornament.border:
            BORDERS[self.ornament.border](canvas, page)
        names = (space.name for space in self.plan.spaces.values() if space.number)
        zoom = min(
            1, self.frame.width / scale / page.width, self.frame.height / scale / page.height
        )
        if self.frame.title:
            page = self._draw_heading(canvas, page)
        return canvas.svg(page, "Map: " + ", ".join(names), zoom)

    def _draw_heading(self, canvas: Canvas, page: Box) -> Box:
        """Gives the page with room for it."""
        high = HEADING * canvas.em
        words = lettering.shortened(self.frame.title.upper(), page.width / high, "text-bold")
        canvas.text(words, (page.centre[0], -0.9 * high), "text-bold", size=HEADING)
        page = page._replace(top=-1.5 * high).grown(canvas.em)
        canvas.shape("paper", page.corners)
        return page

    def _draw_panel(
        self, canvas: Canvas, panel: Panel, spot: Box, field: Box, others: list[Box]
    ) -> None:
        em, turned, title = canvas.em, self.turned, self._titles[panel]
        x, foot = spot.centre[0], spot.bottom - title.height * em
        canvas.text(title.level, (x, foot + 1.1 * em), "label")
        half = title.underline * em / 2
        canvas.line("railing", [(x - half, foot + 1.8 * em), (x + half, foot + 1.8 * em)])
        if title.where:
            canvas.text(title.where, (x, foot + 2.5 * em))
        words = Box(x, foot + 0.4 * em, x, spot.bottom).grown(0.2)
        words = words._replace(left=x - title.width * em / 2, right=x + title.width * em / 2)
        y, (u, v) = (spot.top + foot) / 2, panel.extent.centre
        origin = (x - v, y + u) if turned else (x - u, y - v)

        def on_plan(box: Box) -> Box:
            left, top, right, bottom = box.moved(-origin[0], -origin[1])
            return Box(-bottom, left, -top, right) if turned else Box(left, top, right, bottom)

        canvas.placed(origin, turned)
        panel.draw(canvas, on_plan(field), [on_plan(box) for box in (*others, words)])
        canvas.placed((0, 0))
