import json
from dataclasses import asdict, replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fingerpost.demo.building import PLACES
from fingerpost.drift.merging import merge
from fingerpost.drift.patch import Patch
from fingerpost.drift.reference import Reference
from fingerpost.drift.review import Review
from fingerpost.radio.bssid import parse_bssid
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.site.place import Label
from tests.drift.simulation import (
    NEW,
    altered,
    aps,
    findings,
    nonsense,
    numbered,
    refit,
    renamed,
    review,
    survey_scans,
    unlabelled,
    visits,
)


def traffic(day=30):
    return visits("a", day) + visits("b", day)


def assert_quiet(health):
    assert (health.verdict, health.aps, health.resurvey) == ("healthy", (), ())


def test_a_healthy_site_is_quiet():
    health = review(traffic()).health
    assert_quiet(health)
    assert health.unknown_share < 0.01
    assert health.visited_share > 0.8


@pytest.mark.parametrize("offset_db", [-8, 8])
def test_a_louder_or_quieter_phone_is_no_change(offset_db):
    assert_quiet(review(altered(visits(), lambda ap, rssi: (ap, rssi + offset_db))).health)


def test_each_kind_of_change_is_named():
    dead, louder, one, other, replaced = (aps()[n] for n in (2, 4, 6, 9, 12))
    names = {one: other, other: one, replaced: NEW}

    def change(ap, rssi):
        return None if ap == dead else (names.get(ap, ap), rssi + 10 * (ap == louder))

    found = findings(review(altered(traffic(), change)).health)
    assert {ap: finding.kind for ap, finding in found.items()} == {
        dead: "vanished",
        louder: "power",
        one: "moved",
        other: "moved",
        replaced: "vanished",
        NEW: "appeared",
    }
    assert found[louder].shift_db == pytest.approx(10, abs=3)
    assert [parse_bssid(found[ap].like) for ap in (NEW, one)] == [replaced, other]


def test_a_refit_is_found_and_the_operator_told_what_to_do():
    health = review(renamed(traffic(), refit())).health
    flagged = findings(health).keys() & set(aps())
    assert set(aps()[:60]) & refit().keys() <= flagged <= refit().keys()
    assert health.verdict == "drifted"
    assert "fingerpost adapt" in health.advice
    assert health.unknown_share == pytest.approx(0.4, abs=0.08)
    assert len({place.rp for place in health.resurvey}) >= 3


@pytest.mark.parametrize("others", [[], visits("b")], ids=["alone", "with others"])
def test_a_hotspot_that_travels_is_never_placed(others):
    hotspot = make_readings([(NEW, -42, 2412, 0)])
    carried = [replace(s, readings=np.append(s.readings, hotspot)) for s in visits("a")]
    found = review(carried + others)
    assert (found.health.verdict, findings(found.health)[NEW].kind) == ("healthy", "travelling")
    assert NEW not in found.patch().edits["bssid"]


def test_a_device_that_sends_noise_is_ignored():
    health = review(visits() + nonsense(1500)).health
    assert_quiet(health)
    assert health.ignored_scans >= 1500
    assert review(nonsense(300)).health.verdict == "unknown"


@pytest.mark.parametrize("day", [29, 30, 31], ids=["before", "meanwhile", "after"])
def test_one_device_cannot_invent_a_refit(day):
    forged = renamed(visits("forger", day, each=10), refit())
    found = review(visits() + forged)
    assert found.health.verdict == "healthy"
    assert len(found.patch().bssids(found.diagnosis.reference.ids)) <= 2


def test_a_few_honest_scans_afterwards_do_not_second_a_forger():
    forged = renamed(visits("forger", 31, each=10), refit())
    assert (
        review(visits() + forged + visits("b", 32, tuple(PLACES[:3]))).health.verdict == "healthy"
    )


def test_a_refit_that_two_newcomers_both_show_is_believed():
    later = renamed(visits("b", 31) + visits("c", 32), refit())
    assert review(visits() + later).health.verdict == "drifted"


def test_phones_that_spend_most_of_the_week_elsewhere_raise_no_alarm():
    away = [scan for device in "ab" for day in range(31, 35) for scan in visits(device, day)]
    assert_quiet(review(traffic() + altered(away, lambda ap, dbm: (NEW + ap % 256, dbm))).health)


