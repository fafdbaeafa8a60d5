import os
from dataclasses import replace

import pytest

from fingerpost.clock import now_ms
from fingerpost.service.locating import positions
from fingerpost.site.fix import SOURCES, Fix
from fingerpost.store import sampling, sites
from tests.support.logged import log_fixes

START_MS = now_ms() - 86_400_000


def walked(second, device="pixel"):
    """As a fused fix is: nothing round, and every field filled."""
    fix = Fix(f"c1f0a9e2-{second:06}", device, START_MS + 1000 * second, "ok", None, "4217")
    fix.x, fix.y, fix.floor, fix.radius, fix.confidence = 112.413, 61.127, "F2", 2.913, 0.712
    fix.model, fix.rp_id, fix.heading, fix.sources = 3, 4217, 271.3, SOURCES[:3]
    fix.movement = os.urandom(48)
    return fix


def test_a_fix_comes_back_whole(db):
    fixes = [walked(0), replace(walked(1), still=True, sources=(), heading=None, movement=None)]
    log_fixes(db, fixes)
    assert list(positions.logged(db, "default", None, positions.Period())) == fixes


def test_a_fix_from_before_there_was_motion_rests_on_wifi(db):
    log_fixes(db, [walked(0), Fix(None, "pixel", START_MS + 1000, "unknown")])
    with db.write() as tx:
        tx.exec_driver_sql("UPDATE scans SET flags = NULL")
    found = positions.logged(db, "default", None, positions.Period())
    assert [(fix.sources, fix.still) for fix in found] == [(("wifi",), False), ((), False)]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_scan_of_motion_alone_takes_under_300_bytes(db):
    def size():
        with db.read() as tx:
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return tx.exec_driver_sql(query).scalar()

    before = size()
    log_fixes(db, [walked(second, f"phone{n}") for second in range(500) for n in range(10)])
    assert 100 < (size() - before) / 5000 < 300


@pytest.mark.parametrize(("limit", "found"), [(100, 100), (9000, 200)])
def test_sampling_finds_a_throttled_phones_sweeps(db, limit, found):
    def readings_of(fix):
        return [] if (fix.time_ms - START_MS) % 30_000 else [(7, -50, 0, 0)]

    log_fixes(db, [walked(second) for second in range(6000)], readings_of)
    with db.read() as tx:
        scans = sampling.recent(tx, sites.get(tx, "default").id, limit, 1)
    assert len({scan.time_ms for scan in scans}) == found
    assert {len(scan.readings) for scan in scans} == {1}
