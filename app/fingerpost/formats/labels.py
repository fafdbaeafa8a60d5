"""Where each scan of a file was taken."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from fingerpost.formats.cells import folded
from fingerpost.formats.coordinates import read_points
from fingerpost.formats.headings import plain
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.records import Records
from fingerpost.formats.report import Report, listed, problem, quoted
from fingerpost.site.floor import building_and_level
from fingerpost.site.names import checked_name
from fingerpost.site.place import Label, Place, position_key

_RP_PREFIX = re.compile(r"^(?:rp|ref|referencepoint|point|p|loc|location)(?=\d+$)")


class PlaceTable:
    """The RPs of `--rps`. A folder called `RP07` finds RP 7, unless another RP is as close."""

    def __init__(self, places: Iterable[Place]) -> None:
        self._exact = {place.name: place for place in places}
        self._loose = defaultdict(list)
        for name, place in self._exact.items():
            self._loose[_loose(name)].append(place)

    def find(self, name: str) -> Place | None:
        alike = self._loose.get(_loose(name), [])
        return self._exact.get(name) or (alike[0] if len(alike) == 1 else None)


def labels_of(
    records: Records, options: ReadOptions, report: Report, table: PlaceTable | None = None
) -> list[Label | None]:
    columns = zip(
        records.names("rp"),
        records.parsed(
            "floor",
            lambda name: checked_name(name, "floor") if name else None,
            list(map(_floor, records.names("building"), records.names("floor"))),
        ),
        [point or (None, None) for point in read_points(records, options, report)],
        records.names("direction"),
        records.names("session"),
        strict=True,
    )
    labels = [
        Label(rp, floor, x, y, direction, session) if rp or x is not None else None
        for rp, floor, (x, y), direction, session in columns
    ]
    if table:
        labels = [_placed(label, table, records, index) for index, label in enumerate(labels)]
    for field in ("rp", "floor"):
        warn_of_lookalikes((getattr(label, field) for label in labels if label), records, report)
    return _with_one_position_each(labels, records, options)


def warn_of_lookalikes(names: Iterable[str | None], records: Records, report: Report) -> None:
    spellings = defaultdict(list)
    for name in filter(None, dict.fromkeys(names)):
        spellings[" ".join(folded(name).rstrip(".").split())].append(name)
    if alike := next((alike for alike in spellings.values() if len(alike) > 1), None):
        cause = f"{listed(alike)} differ only in case, spacing or typing, but are kept apart"
        report.warnings.append(f"{records.origins[0][0]}: {cause}")


def _loose(name: str) -> str:
    # Punctuation between digits matters: rooms 1.12 and 11.2 differ.
    return _RP_PREFIX.sub("", plain(re.sub(r"(?<=\d)[\W_]+(?=\d)", "x", name)))


def _floor(building: str | None, floor: str | None) -> str:
    """One name for both, in the form that `building_and_level` takes apart."""
    if not building:
        return floor or ""
    building = f"b{building}" if building.isdecimal() else building
    if not floor:
        return building
    within, level = building_and_level(floor)
    return f"{building}-{floor}" if within or level is None else f"{building}-f{level}"


def _placed(label: Label | None, table: PlaceTable, records: Records, index: int) -> Label | None:
    if label is None or label.rp is None:
        return label
    place = table.find(label.rp)
    if place is None:
        raise problem(records.where(index), f"RP {quoted(label.rp)} is not in the --rps table")
    placed = replace(label, rp=place.name, floor=label.floor or place.floor)
    if label.x is None:
        placed = replace(placed, x=place.x, y=place.y)
    moved = place.x is not None and (placed.x, placed.y) != (place.x, place.y)
    if moved or place.floor not in (None, placed.floor):
        cause = f"RP {quoted(place.name)} is {_spot(placed)} here, but {_spot(place)} in --rps"
        raise problem(records.where(index), f"{cause}; correct one, or leave out --rps")
    return placed


def _with_one_position_each(
    labels: list[Label | None], records: Records, options: ReadOptions
) -> list[Label | None]:
    rows_of: dict[str, dict[int, Label]] = defaultdict(dict)
    for index, label in enumerate(labels):
        if label and label.rp and (label.x is not None or label.floor):
            rows_of[label.rp][index] = label
    for rp, rows in rows_of.items():
        for index, label in _settled(rp, rows, records, options).items():
            labels[index] = label
    return labels


def _settled(
    rp: str, rows: dict[int, Label], records: Records, options: ReadOptions
) -> dict[int, Label]:
    """New labels for the rows of one RP, if they disagree on where it is."""
    floors = {label.floor: index for index, label in rows.items() if label.floor}
    points = {key[1:]: index for index, label in rows.items() if (key := position_key(label))}
    if len(floors) <= 1 and len(points) <= 1:
        return {}
    if options.two_positions == "split":
        spots = {index: position_key(label) or label.floor for index, label in rows.items()}
        names = {
            s: f"{rp} ({n})" if n > 1 else rp
            for n, s in enumerate(dict.fromkeys(spots.values()), 1)
        }
        return {index: replace(rows[index], rp=names[spot]) for index, spot in spots.items()}
    if options.two_positions == "mean" and len(floors) <= 1:
        x = round(fmean(label.x for label in rows.values() if label.x is not None), 3)
        y = round(fmean(label.y for label in rows.values() if label.y is not None), 3)
        return {index: replace(label, x=x, y=y) for index, label in rows.items()}
    first, second = sorted(floors.values() if len(floors) > 1 else points.values())[:2]
    raise problem(
        records.where(second, "rp"),
        f"RP {quoted(rp)} is {_spot(rows[second])} here, but {_spot(rows[first])} in row "
        f"{records.origins[first][1]}; correct one, or give --two-positions "
        + ("split" if len(floors) > 1 else "mean or split"),
    )


def _spot(where: Label | Place) -> str:
    point = [] if where.x is None else [f"at ({where.x}, {where.y})"]
    return " ".join(point + ([f"on floor {quoted(where.floor)}"] if where.floor else []))
