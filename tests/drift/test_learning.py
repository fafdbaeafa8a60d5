from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fingerpost.demo.building import PLACES
from fingerpost.drift.merging import merge
from fingerpost.drift.patch import Patch
from fingerpost.drift.reference import Reference
from fingerpost.drift.review import Review
from fingerpost.radio.readings import clean, make_readings
from fingerpost.radio.scan import Scan
from fingerpost.site.place import Label
from tests.drift.simulation import (
    NEW,
    altered,
    aps,
    numbered,
    refit,
    renamed,
    review,
    survey_scans,
    unlabelled,
    visits,
)

FIRST_ID = len(survey_scans())


def levels(scans, bssid):
    """One AP's level in each scan, or 0."""
    heard, found = clean([scan.readings for scan in scans]), np.zeros(len(scans))
    found[heard.scan[heard.bssid == bssid]] = heard.rssi[heard.bssid == bssid]
    return found


def patched(patch, scans=None):
    return patch.applied(numbered(scans or survey_scans())).survey.scans


def assert_inherits(scans, heir, donor):
    got, surveyed = levels(scans, heir)[:FIRST_ID], levels(survey_scans(), donor)
    assert np.array_equal(got != 0, surveyed != 0)
    assert np.abs(got - surveyed).max() <= 5


def test_replacements_inherit_the_survey_even_where_no_phone_has_been():
    scans = patched(review(renamed(visits("a", places=tuple(PLACES[::2])), refit())).patch())
    for old in set(aps()[:20]) & refit().keys():
        assert_inherits(scans, refit()[old], old)
    assert not levels(scans, aps()[0]).any()
    assert np.array_equal(levels(scans, aps()[3]), levels(survey_scans(), aps()[3]))


def test_an_ap_that_the_survey_never_heard_is_mapped_from_traffic():
    new = aps()[5]
    survey = altered(survey_scans(), lambda ap, rssi: None if ap == new else (ap, rssi))
    found = Review(Reference(numbered(survey), Patch()), unlabelled(visits("a") + visits("b")))
    learnt, true = levels(patched(found.patch(), survey), new), levels(survey_scans(), new)
    both = (learnt != 0) & (true != 0)
    assert both.sum() > 0.7 * np.count_nonzero(true)
    assert np.corrcoef(learnt[both], true[both])[0, 1] > 0.8
    assert np.mean(learnt[both] - true[both]) == pytest.approx(0, abs=3)


def test_what_was_learnt_is_not_learnt_again():
    patch = review(renamed(visits("a") + visits("b"), refit())).patch()
    later = unlabelled(renamed(visits("a", 31), refit()))
    assert Review(Reference(numbered(survey_scans()), patch), later).health.verdict == "healthy"


def test_an_ap_that_comes_back_gets_its_own_readings_back():
    dark = aps()[:20:2]
    retired = review(altered(visits(), lambda ap, rssi: None if ap in dark else (ap, rssi))).patch()
    assert not levels(patched(retired), dark[0]).any()
    back = Review(Reference(numbered(survey_scans()), retired), unlabelled(visits("a", 31)))
    assert_inherits(patched(retired.then(back.patch())), dark[0], dark[0])


def merged(resurvey, first_id=FIRST_ID):
    scans = survey_scans() + resurvey
    return patched(merge(numbered(scans), Patch(), 0, first_id).patch, scans)


@pytest.mark.parametrize("first_id", [FIRST_ID, 10**6], ids=["after training", "in one import"])
def test_a_resurvey_of_the_suggested_places_corrects_the_whole_site(first_id):
    suggested = {place.rp for place in review(renamed(visits(), refit())).health.resurvey}
    places = tuple(place for place in PLACES if place.name in suggested)
    scans = merged(renamed(visits("s", 40, places, each=20), refit()), first_id)
    for old in set(aps()[:10]) & refit().keys():
        assert_inherits(scans, refit()[old], old)


def test_a_whole_round_overrides_nothing_in_a_first_import_but_does_later():
    raw = numbered(survey_scans() + renamed(visits("s", 40, tuple(PLACES), each=4), refit()))
    assert not merge(raw, Patch(), 0, raw.ids[-1]).patch
    assert merge(raw, Patch(), 0, FIRST_ID).patch


def test_a_resurvey_of_an_unchanged_site_overrides_nothing():
    scans = survey_scans() + visits("s", 40, tuple(PLACES[::9]), each=20)
    assert not merge(numbered(scans), Patch(), 0, FIRST_ID).patch


def test_a_new_ap_known_at_two_places_only_does_not_draw_fixes_to_them():
    scans = merged(renamed(visits("s", 40, (PLACES[3], PLACES[5]), each=30), refit()))
    for new in NEW, NEW + 2, NEW + 5:
        heard = levels(scans, new)
        assert heard[:FIRST_ID].any() or not heard.any()


def test_a_new_ap_too_seldom_heard_to_judge_is_withheld_too():
    resurvey, faint = renamed(visits("s", 40, tuple(PLACES[::9]), each=20), refit()), NEW + 999
    readings = np.append(resurvey[0].readings, make_readings([(faint, -70, 0, 0)]))
    resurvey[0] = replace(resurvey[0], readings=readings)
    assert levels(resurvey, faint).any()
    assert not levels(merged(resurvey), faint).any()


def test_a_place_that_sounds_wholly_different_keeps_only_its_new_scans():
    random = np.random.default_rng(0)
    walled = {ap: random.integers(-90, -45) for ap in aps()}
    new = altered(visits("s", 40, (PLACES[3],), each=10), lambda ap, _: (ap, walled[ap]))
    scans = [scan for scan in merged(new) if len(scan.readings)]
    assert [s.device for s in scans if s.label.rp == PLACES[3].name] == ["s"] * 10
    assert len(scans) == FIRST_ID - 16 + 10


def test_a_new_wing_and_an_old_file_override_nothing():
    wing = [
        Scan(make_readings([(NEW, -50, 0, 0)]), "s", scan.time_ms, label=Label(None, "8", n % 5, 0))
        for n, scan in enumerate(visits("s", 40))
    ]
    for added in wing, renamed(visits("s", -100), refit()):
        assert not merge(numbered(survey_scans() + added), Patch(), 0, FIRST_ID).patch


edits = st.lists(st.tuples(st.integers(1, 4), st.integers(1, 4), st.sampled_from([0, -40, -70])))


@given(edits, edits)
def test_a_stored_patch_equals_its_edits_made_in_order(first, second):
    scans = [Scan(make_readings([(1, -50, 0, 30_000), (9, -60, 0, 30_000)]), label=Label("a"))] * 3
    wanted = [{1: -50, 9: -60} for _ in scans]
    for scan, bssid, rssi in first + second:
        if scan <= len(scans):
            wanted[scan - 1][bssid] = rssi
    one, two = (Patch.of(*np.array(some).reshape(-1, 3).T) for some in (first, second))
    result = patched(Patch.from_bytes(one.then(two).to_bytes()), scans)
    for bssid in 1, 2, 3, 4, 9:
        assert levels(result, bssid).tolist() == [scan.get(bssid, 0) for scan in wanted]


def test_held_out_scans_teach_nothing():
    diagnosis = review(visits()).diagnosis
    held_out = diagnosis.traffic.held_out()
    assert held_out.mean() == pytest.approx(0.2, abs=0.02)
    assert not diagnosis.evidence.weight[held_out].any()
