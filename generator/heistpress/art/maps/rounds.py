"""The guards' round: from post to post and home again, and clear of the furniture."""

from functools import lru_cache
from itertools import pairwise
from math import dist

from heistpress.art.maps.canvas import Canvas
from heistpress.plans.brief import Secrets
from heistpress.plans.plan import Link, Plan, Space
from heistpress.plans.shapes import Box, Point, facing, holds

BERTH = 0.12  # squares on each side of the line


@lru_cache(maxsize=4)
def guards_round(plan: Plan, secrets: Secrets) -> dict[str, list[Link]]:
    """The doors and stairs that it uses in each space. It comes back by others, if it can."""
    posts = [post for post in dict.fromkeys(secrets.guards) if post in plan.spaces]
    if len(posts) == 1:  # A lone post is left to look in at the front door, or at the prize.
        posts.append(plan.links[0].to if posts[0] != plan.links[0].to else secrets.prize_room)
    posts = [post for post in posts if post in plan.spaces]
    walked: list[Link] = []
    for start, goal in pairwise(posts + posts[:1]):
        walked += [link for link in plan.route(start, goal, walked) if link not in walked]
    used: dict[str, list[Link]] = {}
    for link in walked:
        for name in link.start, link.to:
            used.setdefault(name, []).append(link)
    return used


def draw_round(
    canvas: Canvas, space: Space, links: list[Link], posts: list[Point], things: list[Box]
) -> None:
    """Joins each door that it uses in a space, and the guard there, to the nearest of the rest."""
    stops = list(posts)
    for link in links:
        inward = 0 if link.kind == "stairs" else 0.5 if link.to == space.name else -0.5
        stops.append(facing(link.line, inward))
        canvas.line("round", (facing(link.line), stops[-1]))
    if space.kind == "stairs":
        return canvas.lines("round", pairwise(stops))
    reached = [stops.pop()]
    while stops:
        _, start, goal = min((dist(p, q), p, q) for p in stops for q in reached)
        canvas.line("round", _walk(space, start, goal, things))
        reached.append(stops.pop(stops.index(start)))
    return None


def _walk(space: Space, start: Point, goal: Point, things: list[Box]) -> tuple[Point, ...]:
    """With one or two square turns."""
    (x, y), (u, v), (left, top, right, bottom) = start, goal, space.box
    lanes = [
        (abs(n - y) + abs(n - v) - abs(y - v), ((x, n), (u, n))) for n in _lanes(top, bottom, y, v)
    ]
    lanes += [
        (abs(n - x) + abs(n - u) - abs(x - u), ((n, y), (n, v))) for n in _lanes(left, right, x, u)
    ]
    best, least = lanes[0][1], 9999.0
    for detour, turns in sorted(lanes, key=lambda lane: round(lane[0], 2)):
        if detour >= least:
            break
        legs = [
            Box(min(a, c), min(b, d), max(a, c), max(b, d)).grown(BERTH)
            for (a, b), (c, d) in pairwise((start, *turns, goal))
        ]
        cost = detour + 6 * sum(leg.hits(things) for leg in legs)
        if cost < least and len(space.outline) > 4:
            cost += 30 * sum(not holds(space.outline, leg) for leg in legs)
        if cost < least:
            best, least = turns, cost
    return start, *best, goal


def _lanes(low: float, high: float, *own: float) -> list[float]:
    return [*own, *(low + 0.5 * step for step in range(1, int((high - low) * 2)))]
