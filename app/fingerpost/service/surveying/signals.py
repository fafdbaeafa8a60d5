"""What a survey heard: its APs, their signal maps, and captures that look mislabelled."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fingerpost.errors import NotFoundError
from fingerpost.positioning.signatures import Indices, Signatures
from fingerpost.radio.bssid import format_bssid, parse_bssid
from fingerpost.radio.readings import Readings, clean
from fingerpost.site.place import ReferencePoint
from fingerpost.store import captures, rps, sites
from fingerpost.store.captures import Capture
from fingerpost.store.database import Database, Transaction


class _Digest:
    """A survey of at least one scan, summed by capture and by RP. It keeps no device's name."""

    def __init__(
        self, rows: list[tuple[int, Readings, Capture]], known: dict[int, ReferencePoint]
    ) -> None:
        group = _numbered(capture for _, _, capture in rows)
        firsts = [rows[row] for row in np.unique(group, return_index=True)[1].tolist()]
        self._first_scan_ids = [scan_id for scan_id, _, _ in firsts]
        self._visit = _numbered(capture._replace(direction=None) for _, _, capture in firsts)
        heard = clean([readings for _, readings, _ in rows])
        self.by_capture = Signatures.of(heard, group)
        rp_ids, self._place = np.unique([c.rp_id for _, _, c in firsts], return_inverse=True)
        self.rps = [known[rp_id] for rp_id in rp_ids.tolist()]
        self.by_rp = self.by_capture.merged(self._place)

    @cached_property
    def suspects(self) -> list["Suspect"]:
        from fingerpost.positioning.misfits import misfits  # Signal maps need no scipy.spatial.

        places = [rp.place for rp in self.rps]
        return [
            Suspect(
                self.rps[self._place[misfit.group]].id,
                self._first_scan_ids[misfit.group],
                self.rps[misfit.resembles].id,
                misfit.ratio,
            )
            for misfit in misfits(self.by_capture, places, self._place, self._visit)
        ]


def _numbered(items: Iterable[Capture]) -> Indices:
    numbers: dict[Capture, int] = {}
    return np.array([numbers.setdefault(item, len(numbers)) for item in items], dtype=np.intp)


# Looking at one AP after another must not read the whole survey each time.
_latest: dict[object, _Digest | None] = {}


@dataclass(frozen=True)
class AccessPoint:
    bssid: str
    scans: int
    rps: int
    strongest_rp_id: int


@dataclass(frozen=True)
class Level:
    rp_id: int
    mean_dbm: float
    heard: float


@dataclass(frozen=True)
class Suspect:
    rp_id: int
    first_scan_id: int
    resembles_rp_id: int
    ratio: float


def access_points(db: Database, site: str) -> list[AccessPoint]:
    """The most often heard first."""
    if not (digest := _digest(db, site)) or not len(digest.by_rp.bssids):
        return []
    heard = digest.by_rp
    strongest = (heard.total_db / heard.scans[:, None]).tocsc().argmax(axis=0)
    columns = heard.bssids, heard.times_heard.sum(axis=0), (heard.times_heard > 0).sum(axis=0)
    found = [
        AccessPoint(format_bssid(bssid), round(scans), places, digest.rps[best].id)
        for bssid, scans, places, best in zip(
            *(column.tolist() for column in (*columns, strongest)), strict=True
        )
    ]
    return sorted(found, key=lambda ap: -ap.scans)


def signal_map(db: Database, site: str, mac: str) -> list[Level]:
    digest, bssid = _digest(db, site), parse_bssid(mac)
    if not digest or bssid is None or bssid not in digest.by_rp.bssids:
        raise NotFoundError(f"the survey never heard {mac!r}", "bssid")
    columns = digest.by_rp.levels(int(np.searchsorted(digest.by_rp.bssids, bssid)))
    return [
        Level(digest.rps[row].id, round(mean_dbm, 1), round(share, 3))
        for row, mean_dbm, share in zip(*(column.tolist() for column in columns), strict=True)
    ]


def suspects(db: Database, site: str) -> list[Suspect]:
    digest = _digest(db, site)
    return digest.suspects if digest else []


def _digest(db: Database, site_name: str) -> _Digest | None:
    with db.read() as tx:
        site = sites.get(tx, site_name)
        version = db.url, site.id, site.created_ms, site.revision, captures.extent(tx, site.id)
        if version not in _latest:
            _latest.clear()
            _latest[version] = _read(tx, site.id)
        return _latest[version]


def _read(tx: Transaction, site_id: int) -> _Digest | None:
    rows = captures.readings(tx, site_id)
    known = {rp.id: rp for rp in rps.every(tx, site_id)}
    rows = [row for row in rows if row[2].rp_id in known]  # One may have just been deleted.
    return _Digest(rows, known) if rows else None
