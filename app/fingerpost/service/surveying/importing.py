"""Adding files of survey scans to a site: all or nothing, and a repeat adds nothing."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fingerpost.clock import DAY_MS, now_ms, to_iso
from fingerpost.errors import FingerpostError, NotFoundError
from fingerpost.formats.reader import ScanFile
from fingerpost.radio.readings import clean
from fingerpost.radio.scan import Scan
from fingerpost.service.surveying.labelling import Labeller
from fingerpost.site.place import Label, position_key
from fingerpost.store import sites, survey
from fingerpost.store.database import Database, Transaction

# With no time and fewer APs than this, scans from two places may be equal by chance.
_TELLING_APS = 5


@dataclass
class Imported:
    added: int = 0
    already_stored: int = 0
    stored_elsewhere: int = 0  # Those already stored whose label the file contradicts.
    new_rps: int = 0


class _Content(NamedTuple):
    """What identifies a scan. Without its RP, a file stays a repeat after RPs are edited."""

    time_ms: int | None
    device: str | None
    readings: bytes
    aps: int

    @property
    def is_telling(self) -> bool:
        return self.time_ms is not None or self.aps >= _TELLING_APS

    def anonymous(self, rp: str | None) -> Hashable:
        """What still identifies a scan at this RP once its device is erased."""
        return self.readings if self.aps >= _TELLING_APS else (self.readings, rp)


class _Stored:
    """The scans that a site has, by identity."""

    def __init__(self) -> None:
        self.labels: dict[Hashable, list[Label]] = {}
        self.erased: Counter[Hashable] = Counter()  # These have lost their device and their time.
        self._last_id = 0

    def catch_up(self, tx: Transaction, site_id: int) -> None:
        rows = survey.find(tx, survey.Selection(site_id), self._last_id)
        for row, content in zip(rows, _contents([row.scan for row in rows]), strict=True):
            assert row.scan.label
            identity = content if content.is_telling else (content, row.scan.label.rp)
            self.labels.setdefault(identity, []).append(row.scan.label)
            if content.device and content.device.startswith(survey.ERASED):
                self.erased[content.anonymous(row.scan.label.rp)] += 1
            self._last_id = row.id


def import_survey(
    db: Database, site: str, files: Sequence[ScanFile], dry_run: bool = False
) -> Imported:
    for file in files:
        _refuse_future_times(file)
    # The slow part is done before taking the write lock, which a running server shares.
    contents = [list(_contents(file.scans)) for file in files]
    stored = _Stored()
    with db.read() as tx, suppress(NotFoundError):
        stored.catch_up(tx, sites.get(tx, site).id)
    with db.write() as tx:
        stored.catch_up(tx, sites.ensure(tx, site).id)
        result = _import(tx, site, stored, files, contents)
        if dry_run:
            tx.rollback()
    return result


def _refuse_future_times(file: ScanFile) -> None:
    """Such a survey would never grow old. A day's grace covers times given with no zone."""
    latest_ms = now_ms() + DAY_MS
    for index, scan in enumerate(file.scans):
        if scan.time_ms is not None and scan.time_ms > latest_ms:
            raise FingerpostError(
                f"{file.where(index)}: the time {to_iso(scan.time_ms)} is in the future; correct "
                "it or this computer's clock, give --date-order if day and month are swapped, "
                "or leave the times out with --column time="
            )


def _import(
    tx: Transaction,
    site: str,
    stored: _Stored,
    files: Sequence[ScanFile],
    contents: list[list[_Content]],
) -> Imported:
    labeller, result = Labeller(tx, site), Imported()
    new: list[tuple[Scan, str]] = []
    for file, file_contents in zip(files, contents, strict=True):
        # Repeated rows are real scans: only as many are skipped as were stored before.
        seen: Counter[Hashable] = Counter()
        erased = stored.erased.copy()
        for index, (scan, content) in enumerate(zip(file.scans, file_contents, strict=True)):
            try:
                if scan.label is None:
                    raise FingerpostError("a survey scan needs an rp, or x and y")
                identity = (
                    content if content.is_telling else (content, labeller.resolve(scan.label))
                )
                seen[identity] += 1
                labels = stored.labels.setdefault(identity, [])
                if seen[identity] <= len(labels):
                    result.already_stored += 1
                    result.stored_elsewhere += _differs(scan.label, labels[seen[identity] - 1])
                    continue
                # Resolving makes the RP, which a scan that is skipped must not do.
                rp = labeller.resolve(scan.label) if content.aps < _TELLING_APS else None
                if erased[content.anonymous(rp)]:
                    erased[content.anonymous(rp)] -= 1
                    result.already_stored += 1
                else:
                    new.append((scan, rp or labeller.resolve(scan.label)))
                    labels.append(scan.label)
            except FingerpostError as error:
                raise FingerpostError(f"{file.where(index)}: {error}") from None

    rp_ids = labeller.save()
    survey.add(tx, labeller.site.id, ((scan, rp_ids[name]) for scan, name in new))
    result.added, result.new_rps = len(new), len(rp_ids) - len(labeller.stored)
    return result


def _contents(scans: Sequence[Scan]) -> Iterator[_Content]:
    heard = clean([scan.readings for scan in scans])
    ends = np.cumsum(heard.counts()).tolist()
    for scan, start, end in zip(scans, [0, *ends], ends, strict=False):
        readings = heard.bssid[start:end].tobytes() + heard.rssi[start:end].tobytes()
        yield _Content(scan.time_ms, scan.device, readings, end - start)


def _differs(given: Label, stored: Label) -> bool:
    if given.x is None:
        return given.rp != stored.rp
    here, there = position_key(given), position_key(stored)
    return not (here and there and here[1:] == there[1:] and given.floor in (None, stored.floor))
