"""Adding files of survey scans to a site: all or nothing, and a repeat adds nothing."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fingerpost.errors import FingerpostError
from fingerpost.formats.reader import ScanFile
from fingerpost.radio.readings import clean
from fingerpost.radio.scan import Scan
from fingerpost.service.labelling import Labeller
from fingerpost.service.privacy import ERASED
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


def import_survey(
    db: Database, site: str, files: Sequence[ScanFile], dry_run: bool = False
) -> Imported:
    # Worked out before taking the write lock, which a running server shares.
    contents = [list(_contents(file.scans)) for file in files]
    with db.write() as tx:
        sites.ensure(tx, site)
        result = _import(tx, site, files, contents)
        if dry_run:
            tx.rollback()
    return result


def _import(
    tx: Transaction,
    site: str,
    files: Sequence[ScanFile],
    contents: list[list[_Content]],
) -> Imported:
    labeller, result = Labeller(tx, site), Imported()
    stored = [row.scan for row in survey.find(tx, survey.Selection(labeller.site.id))]
    known: dict[Hashable, list[Label]] = {}
    erased: set[bytes] = set()  # These have lost the device and the time that identified them.
    for scan, content in zip(stored, _contents(stored), strict=True):
        assert scan.label
        identity = content if content.is_telling else (content, scan.label.rp)
        known.setdefault(identity, []).append(scan.label)
        if scan.device and scan.device.startswith(ERASED):
            erased.add(content.readings)

    new: list[tuple[Scan, str]] = []
    for file, file_contents in zip(files, contents, strict=True):
        # Repeated rows are real scans: only as many are skipped as were stored before.
        seen: Counter[Hashable] = Counter()
        for index, (scan, content) in enumerate(zip(file.scans, file_contents, strict=True)):
            if content.readings in erased:
                result.already_stored += 1
                continue
            try:
                if scan.label is None:
                    raise FingerpostError("a survey scan needs an rp, or x and y")
                identity = (
                    content if content.is_telling else (content, labeller.resolve(scan.label))
                )
                seen[identity] += 1
                labels = known.setdefault(identity, [])
                if seen[identity] > len(labels):
                    new.append((scan, labeller.resolve(scan.label)))
                    labels.append(scan.label)
                else:
                    result.already_stored += 1
                    result.stored_elsewhere += _differs(scan.label, labels[seen[identity] - 1])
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
