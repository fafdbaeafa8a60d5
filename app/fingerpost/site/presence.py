"""Which zones a device is in. Fixes jitter, so it takes a run of them to change the answer.

A device crosses a boundary when its fixes have been clearly on the other side for the zone's
`hold_s` (twice that to leave), or there at all, however narrowly, for 15 fixes and two minutes.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from fingerpost.site.fix import Fix
from fingerpost.site.zone import Kind, Reason, Zone, Zones

_LINGER_FIXES = 15  # On the boundary itself, one run in 30,000 is this long by chance.
_LINGER_S = 120
_EXIT_HOLDS = 2  # A false exit turns the lights off on someone; a late one does little harm.


class Crossing(NamedTuple):
    zone_id: int
    kind: Kind
    reason: Reason
    time_ms: int
    dwell_ms: int | None = None


class Stay(NamedTuple):
    """A device's standing with one zone, and the run of fixes that contradict it, if any."""

    entered_ms: int | None = None  # None while it is outside.
    run_fixes: int = 0
    run_since_ms: int | None = None
    clear_since_ms: int | None = None


@dataclass(slots=True)
class Presence:
    seen_ms: int = 0  # When its last fix was scanned, by its own clock.
    heard_ms: int = 0  # When that fix reached us. A slow clock must not look like absence.
    stays: dict[int, Stay] = field(default_factory=dict)  # By zone id.

    def observe(self, zones: Zones, fix: Fix, now_ms: int, heard: bool = True) -> list[Crossing]:
        """Take note of the device's next `ok` fix, which is `heard` if its scan had readings."""
        time_ms = fix.time_ms or now_ms
        crossings = self._leave_after_silence(zones, time_ms - self.seen_ms)
        if time_ms < self.seen_ms:  # Its clock was set back, so runs start afresh.
            self.stays = {zone_id: Stay(stay.entered_ms) for zone_id, stay in self.stays.items()}
        self.seen_ms, self.heard_ms = time_ms, now_ms
        containing = zones.containing(fix)
        for zone_id in {*self.stays, *containing}:
            if crossing := self._weigh(zones.by_id[zone_id], fix, zone_id in containing, heard):
                crossings.append(crossing)
        return sorted(crossings, key=lambda crossing: crossing.kind == "enter")

    def time_out(self, zones: Zones, now_ms: int) -> list[Crossing]:
        return self._leave_after_silence(zones, now_ms - self.heard_ms)

    def away_ms(self, zones: Zones) -> int | None:
        """When silence will next end a visit."""
        waits_s = [zones.by_id[i].away_s for i, s in self.stays.items() if s.entered_ms is not None]
        return self.heard_ms + round(1000 * min(waits_s)) if waits_s else None

    def _leave_after_silence(self, zones: Zones, silence_ms: int) -> list[Crossing]:
        crossings = []
        for zone_id, stay in list(self.stays.items()):
            if silence_ms > 1000 * zones.by_id[zone_id].away_s:
                del self.stays[zone_id]
                if stay.entered_ms is not None:
                    left_ms = stay.run_since_ms or self.seen_ms
                    crossings.append(_exit(zone_id, "away", stay.entered_ms, left_ms))
        return crossings

    def _weigh(self, zone: Zone, fix: Fix, inside: bool, heard: bool) -> Crossing | None:
        stay, time_ms = self.stays.pop(zone.id, Stay()), self.seen_ms
        if inside == (stay.entered_ms is not None):
            if inside:
                self.stays[zone.id] = Stay(stay.entered_ms)
            return None

        # A fix from motion alone inherits the last one's error, so it adds nothing to a narrow run.
        fixes, since_ms = stay.run_fixes + heard, stay.run_since_ms or time_ms
        clear_ms = (stay.clear_since_ms or time_ms) if zone.shape.is_clear(fix, inside) else None
        hold_s = zone.hold_s if inside else _EXIT_HOLDS * zone.hold_s
        held = clear_ms is not None and time_ms - clear_ms >= 1000 * hold_s
        lingered = time_ms - since_ms >= 1000 * max(_LINGER_S, hold_s)
        if not (held or (lingered and fixes >= _LINGER_FIXES)):
            self.stays[zone.id] = Stay(stay.entered_ms, fixes, since_ms, clear_ms)
            return None
        # The crossing dates from the run's first fix, so the wait does not bias dwell times.
        if stay.entered_ms is not None:
            return _exit(zone.id, "moved", stay.entered_ms, since_ms)
        self.stays[zone.id] = Stay(since_ms)
        return Crossing(zone.id, "enter", "moved", since_ms)


def _exit(zone_id: int, reason: Reason, entered_ms: int, left_ms: int) -> Crossing:
    left_ms = max(left_ms, entered_ms)
    return Crossing(zone_id, "exit", reason, left_ms, left_ms - entered_ms)
