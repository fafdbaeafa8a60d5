"""Fixes, RPs and zones as GeoJSON (RFC 7946), written a feature at a time."""

import json
from collections.abc import Iterable, Mapping
from typing import TextIO

from fingerpost.site.anchor import Anchor
from fingerpost.site.fix import Fix
from fingerpost.site.place import Place
from fingerpost.site.zone import Area, Zone

_Geometry = dict[str, object] | None  # Null for what has no position, such as a room.


def write_fixes(fixes: Iterable[Fix], anchor: Anchor, out: TextIO) -> None:
    _write(((_point(fix, anchor), fix.fields()) for fix in fixes), out)


def write_places(places: Iterable[Place], anchor: Anchor, out: TextIO) -> None:
    _write(
        ((_point(p, anchor), {"rp": p.name, "x": p.x, "y": p.y, "floor": p.floor}) for p in places),
        out,
    )


def write_zones(zones: Iterable[Zone], anchor: Anchor, out: TextIO) -> None:
    _write(((_shape(z, anchor), {"zone": z.name, "floor": z.shape.floor}) for z in zones), out)


def _write(features: Iterable[tuple[_Geometry, Mapping[str, object]]], out: TextIO) -> None:
    out.write('{"type": "FeatureCollection", "features": [')
    for index, (geometry, properties) in enumerate(features):
        feature = {"type": "Feature", "geometry": geometry, "properties": properties}
        out.write((",\n" if index else "\n") + json.dumps(feature, ensure_ascii=False))
    out.write("\n]}\n")


def _position(where: Fix | Place, anchor: Anchor) -> tuple[float, ...] | None:
    """Longitude first."""
    return None if where.x is None or where.y is None else anchor.to_earth(where.x, where.y)[::-1]


def _point(where: Fix | Place, anchor: Anchor) -> _Geometry:
    position = _position(where, anchor)
    return {"type": "Point", "coordinates": position} if position else None


def _shape(zone: Zone, anchor: Anchor) -> _Geometry:
    if isinstance(zone.shape, Area):
        polygon = zone.shape.polygon
        anticlockwise = polygon.corners if polygon.signed_area > 0 else polygon.corners[::-1]
        ring = [anchor.to_earth(x, y)[::-1] for x, y in anticlockwise]
        return {"type": "Polygon", "coordinates": [[*ring, ring[0]]]}
    points = [at for place in zone.shape.places.values() if (at := _position(place, anchor))]
    return {"type": "MultiPoint", "coordinates": points} if points else None
