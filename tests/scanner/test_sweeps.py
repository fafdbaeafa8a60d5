import pytest

from fingerpost.errors import FingerpostError
from fingerpost.radio.readings import make_readings
from fingerpost.scanner.capture import Capture
from fingerpost.scanner.outbox import Outbox
from fingerpost.scanner.sweeps import NoSweepError, Sweeps
from fingerpost.scanner.tools import BusyError, Tool
from fingerpost.site.place import Label


class Radio:
    """Gives the listings in turn, then the last for ever, on a clock that moves only in sleep."""

    def __init__(self, *listings, gives_ages=True):
        self.now_s, self.requests, self._listings = 0.0, 0, list(listings)
        tool = Tool(self._listing, self._request, gives_ages)
        self.sweeps = Sweeps(tool, lambda: self.now_s, self._sleep)

    def next(self):
        return self.sweeps.next()["rssi"].tolist()

    def _sleep(self, seconds):
        self.now_s += seconds

    def _request(self):
        self.requests += 1

    def _listing(self):
        listing = self._listings.pop(0) if len(self._listings) > 1 else self._listings[0]
        if isinstance(listing, Exception):
            raise listing
        return make_readings(
            (number, dbm, 0, max(self.now_s - heard_s, 0) * 1000)
            for number, (dbm, heard_s) in enumerate(listing, 1)
        )


def at(heard_s, *levels):
    return [(dbm, heard_s) for dbm in levels]


def test_it_asks_once_and_waits_out_the_cache():
    cache = at(-20, -50, -60)
    radio = Radio(cache, cache, cache, at(1, -51, -61))
    assert (radio.next(), radio.requests) == ([-51, -61], 1)


def test_aps_left_over_from_an_earlier_sweep_are_dropped():
    assert Radio(at(0, -50, -60) + at(-3, -70) + at(-25, -80, -81, -82)).next() == [-50, -60]


def test_the_tail_of_a_sweep_that_began_earlier_is_not_a_scan():
    assert Radio(at(-2, -50, -60) + at(0, -70), at(0.5, -51, -61, -71)).next() == [-51, -61, -71]


def test_a_sweep_is_handed_out_once():
    radio = Radio(at(0, -50))
    assert radio.next() == [-50]
    radio.now_s += 0.1
    with pytest.raises(NoSweepError, match="only cached results"):
        radio.next()


def test_without_ages_neither_the_first_listing_nor_a_drifting_connection_counts():
    cache, drifted = at(0, -50, -60, -70, -80), at(0, -53, -60, -70, -80)
    radio = Radio(cache, cache, drifted, at(0, -53, -62, -69, -80), gives_ages=False)
    assert radio.next() == [-53, -62, -69, -80]
    with pytest.raises(NoSweepError, match="only cached results"):
        radio.next()


def test_a_busy_radio_is_asked_again():
    assert Radio(BusyError("busy"), at(0.5, -50)).next() == [-50]


def test_a_failing_tool_ends_the_run_only_if_it_never_worked():
    unplugged = FingerpostError("unplugged")
    with pytest.raises(FingerpostError, match=r"^unplugged$"):
        Radio(unplugged, at(0, -50)).next()
    radio = Radio(at(0, -50), unplugged, at(0.5, -51))
    assert (radio.next(), radio.next()) == ([-50], [-51])


def test_a_survey_that_hears_nothing_stops_by_itself(tmp_path):
    said, outbox = [], Outbox(tmp_path)
    capture = Capture(outbox, "laptop", Label("hall"), said.append)
    with pytest.raises(FingerpostError, match="stopped after 0 of 5: no network was heard"):
        list(capture.live(Radio([]).sweeps, 5, 0))
    assert (len(outbox), said[0]) == (0, "no network was heard; is Wi-Fi on?")
