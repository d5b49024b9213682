"""Arranges a map's panels on the page, in tidy rows or columns. Sizes are in mm."""

from heistpress.plans.shapes import Box, union

GUTTER = 2.0
Size = tuple[float, float]


def _flipped(box: Box) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)


def _rows(boxes: list[Box], room: Size) -> list[list[int]] | None:
    """Which boxes go in each row, if they fit at all."""
    rows: list[list[int]] = []
    widths: list[float] = []
    heights: list[float] = []
    for index, (left, top, right, bottom) in enumerate(boxes):
        if right - left > room[0]:
            return None
        for row, used in enumerate(widths):
            if used + right - left <= room[0]:
                rows[row].append(index)
                widths[row] += right - left + GUTTER
                heights[row] = max(heights[row], bottom - top)
                break
        else:
            rows.append([index])
            widths.append(right - left + GUTTER)
            heights.append(bottom - top)
    return rows if sum(heights) + GUTTER * (len(rows) - 1) <= room[1] else None


def fits(boxes: list[Box], room: Size) -> bool:
    return bool(_rows(boxes, room) or _rows(list(map(_flipped, boxes)), room[::-1]))


def arrange(boxes: list[Box], room: Size, fill: bool) -> list[Box]:
    """Where each box goes. Unless it is to `fill` the room, the result is as low as can be."""
    if rows := _rows(boxes, room):
        return _shelve(boxes, rows, room, fill)
    boxes = list(map(_flipped, boxes))
    columns = _rows(boxes, room[::-1]) or [list(range(len(boxes)))]
    tallest = max(sum(boxes[i].width + GUTTER for i in column) - GUTTER for column in columns)
    placed = _shelve(boxes, columns, (room[1] if fill else tallest, room[0]), fill=True)
    return list(map(_flipped, placed))


def _shelve(boxes: list[Box], rows: list[list[int]], room: Size, fill: bool) -> list[Box]:
    """Where there is height to spare, the floors of a row line up as they do in the building."""
    heights = [max(boxes[i].height for i in row) for row in rows]
    spare = room[1] - sum(heights) - GUTTER * (len(rows) - 1) if fill else 0
    frames: list[Box | None] = []
    for number, row in enumerate(rows):
        frame = union(boxes[i] for i in row)
        lined_up = frame.height - heights[number] <= spare
        if lined_up:
            spare, heights[number] = spare - (frame.height - heights[number]), frame.height
        frames.append(frame if lined_up else None)
    placed, y = list(boxes), spare / (len(rows) + 1)
    for row, height, shared in zip(rows, heights, frames, strict=True):
        free = room[0] - sum(boxes[i].width for i in row) - GUTTER * (len(row) - 1)
        x = gap = free / (len(row) + 1)
        for index in row:
            box = boxes[index]
            down = y - shared.top if shared else y + height / 2 - box.centre[1]
            placed[index] = box.moved(x - box.left, down)
            x += box.width + GUTTER + gap
        y += height + GUTTER + spare / (len(rows) + 1)
    return placed
