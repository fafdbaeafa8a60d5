"""What the broker should be showing: each device's room, and each zone's occupancy."""

from collections import Counter

from fingerpost.service.integrations.mqtt.topics import AWAY, ELSEWHERE, Subject
from fingerpost.site.fix import Fix
from fingerpost.site.zone import DEFAULT_AWAY_S
from fingerpost.store import events, log, roster, zones
from fingerpost.store.database import Transaction


class Board:
    def __init__(self, site_id: int) -> None:
        self._site_id = site_id
        self._located: dict[str, tuple[Fix, int] | None] = {}  # Last `ok` fix, and when it came.
        self._zone_names: dict[int, str] = {}
        self._occupants: list[events.Occupant] = []

    def start(self, tx: Transaction) -> None:
        heard_ms = roster.heard_ms(tx, self._site_id)
        for fix in log.newest_of_each(tx, self._site_id, None, "", len(heard_ms)):
            self.note(fix, heard_ms.get(fix.device or "", 0))

    def note(self, fix: Fix, heard_ms: int) -> None:
        if fix.device and fix.status == "ok":
            self._located[fix.device] = fix, heard_ms

    def read(self, tx: Transaction) -> None:
        self._located = {name: self._located.get(name) for name in roster.names(tx, self._site_id)}
        self._zone_names = {zone.id: zone.name for zone in zones.every(tx, self._site_id)}
        self._occupants = events.occupants(tx, self._zone_names)

    def states(self, now_ms: int) -> dict[Subject, str]:
        # Of nested zones the inner is entered last, and of neighbours the one just walked into.
        last_entered = {device: self._zone_names[zone] for zone, device, _ in self._occupants}
        counts = Counter(occupant.zone_id for occupant in self._occupants)
        states = {Subject("zones", name): str(counts[i]) for i, name in self._zone_names.items()}
        for device, located in self._located.items():
            present = located and now_ms - located[1] <= 1000 * DEFAULT_AWAY_S
            fix = located[0] if located and present else None
            states[Subject("devices", device)] = self._room(fix, last_entered.get(device))
        return states

    def _room(self, fix: Fix | None, zone: str | None) -> str:
        if fix is None:
            return zone or AWAY
        if fix.rp and (fix.x is None or not self._zone_names):
            return fix.rp
        return zone or ELSEWHERE
