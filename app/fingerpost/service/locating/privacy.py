"""Forgetting: old scans after the retention period, and one device on request."""

import logging
import os
import time
from typing import NamedTuple

from fingerpost.clock import DAY_MS, now_ms
from fingerpost.errors import FingerpostError, NotFoundError
from fingerpost.service.chores import Chore
from fingerpost.store import checkups, devices, events, keys, log, sites, survey
from fingerpost.store.database import Database

logger = logging.getLogger(__name__)

RETENTION_VARIABLE = "FINGERPOST_RETENTION_DAYS"
DEFAULT_RETENTION_DAYS = 90
_ROWS_AT_ONCE = 500  # Small transactions, so that ingestion never waits long.


class Erased(NamedTuple):
    logged_scans: int
    keys: int
    anonymised_survey_scans: int


def retention_days() -> int:
    """0 keeps the log for ever."""
    days = os.environ.get(RETENTION_VARIABLE) or str(DEFAULT_RETENTION_DAYS)
    if not days.isdecimal() or int(days) > 36_500:
        raise FingerpostError(f"{RETENTION_VARIABLE} must be a number of days, or 0 for ever")
    return int(days)


def chore(db: Database) -> Chore:
    days = retention_days()

    def step() -> bool:
        db.resume_scrubbing()
        return days > 0 and expire(db, now_ms() - days * DAY_MS)

    return Chore("retention", step, every_s=60)


def expire(db: Database, before_ms: int) -> bool:
    """Remove some scans and zone events from before then. Returns whether there may be more."""
    with db.write() as tx:
        scans = log.remove_oldest(tx, before_ms, _ROWS_AT_ONCE)
        more = max(scans, events.remove_oldest(tx, before_ms, _ROWS_AT_ONCE)) == _ROWS_AT_ONCE
        if not more:
            devices.remove_unlogged(tx)
    return more


def finish_erasing(db: Database) -> None:
    if not db.scrub():
        logger.warning(
            "An export or a backup is reading the database, so copies of what was erased stay in "
            "its write-ahead log until a minute after that ends."
        )


def erase_device(db: Database, site_name: str, device: str) -> Erased:
    """Its log, state and keys go. Its survey scans stay, since they are the map, but not as its."""
    with db.write() as tx:
        site = sites.lock(tx, site_name)
        device_id = devices.find_id(tx, site.id, device)
        had_keys = keys.of_device(tx, site.id, device)
        keys.remove_of_device(tx, site.id, device)  # First, so that it sends no more.
        checkups.change(tx, site.id, health=None)  # A finding may name its hotspot.
        surveyed = survey.anonymise(tx, site.id, device)
    if not (device_id or had_keys or surveyed):
        raise NotFoundError(f"this site knows no device named {device!r}", "device")
    logged = 0
    while device_id:
        started = time.monotonic()
        with db.write() as tx:
            logged += (removed := log.remove_of_device(tx, device_id, _ROWS_AT_ONCE))
            if removed < _ROWS_AT_ONCE:
                devices.remove(tx, device_id)
                break
        time.sleep(time.monotonic() - started)  # Let scans have their turn.
    finish_erasing(db)
    return Erased(logged, len(had_keys), surveyed)