def test_a_phone_without_the_upper_band_does_not_make_it_vanish():
    upper = aps()[::2]
    survey = [replace(scan, readings=scan.readings.copy()) for scan in survey_scans()]
    for scan in survey:
        scan.readings["frequency"][np.isin(scan.readings["bssid"], upper)] = 5180
    scans = altered(visits(), lambda ap, rssi: None if ap in upper else (ap, rssi))
    assert_quiet(Review(Reference(numbered(survey), Patch()), unlabelled(scans)).health)


def test_a_crowd_in_one_room_places_no_ap_that_matters():
    crowd = [s for device in "abcdefgh" for s in visits(device, places=(PLACES[5],), each=40)]
    assert_quiet(review(crowd).health)
    # Only a faint AP, which nowhere else hears, can be learnt from there.
    placed = [
        ap for ap in review(renamed(crowd, refit())).health.aps if ap.remedy in ("inherit", "map")
    ]
    assert sum(ap.signal_share for ap in placed) < 0.01


def test_a_change_is_seen_at_once_however_long_the_log_before_it():
    before = [scan for day in range(20, 26) for scan in visits("a", day)]
    after = renamed(visits("a", 30), refit())
    found = review(before + after)
    assert found.health.verdict == "drifted"
    assert set(aps()[:40]) & refit().keys() <= findings(found.health).keys()
    assert before[-10].time_ms < found.since_ms() <= after[-1].time_ms


def test_one_router_moved_yesterday_is_seen():
    before = [scan for day in range(20, 26) for scan in visits("a", day)]
    one, other = aps()[6], aps()[9]
    moved = altered(visits("a", 30), lambda ap, rssi: None if ap == one else (ap, rssi))
    found = findings(review(before + renamed(moved, {other: one})).health)
    assert {ap: f.kind for ap, f in found.items()} == {one: "moved", other: "vanished"}


def test_a_site_with_every_ap_replaced_needs_a_survey():
    health = review(altered(traffic(), lambda ap, rssi: (NEW + ap % 256, rssi))).health
    assert health.verdict == "resurvey"


def test_rooms_without_coordinates_and_scans_without_times():
    rooms = tuple(PLACES[::12])
    scans = visits("surveyor", 0, rooms, each=20)
    survey = numbered([Scan(scan.readings, label=Label(scan.label.rp)) for scan in scans])
    heard = [Scan(s.readings) for day in range(30, 34) for s in visits("a", day, rooms, each=5)]
    assert Review(Reference(survey, Patch()), heard).health.verdict == "healthy"
    found = Review(Reference(survey, Patch()), renamed(heard, refit()))
    assert found.health.verdict == "drifted"
    assert found.patch().edits["rssi"].any()


def test_repeats_of_a_scan_count_once():
    scans = [scan for scan in visits() if len(scan.readings) >= 10]
    assert review(scans * 5).health == review(scans).health


def test_scans_with_nothing_usable_are_no_trouble():
    assert review([Scan(make_readings([]))] * 60).health.verdict == "unknown"


small_scans = st.lists(
    st.tuples(
        st.dictionaries(st.integers(1, 7), st.integers(-110, -20), min_size=1),
        st.sampled_from([None, "a", "b"]),
        st.sampled_from([None, 0, 4000, 10**12]),
        st.sampled_from([Label("hall"), Label(None, "1", 0, 0), Label(None, "1", 30, 0)]),
    ),
    min_size=1,
    max_size=12,
).map(
    lambda rows: [
        Scan(make_readings((ap, dbm, 0, 0) for ap, dbm in heard.items()), device, ms, label=label)
        for heard, device, ms, label in rows
    ]
)


@pytest.mark.filterwarnings("error")
@settings(max_examples=25)
@given(small_scans, small_scans, st.sampled_from([1, 60]))
def test_any_tiny_site_gets_a_report_and_a_patch_of_possible_levels(survey, scans, repeats):
    found = Review(Reference(numbered(survey), Patch()), scans * repeats)
    json.dumps(asdict(found.health), allow_nan=False)
    patch = found.patch().then(merge(numbered(survey + scans), Patch(), 0, len(survey)).patch)
    assert np.all((patch.edits["rssi"] <= 0) & (patch.edits["rssi"] > -105))


def test_a_healthy_verdict_says_how_little_of_the_site_it_speaks_for():
    assert "unchecked" not in review(traffic()).health.advice
    few = review(traffic()[:60]).health
    assert few.verdict == "healthy"
    assert f"{few.visited_share:.0%} of the places. The rest is unchecked" in few.advice
