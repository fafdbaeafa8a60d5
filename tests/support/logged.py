"""Putting chosen fixes straight into the log."""

from fingerpost.clock import now_ms
from fingerpost.radio.readings import make_readings
from fingerpost.store import devices, log, sites


def log_fixes(db, fixes, readings_of=lambda fix: ()):
    """Each device's must be oldest first."""
    with db.write() as tx:
        site_id = sites.get(tx, "default").id
        known = devices.lock(tx, site_id, {fix.device for fix in fixes if fix.device})
        entries = []
        for fix in fixes:
            if device := known.get(fix.device):
                device.newest_ms = fix.time_ms
            entries.append(log.Entry(device and device.id, make_readings(readings_of(fix)), 0, fix))
        log.add(tx, site_id, entries, now_ms())
        devices.save(tx, known.values())
