"""No label touches a wall, a door or another label, at any size and in any script."""

from itertools import combinations
from math import dist

import pytest

from heistpress.art.maps.canvas import Style
from heistpress.art.maps.floors import doorways
from heistpress.art.maps.sheet import Frame, draw_map, fitted
from heistpress.pages import fonts
from heistpress.pages.maps import PHONE
from heistpress.plans.shapes import beside, bounds
from support.places import any_place, venues

SIZES = {
    "page": (Frame(184, 105), 2.4),
    "over a long key": (Frame(184, 75), 2.4),
    "A5": (Frame(120, 135, narrow=True), 2.4),
    "phone": (PHONE, 2.4),
    "large print": (Frame(184, 205, narrow=True), 5),
}
SCRIPTS = {
    "Chinese": ("大堂", "地下保险库和档案室", "员工休息室", "董事长私人办公室东侧会客厅与茶室"),
    "Arabic": ("الردهة", "غرفة الأرشيف السرية", "مكتب المدير العام", "قاعة الاستقبال الشمسية"),
    "Cyrillic": ("Щитовая", "Южный шлюз", "ЖЮРИ", "Хранилище драгоценностей"),
    "Latin": ("W" * 28, "ǺǼǾ Œuvres", "<b>&amp;</b>", "Kühlraum für Blumensträuße"),
}


def samples(line):
    steps = int(dist(*line) * 8) + 1
    return [beside(line, dist(*line) * step / steps) for step in range(steps + 1)]


def assert_clear(sheet):
    for panel in sheet.panels:
        boxes = [label.box for label in panel.labels]
        assert not any(one.overlap(other) > 1e-6 for one, other in combinations(boxes, 2))
        for space in panel.spaces:
            near = [box.grown(0.05) for box in boxes if box.overlap(space.box.grown(0.1))]
            points = [point for wall in space.walls for point in samples(wall)]
            assert not any(a < x < c and b < y < d for a, b, c, d in near for x, y in points)
            for line, sweep in doorways(sheet.plan, space):
                door = bounds((*line, beside(line, 0, sweep)) if sweep else line)
                assert not door.grown(-0.01).hits(boxes)


@pytest.mark.parametrize("size", SIZES)
def test_every_venue_fits_with_its_lettering_at_full_size(size):
    frame, lettering = SIZES[size]
    for turn, (brief, secrets) in enumerate(venues(3)[list(SIZES).index(size) :: 7]):
        sheet = fitted(brief, secrets if turn % 3 else None, Style(text=lettering), frame)
        assert_clear(sheet)
        assert sheet.room[0] <= frame.width, brief
        assert sheet.scale >= 0.6 * lettering, brief


def test_senseless_places_are_drawn_too():
    for seed in range(24):
        brief, secrets = any_place(seed, 40 if seed % 20 == 0 else 12)
        sheet = fitted(brief, secrets if seed % 3 else None, Style(), Frame())
        assert_clear(sheet)
        assert all(way.name in sheet.svg() for way in brief.ways[:1])


def renamed(brief, words):
    things = [*brief.rooms, *brief.ways]
    names = {thing.name: f"{words[i % 4][:25]} {i}" for i, thing in enumerate(things)}
    return brief._replace(
        rooms=tuple(room._replace(name=names[room.name]) for room in brief.rooms),
        ways=tuple(way._replace(name=names[way.name], room=names[way.room]) for way in brief.ways),
    )


# Gives the words that are on a wall or on other words, or beyond the picture's edge.
CLASHES = """svg => {
  const walls = [...svg.querySelectorAll('path:not([fill])[stroke="#111"]')]
    .filter(path => path.getAttribute("stroke-width") > 5)
    .filter(path => !path.hasAttribute("stroke-dasharray"))
    .filter(path => path.getAttribute("stroke-width") < 20);  // An outer wall is half hidden.
  const onFloor = (path, {x, y}) => new DOMPoint(x, y).matrixTransform(
    DOMMatrix.fromMatrix(path.parentNode.transform.baseVal[0].matrix).inverse());
  const texts = [...svg.querySelectorAll("text")], view = svg.viewBox.baseVal;
  const ink = text => {
    const {x, width} = text.getBBox(), size = +text.parentNode.getAttribute("font-size");
    return {x, width, y: text.getAttribute("y") - 0.72 * size, height: 0.85 * size};
  };
  const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width
    && a.y < b.y + b.height && b.y < a.y + a.height;
  return texts.filter(text => {
    const box = ink(text), points = [];
    for (let x = 0; x <= 12; x++) for (const y of [0, 0.5, 1])
      points.push({x: box.x + box.width * x / 12, y: box.y + box.height * y});
    return box.x < view.x || box.x + box.width > view.x + view.width
      || texts.some(other => other !== text && meet(box, ink(other)))
      || points.some(point => walls.some(wall => wall.isPointInStroke(onFloor(wall, point))));
  }).map(text => text.textContent);
}"""


@pytest.mark.browser
@pytest.mark.parametrize("script", SCRIPTS)
def test_a_browser_sets_any_script_clear_of_the_walls(chromium, script):
    briefs = [brief for brief, _ in venues(3)[::20] if brief.form in ("building", "tower")]
    maps = [
        draw_map(renamed(brief, SCRIPTS[script]), frame=frame)
        for brief in briefs[:3]
        for frame in (Frame(), PHONE)
    ]
    page = chromium.new_page()
    page.set_content(f"<style>{fonts.embedded('poster', False)}</style>{''.join(maps)}")
    page.evaluate("document.fonts.ready")
    assert SCRIPTS[script][0][:3] in page.text_content("body")
    assert [svg.evaluate(CLASHES) for svg in page.locator("svg").all()] == [[]] * 6
