"""Adding files of survey scans to a site: all or nothing, and a repeat adds nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from fingerpost.clock import DAY_MS, now_ms, to_iso
from fingerpost.errors import FingerpostError, NotFoundError
from fingerpost.formats.reader import ScanFile
from fingerpost.radio.scan import Scan
from fingerpost.service.surveying.labelling import Labeller
from fingerpost.service.surveying.repeats import Entry, StoredScans, entries_of
from fingerpost.service.surveying.survey import remove_selected
from fingerpost.site.place import Label, position_key
from fingerpost.store import sites, survey
from fingerpost.store.database import Database, Transaction

_MANY_SCANS = 5  # Fewer may equal stored ones because a phone repeated its last result.
_IDS_AT_ONCE = 20_000  # SQLite takes 32,766 parameters in a statement.


@dataclass
class Imported:
    added: int = 0
    already_stored: int = 0
    stored_elsewhere: int = 0  # Those already stored whose label the file contradicts.
    at_other_times: int = 0  # Those added that are stored ones in all but the time, if many are.
    new_rps: int = 0
    new_site: bool = False


def import_survey(
    db: Database, site: str, files: Sequence[ScanFile], dry_run: bool = False
) -> Imported:
    for file in files:
        _refuse_future_times(file)
    # The slow part is done before taking the write lock, which a running server shares.
    rows = [entries_of(file.scans) for file in files]
    stored, new_site = StoredScans(), True
    with db.read() as tx, suppress(NotFoundError):
        stored.catch_up(tx, sites.get(tx, site).id)
        new_site = False
    with db.write() as tx:
        stored.catch_up(tx, sites.ensure(tx, site).id)
        result = _import(tx, site, stored, files, rows)
        if dry_run:
            tx.rollback()
    return replace(result, new_site=new_site)


def undo_import(db: Database, site: str, files: Sequence[ScanFile], dry_run: bool = False) -> int:
    """Remove the scans that an import of these files would find already there, and count them."""
    stored = StoredScans()
    with db.read() as tx:
        stored.catch_up(tx, sites.get(tx, site).id)
    repeats = (stored.repeats(entries_of(file.scans)) for file in files)
    ids = list({entry.id for found in repeats for entry in found.values() if entry.id is not None})
    if dry_run:
        return len(ids)
    with db.write() as tx:
        site_id = sites.lock(tx, site).id
        batches = (ids[start : start + _IDS_AT_ONCE] for start in range(0, len(ids), _IDS_AT_ONCE))
        return sum(remove_selected(tx, survey.Selection(site_id, batch)) for batch in batches)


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
    stored: StoredScans,
    files: Sequence[ScanFile],
    rows: list[list[Entry]],
) -> Imported:
    labeller, result = Labeller(tx, site), Imported()
    new: list[tuple[Scan, str]] = []
    for file, file_rows in zip(files, rows, strict=True):
        repeats, added = stored.repeats(file_rows), []
        for index, row in enumerate(file_rows):
            try:
                if (label := row.scan.label) is None:
                    raise FingerpostError("a survey scan needs an rp, or x and y")
                if row in repeats:
                    result.stored_elsewhere += _differs(label, repeats[row].scan.label or label)
                    continue
                rp = labeller.resolve(label)
            except FingerpostError as error:
                raise FingerpostError(f"{file.where(index)}: {error}") from None
            new.append((row.scan, rp))
            added.append(row)
        result.already_stored += len(repeats)
        if (count := stored.at_other_times(added)) >= max(_MANY_SCANS, len(file_rows) / 2):
            result.at_other_times += count
        stored.add(added)

    rp_ids = labeller.save(by_scan=True)
    survey.add(tx, labeller.site.id, [(scan, rp_ids[name]) for scan, name in new])
    result.added, result.new_rps = len(new), len(rp_ids) - len(labeller.stored)
    return result


def _differs(given: Label, stored: Label) -> bool:
    if given.x is None:
        return given.rp != stored.rp
    here, there = position_key(given), position_key(stored)
    return not (here and there and here[1:] == there[1:] and given.floor in (None, stored.floor))
