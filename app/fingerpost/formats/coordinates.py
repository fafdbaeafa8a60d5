"""A file's x and y, in metres."""

from fingerpost.errors import FingerpostError
from fingerpost.formats.cells import decimal_mark_of, parse_number
from fingerpost.formats.headings import split_unit
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.records import Records
from fingerpost.formats.report import Report, problem, quoted
from fingerpost.site.anchor import offset_m
from fingerpost.site.place import MAX_COORDINATE_M

Point = tuple[float, float]

_METRES_PER_UNIT: dict[str | None, float] = {
    **dict.fromkeys(["m", "metre", "metres", "meter", "meters"], 1),
    **dict.fromkeys(["ft", "feet"], 0.3048),
    "cm": 0.01,
    "mm": 0.001,
}
_DEGREE_HEADINGS = {"longitude", "lon", "lng", "long"}
_CAMPUS_DEGREES = 0.05  # About 5 km; no survey in metres is 5 cm across.


def read_points(records: Records, options: ReadOptions, report: Report) -> list[Point | None]:
    mark = _decimal_mark(records, options)
    if mark == ",":
        report.notes.append("decimal mark: comma")
    points: list[Point | None] = []
    for index, (x, y) in enumerate(zip(*(_axis(records, a, mark) for a in "xy"), strict=True)):
        if (x is None) != (y is None):
            where = records.where(index, "x" if x is None else "y")
            raise problem(where, "x and y must be given together")
        points.append(None if x is None or y is None else (x, y))

    given = [point for point in points if point]
    if options.degrees_from:
        for index, point in enumerate(points):
            if point and not _could_be_degrees(point):
                raise problem(records.where(index, "x"), "not degrees, so leave out --degrees-from")
        report.notes.append("coordinates: degrees, turned into metres from --degrees-from")
        return [point and _metres_from(options.degrees_from, point) for point in points]
    if given and not options.metres and _look_like_degrees(given, records.headings.get("x", "x")):
        west, south = (min(axis) for axis in zip(*given, strict=True))
        raise problem(
            records.where(points.index(given[0]), "x"),
            "these coordinates could be degrees or metres; give --metres, or for degrees the "
            "point that is (0, 0) in all of the site's files, such as "
            f"--degrees-from {south},{west}",
        )
    return points


def _axis(records: Records, axis: str, decimal_mark: str) -> list[float | None]:
    scale = _METRES_PER_UNIT.get(split_unit(records.headings.get(axis, axis))[1], 1)

    def parse(text: str) -> float | None:
        number = parse_number(text, decimal_mark)
        if number is not None and abs(number) > MAX_COORDINATE_M:
            raise FingerpostError(f"{quoted(text)} is too large for a coordinate")
        return number if number is None or scale == 1 else round(number * scale, 6)

    return records.parsed(axis, parse, records.texts(axis))


def _decimal_mark(records: Records, options: ReadOptions) -> str:
    if options.decimal:
        return "," if options.decimal == "comma" else "."
    texts = {axis: records.texts(axis) for axis in "xy"}
    marks = {text: decimal_mark_of(text) for text in {*texts["x"], *texts["y"]}}
    if all(mark != "," for mark, _ in marks.values()):
        return "."
    points = any(mark == "." for mark, _ in marks.values())
    if not points and ((",", False) in marks.values() or not records.comma_separated):
        return ","
    for mark, other in (".,", ",."):  # Only 1,234.5 or 1.234,5 shows what each mark is for.
        if any(text.count(other) and marks[text] == (mark, False) for text in marks):
            return mark
    axis, index = next((a, i) for a in "xy" for i, t in enumerate(texts[a]) if marks[t][0] == ",")
    raise problem(
        records.where(index, axis),
        f"the comma in {quoted(texts[axis][index])} could mark decimals or thousands; "
        "give --decimal comma or point",
    )


def _could_be_degrees(point: Point) -> bool:
    return abs(point[0]) <= 180 and abs(point[1]) <= 90


def _look_like_degrees(points: list[Point], x_heading: str) -> bool:
    name, unit = split_unit(x_heading)
    if unit in _METRES_PER_UNIT or not all(map(_could_be_degrees, points)):
        return False
    span = max(max(axis) - min(axis) for axis in zip(*points, strict=True))
    finer_than_mm = any(round(value, 3) != value for point in points for value in point)
    named = name in _DEGREE_HEADINGS or unit in ("deg", "degrees", "°")
    return named or (0 < span < _CAMPUS_DEGREES and finer_than_mm)


def _metres_from(origin: tuple[float, float], point: Point) -> Point:
    offset = offset_m(origin, latitude=point[1], longitude=point[0])
    return round(offset.real, 3), round(offset.imag, 3)
