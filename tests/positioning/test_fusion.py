"""Tracking with motion, on a simulated building that was surveyed by walking."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fingerpost.demo.building import BEARING_DEG
from fingerpost.demo.movement import Carry
from fingerpost.demo.route import Route
from fingerpost.motion.samples import Samples
from fingerpost.positioning.estimate import NO_KNOWN_AP, NO_TRACK
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.model_file import InvalidModelError, ModelFile
from fingerpost.positioning.north import NorthLearner
from fingerpost.positioning.smoothing import smooth
from fingerpost.radio.readings import make_readings
from fingerpost.site.fix import Fix
from tests.support import corridor, simulated, walking
from tests.support.walking import ring, scans, shown, without_motion


@pytest.fixture(scope="module")
def locator():
    return Locator(walking.model())


def errors_m(locator, sent, truth, **given):
    return np.abs(shown(locator.track(sent, {}, **given)[0]) - truth)


def floors(locator, estimates):
    return [locator.manifest.places[estimate.place].floor for estimate in estimates]


def test_the_survey_teaches_north_and_that_the_field_can_be_trusted(locator):
    fusion = locator.manifest.fusion
    assert fusion.east_deg == pytest.approx(BEARING_DEG, abs=6)
    assert (fusion.is_mirrored, fusion.stride) == (False, pytest.approx(1, abs=0.15))
    assert fusion.magnetic > 0
    assert fusion.held_out.every_scan_m < 1.5


@pytest.mark.parametrize("carry", Carry)
def test_a_throttled_walker_is_followed_every_second(locator, carry):
    sent, truth = scans(ring(), carry=carry)
    estimates = locator.track(sent, {})[0]
    missed_m = np.abs(simulated.points(estimates) - truth)
    assert missed_m.mean() < 2 < 10 < errors_m(locator, without_motion(sent), truth).mean()
    assert np.mean(missed_m <= [estimate.radius for estimate in estimates]) > 0.7
    assert estimates[20].sources == ("wifi", "motion", "magnetic", "barometer")
    assert [estimates[20].heading, estimates[70].heading] == pytest.approx([90, 270], abs=25)


def test_the_radius_grows_while_nothing_is_heard():
    blind = Locator(walking.model().with_fusion(magnetic=0, paths=0))
    radii_m = [e.radius for e in blind.track(scans(ring(), every_s=60)[0], {})[0]]
    assert radii_m[10] < radii_m[30] < radii_m[59] > 1.3 * radii_m[60]


def test_a_phone_that_is_handled_stays_put_and_one_at_rest_says_so(locator):
    sent, _ = scans(Route.at(6, 6).walk((26, 6)).stand(8).handle(30).lie(10), every_s=99)
    estimates = locator.track(sent, {})[0]
    assert np.ptp(np.abs(shown(estimates)[25:] - shown(estimates)[25])) < 0.1
    assert [estimates[at].still for at in (10, 40, -1)] == [False, False, True]


@pytest.mark.parametrize("every_s", [3, 30])
def test_a_trolley_does_no_worse_than_on_wifi_alone(locator, every_s):
    sent, truth = scans(Route.at(6, 6).trolley((46, 6), (46, 26), (6, 26)), every_s)
    estimates = locator.track(sent, {})[0]
    missed_m = np.abs(shown(estimates) - truth)
    assert missed_m.mean() <= errors_m(locator, without_motion(sent), truth).mean() + 0.01
    assert np.mean(missed_m <= [estimate.radius for estimate in estimates]) > 0.7


def test_a_walker_who_steps_onto_a_trolley_is_not_left_behind(locator):
    sent, truth = scans(Route.at(6, 6).walk((26, 6)).trolley((46, 6), (46, 26), (6, 26)), 3)
    alone_m = errors_m(locator, without_motion(sent), truth)[28:].mean()
    assert errors_m(locator, sent, truth)[28:].mean() < 1.1 * alone_m


@pytest.mark.parametrize("by", ["lift", "stairs"])
def test_the_barometer_changes_the_floor_before_any_scan(locator, by):
    route = Route.at(6, 6).walk((16, 6))
    route = route.lift(walking.STOREY_M) if by == "lift" else route.walk((24, 6, walking.STOREY_M))
    sent, _ = scans(route.walk((40, 6)), every_s=99)
    found = floors(locator, locator.track(sent, {})[0])
    assert (set(found[:9]), set(found[-10:])) == ({"7"}, {"8"})


def test_with_no_barometer_the_next_scan_finds_the_floor(locator):
    sent, _ = scans(Route.at(6, 6).walk((16, 6)).lift(walking.STOREY_M).walk((46, 6)))
    sent = [replace(s, motion=replace(s.motion, pressure=s.motion.pressure[:0])) for s in sent]
    assert floors(locator, locator.track(sent, {})[0])[29:31] == ["7", "8"]


def test_a_wrong_lock_yields_to_the_next_scan(locator):
    sent, truth = scans(ring())
    elsewhere, _ = scans(Route.at(46, 26).stand(2))
    sent[0] = replace(sent[0], readings=elsewhere[0].readings)
    missed_m = errors_m(locator, sent, truth)
    assert missed_m[5] > 20
    assert missed_m[31:].mean() < 3


@pytest.mark.parametrize("gap_s", [5, 25, 70])
def test_a_track_recovers_from_a_gap(locator, gap_s):
    sent, truth = scans(ring(), every_s=15)
    kept = [*range(10), *range(10 + gap_s, len(sent))]
    estimates = locator.track([sent[row] for row in kept], {})[0]
    missed_m = np.abs(shown(estimates) - truth[kept])
    assert missed_m[10] < 1.3 * estimates[10].radius
    assert missed_m[-12:].mean() < 3


def test_motion_alone_places_nobody_who_is_not_or_no_longer_here(locator):
    sent, _ = scans(ring())
    foreign = replace(sent[30], readings=make_readings([(0xABCDEF, -50, 0, 0)]))
    reasons = [e.reason for e in locator.track([*sent[25:30], sent[30]], {})[0]]
    assert reasons == [NO_TRACK.reason] * 5 + [None]
    reasons = [e.reason for e in locator.track([*sent[:30], foreign, *sent[31:62]], {})[0]]
    assert reasons[29:] == [None, NO_KNOWN_AP.reason, *[NO_TRACK.reason] * 29, None, None]


def test_steps_alone_do_not_place_a_walker_for_ever(locator):
    route = Route.at(6, 6).walk(*[(46, 6), (6, 6)] * 6)
    estimates = locator.track(scans(route, every_s=999)[0], {})[0]
    assert (estimates[200].reason, estimates[-1].reason) == (None, NO_TRACK.reason)


def test_batches_and_restarts_change_nothing(locator):
    sent = [s for seed in range(3) for s in scans(ring(), 10, device=str(seed), seed=seed)[0][:25]]
    sent += without_motion(scans(ring(), 2, device="plain")[0][:25])
    together, final = locator.track(sent, {})
    restarted, states, singly = Locator(walking.model()), {}, []
    for scan in sent:
        [estimate], changed = restarted.track([scan], states)
        states |= changed
        singly.append(estimate)
    assert shown(singly) == pytest.approx(shown(together), abs=0.3)
    assert len(final["plain"]) < 500 < len(final["0"]) < 4000


def test_a_walker_carries_on_under_a_new_model(locator):
    sent, truth = scans(ring())
    _, states = locator.track(sent[:15], {})
    estimates, _ = Locator(simulated.model()).track(sent[15:17], states)
    assert shown(estimates) == pytest.approx(truth[15:17], abs=4)


@pytest.mark.parametrize("is_mirrored", [False, True])
def test_tracked_devices_teach_north_to_a_site_surveyed_standing(is_mirrored):
    model = simulated.model()
    flip = np.conj if is_mirrored else np.array
    places = [
        replace(place, y=-place.y if is_mirrored else place.y) for place in model.manifest.places
    ]
    locator, north = Locator(model.with_facts(places=places).with_fusion(paths=0)), NorthLearner()
    assert model.manifest.fusion.east_deg is None
    for seed in range(3):
        sent, truth = scans(ring(), every_s=15, seed=seed)
        missed_m = errors_m(locator, sent, flip(truth), north=north)
    assert north.north().is_mirrored == is_mirrored
    assert flip(north.north().turn) == pytest.approx(np.exp(1j * np.radians(BEARING_DEG)), abs=0.2)
    assert missed_m.mean() < 0.5 * errors_m(locator, without_motion(sent), flip(truth)).mean()


def test_smoothing_improves_a_throttled_walk():
    locator = Locator(walking.model().with_fusion(magnetic=0, paths=0))
    live_m, smoothed_m = [], []
    for seed in range(4):
        sent, truth = scans(ring(), seed=seed)
        fixes = [
            Fix(None, "", s.time_ms, "ok", x=e.x, y=e.y, radius=e.radius, movement=e.movement)
            for s, e in zip(sent, locator.track(sent, {})[0], strict=True)
        ]
        live_m.append(np.abs(shown(fixes) - truth))
        smoothed_m.append(np.abs(shown(smooth(fixes)) - truth))
    assert np.mean(smoothed_m) < 0.95 * np.mean(live_m)


def test_a_room_holds_for_a_few_steps_only():
    locator = Locator(corridor.model(rooms=True))
    readings = make_readings([(corridor.BSSIDS[2], -45, 0, 0)])
    sent = [replace(s, readings=readings[: len(s.readings)]) for s in scans(ring())[0][:40]]
    found = [(e.place, e.x) for e in locator.track(sent, {})[0]]
    assert (set(found[:10]), found[25], found[30]) == ({(2, None)}, (None, None), (2, None))


@settings(max_examples=30)
@given(st.integers(0, 10**6))
def test_any_possible_samples_give_a_finite_fix(locator, seed):
    random, (sent, _) = np.random.default_rng(seed), scans(Route.at(6, 6).walk((20, 6)), 4)

    def spoilt(rows):
        rows = rows[random.random(len(rows)) < random.choice([0, 0.1, 1, 1])].copy()
        rows[:, 0] *= random.choice([0, 1, 1, 1, 50])
        rows[:, 1:] *= random.choice([0, 1, 1, -1] if rows.shape[1] == 4 else [1])
        return rows

    for row in random.choice(np.arange(4, len(sent)), 4):
        samples = Samples(*(spoilt(getattr(sent[row].motion, n)) for n in Samples.__slots__))
        sent[row] = replace(sent[row], motion=samples, time_ms=sent[row - 1].time_ms + seed % 1000)
    with np.errstate(all="raise", under="ignore"):
        estimates = locator.track(sent, {})[0]
    assert np.isfinite([(e.x, e.y, e.radius, e.confidence) for e in estimates]).all()


def test_a_walk_map_is_kept_whole_or_refused():
    model = walking.model()
    assert ModelFile.from_bytes(model.to_bytes()) == model
    with pytest.raises(InvalidModelError, match=r"walk_map\.bin has"):
        replace(model, walk_map=model.walk_map[1:])
    noise = np.random.default_rng(0).bytes(len(model.walk_map))
    estimates = Locator(replace(model, walk_map=noise)).track(scans(ring())[0], {})[0]
    assert np.isfinite(simulated.points(estimates)).all()


def test_a_walker_who_was_refused_starts_again_under_a_smaller_model(locator):
    sent, _ = scans(ring())
    foreign = replace(sent[10], readings=make_readings([(0xABCDEF, -50, 0, 0)]))
    _, states = locator.track([*sent[:10], foreign], {})
    assert Locator(corridor.model()).track(sent[11:12], states)[0][0].reason == NO_TRACK.reason


def test_weather_over_a_gap_is_no_climb(locator):
    evening, _ = scans(Route.at(6, 6).walk((16, 6)))
    morning, _ = scans(ring(), start_ms=walking.START_MS + 8 * 3_600_000)
    for scan in morning:
        scan.motion.pressure[:, 1] -= 0.6
    assert set(floors(locator, locator.track(evening + morning[:20], {})[0])) == {"7"}


def test_a_climb_that_a_scan_has_followed_does_not_count_again(locator):
    route = Route.at(6, 6).stand(3).lift(walking.STOREY_M).stand(5).walk((26, 6))
    sent, _ = scans(route, every_s=10)
    # With names that give no order, a second change of floor would lead back down.
    places = [replace(p, floor=f"wing {p.floor}") for p in locator.manifest.places]
    unordered = Locator(walking.model().with_facts(places=places))
    assert set(floors(unordered, unordered.track(sent, {})[0])[10:]) == {"wing 8"}


@pytest.mark.parametrize("first", ["walk", "rest"])
def test_the_radius_follows_a_throttled_trolley_that_sets_off(locator, first):
    route = Route.at(6, 6).walk((10, 6)) if first == "walk" else Route.at(10, 6).lie(33)
    sent, truth = scans(route.trolley((46, 6), speed_m_s=0.8))
    estimates = locator.track(sent, {})[0]
    last = 29 if first == "walk" else 59
    assert 15 < abs(shown(estimates) - truth)[last] < estimates[last].radius


def test_a_walker_who_stops_sending_motion_is_left_to_wifi(locator):
    sent, _ = scans(ring(), every_s=5)
    estimates = locator.track(sent[:15] + without_motion(sent[20:21]), {})[0]
    assert ("motion" in estimates[-2].sources, estimates[-1].sources) == (True, ("wifi",))
