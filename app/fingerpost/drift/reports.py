"""Health and decisions, as they are stored and shown. Importing this loads no numerical library."""

from dataclasses import dataclass
from typing import Literal, Self

Verdict = Literal["unknown", "healthy", "drifted", "resurvey"]
Kind = Literal["vanished", "appeared", "moved", "power", "travelling"]
Remedy = Literal["retire", "inherit", "map", "wait", "ignore"]

_CHANGES: dict[Kind, str] = {
    "vanished": "vanished",
    "appeared": "appeared",
    "moved": "moved",
    "power": "changed power",
}
FEWEST_SCANS = 50


@dataclass(frozen=True)
class Finding:
    """One AP. `like` is the surveyed AP whose readings it would inherit, `shift_db` louder."""

    bssid: str
    kind: Kind
    remedy: Remedy
    signal_share: float
    like: str | None = None
    shift_db: int | None = None


@dataclass(frozen=True)
class Suggestion:
    """A place worth surveying again, with the share of its signal that has changed."""

    rp: str
    floor: str | None
    x: float | None
    y: float | None
    changed_share: float


@dataclass(frozen=True)
class Health:
    """Shares of signal weigh strong APs above faint ones."""

    verdict: Verdict
    advice: str
    scans: int = 0
    ignored_scans: int = 0
    unknown_share: float | None = None
    changed_share: float | None = None
    visited_share: float | None = None
    aps: tuple[Finding, ...] = ()
    resurvey: tuple[Suggestion, ...] = ()
    period: tuple[str, str] | None = None  # The first and last day of the scans judged.
    survey_age_days: int | None = None
    radius_widening: float | None = None  # The share that the survey's age adds to every radius.

    def count(self, kind: Kind) -> int:
        return sum(finding.kind == kind for finding in self.aps)

    def changes(self) -> str:
        counts = ", ".join(f"{n} {word}" for k, word in _CHANGES.items() if (n := self.count(k)))
        return f"{self.changed_share:.0%} of the signal has changed" + (
            f" (APs: {counts})." if counts else "."
        )


def too_little_traffic(scans: int) -> Health:
    advice = f"There are {scans} recent scans, and judging the map takes {FEWEST_SCANS}."
    return Health("unknown", advice, scans)


@dataclass(frozen=True)
class Check:
    """One measure of two models, where less is better."""

    name: str
    unit: Literal["m", "share"]
    scans: int
    active: float
    candidate: float
    limit: float
    passed: bool

    @classmethod
    def of(cls, name: str, unit: Literal["m", "share"], scans: int, *figures: float) -> Self:
        active, candidate, limit = (round(figure, 3) for figure in figures)
        return cls(name, unit, scans, active, candidate, limit, candidate <= limit)

    def spelt(self, figure: float) -> str:
        return f"{figure:.2f} m" if self.unit == "m" else f"{figure:.1%}"


@dataclass(frozen=True)
class Decision:
    """What became of a candidate `model`, when `previous` was active."""

    kind: Literal["adapt", "compare", "rollback"]
    outcome: Literal["unchanged", "rejected", "passed", "activated"]
    reason: str
    previous: int
    model: int | None = None
    checks: tuple[Check, ...] = ()
