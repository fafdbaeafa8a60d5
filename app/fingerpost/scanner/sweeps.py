"""Telling a new sweep from results that the system has cached."""

import time
from collections.abc import Callable

from fingerpost.errors import FingerpostError
from fingerpost.radio.readings import STALE_AFTER_MS, UNKNOWN_AGE_MS, Readings
from fingerpost.scanner.tools import BusyError, Tool, seconds_since_boot

_POLL_S = 0.5
_ASK_AGAIN_S = 12
_FEW_APS = 3


class NoSweepError(FingerpostError):
    """Nothing new came of a request; the message says what to check."""


class Sweeps:
    def __init__(
        self,
        tool: Tool,
        clock: Callable[[], float] = seconds_since_boot,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._tool = tool
        self._clock = clock
        self._sleep = sleep
        self._wanted_since_s: float | None = None
        self._previous: Readings | None = None
        self._has_worked = False

    def next(self) -> Readings:
        """Readings that were all heard after the previous sweep was handed out."""
        asked_s = self._clock()
        if self._wanted_since_s is None:
            self._wanted_since_s = asked_s
        cause, must_ask = "", True
        while self._clock() - asked_s < _ASK_AGAIN_S:
            try:
                if must_ask:
                    self._tool.request()
                listed = self._tool.listing()
            except FingerpostError as error:
                # A tool that has worked will work again, once the cable is back or the radio awake.
                if not self._has_worked and not isinstance(error, BusyError):
                    raise
                cause = str(error)
            else:
                fresh = self._fresh(listed, (self._clock() - self._wanted_since_s) * 1000)
                if len(fresh):
                    self._wanted_since_s, self._has_worked = None, True
                    return fresh
                cause = "only cached results came back" if len(listed) else "no network was heard"
                must_ask = not self._tool.gives_ages
            self._sleep(_POLL_S)
        raise NoSweepError(f"{cause}; {self._tool.hint}")

    def _fresh(self, listed: Readings, waited_ms: float) -> Readings:
        if self._tool.gives_ages and (listed["age_ms"] != UNKNOWN_AGE_MS).any():
            return _heard_within(listed, waited_ms)
        # The first listing may still hold APs from wherever the computer was before.
        previous, self._previous = self._previous, listed
        return listed if previous is not None and _differs(listed, previous) else listed[:0]


def _heard_within(listed: Readings, waited_ms: float) -> Readings:
    fresh = listed["age_ms"] <= waited_ms
    just_before = ~fresh & (listed["age_ms"] <= waited_ms + STALE_AFTER_MS)
    # A sweep that was under way when we asked would give only its last channels.
    if not fresh.any() or fresh.sum() < just_before.sum():
        return listed[:0]
    return listed.compress(fresh | (listed["age_ms"] == UNKNOWN_AGE_MS))


def _differs(listed: Readings, previous: Readings) -> bool:
    """The level of the connected AP moves without any sweep, so one change proves nothing."""
    changed = set(listed[["bssid", "rssi"]].tolist()) - set(previous[["bssid", "rssi"]].tolist())
    return len(changed) > (len(listed) > _FEW_APS)
