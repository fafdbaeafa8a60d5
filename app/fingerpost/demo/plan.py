"""The simulated floor, drawn as a plan."""

import io

from PIL import Image, ImageDraw, ImageFont

from fingerpost.demo.building import DEPTH_M, ROOMS, WIDTH_M

_PX_PER_M = 40
_CORRIDOR, _ROOM, _FURNITURE, _WALL, _TEXT = "#ffffff", "#f3f5f7", "#e1e5ea", "#a3acb9", "#8a94a3"
_DOOR_M = 1.0

Box = tuple[float, float, float, float]  # Left, bottom, right and top, in metres.


def plan_png() -> bytes:
    image = Image.new("RGB", (WIDTH_M * _PX_PER_M, DEPTH_M * _PX_PER_M), _CORRIDOR)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(0.62 * _PX_PER_M)
    for room in ROOMS:
        pen.rectangle(_pixels(room, 0.05), _ROOM, _WALL, width=4)
    for number, room in enumerate(ROOMS, 701):
        left, bottom, right, top = room
        x, y = (left + right) / 2, (bottom + top) / 2
        half_length = 2.2 if top - bottom > 8 else 0.55
        table = (x - 1.2, y - half_length, x + 1.2, y + half_length)
        pen.rounded_rectangle(_pixels(table), 8, _FURNITURE)
        pen.text(_pixels((left + 0.45, bottom, right, top - 0.4))[:2], str(number), _TEXT, font)
        if door := _door(room):
            pen.rectangle(_pixels(door, 0.08), _CORRIDOR)
    pen.rectangle(_pixels((0, 0, WIDTH_M, DEPTH_M)), outline=_WALL, width=9)
    file = io.BytesIO()
    image.save(file, "png")
    return file.getvalue()


def _door(room: Box) -> Box | None:
    """A gap in the first of the room's walls that has a corridor behind it."""
    left, bottom, right, top = room
    x, y, half = (left + right) / 2, (bottom + top) / 2, _DOOR_M / 2
    doors = {
        (x, bottom - 1): (x - half, bottom, x + half, bottom),
        (x, top + 1): (x - half, top, x + half, top),
        (left - 1, y): (left, y - half, left, y + half),
        (right + 1, y): (right, y - half, right, y + half),
    }
    return next((door for behind, door in doors.items() if _in_corridor(*behind)), None)


def _in_corridor(x: float, y: float) -> bool:
    in_a_room = any(x0 <= x <= x1 and y0 <= y <= y1 for x0, y0, x1, y1 in ROOMS)
    return 0 < x < WIDTH_M and 0 < y < DEPTH_M and not in_a_room


def _pixels(box: Box, grown_m: float = 0) -> Box:
    """In an image, y points down."""
    left, bottom, right, top = box
    return (
        (left - grown_m) * _PX_PER_M,
        (DEPTH_M - top - grown_m) * _PX_PER_M,
        (right + grown_m) * _PX_PER_M,
        (DEPTH_M - bottom + grown_m) * _PX_PER_M,
    )
