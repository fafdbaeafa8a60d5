from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from fingerpost.positioning.manifest import Blend
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.radiomap.signals import Signals
from fingerpost.site.place import Label
from fingerpost.training import anchoring
from fingerpost.training.anchoring import anchor_survey
from fingerpost.training.baseline import knn_estimates
from fingerpost.training.holdout import split_survey
from fingerpost.training.measurement import Trial
from fingerpost.training.picture import choose_columns
from fingerpost.training.synthesis import Synthesiser
from fingerpost.training.tuning import choose_blend, choose_width, usual_blend
from tests.support import simulated


def scan(levels, x, floor="1", session=None):
    readings = make_readings((ap + 1, dbm, 0, 0) for ap, dbm in levels.items())
    return Scan(readings, label=Label(floor=floor, x=float(x), y=0.0, session=session))


def test_outputs_stay_bounded_however_long_the_walk(monkeypatch):
    monkeypatch.setattr(anchoring, "MAX_ANCHORS", 30)
    survey = survey_of([scan({0: -50}, n / 2, floor) for floor in "12" for n in range(400)])
    anchors = anchor_survey(survey)
    assert 15 < len(anchors.point) <= 30
    leaders = [survey.places[anchors.members[anchor][0]] for anchor in anchors.of_scan]
    for leader, place in zip(leaders, survey.places, strict=True):
        assert leader.floor == place.floor
        assert abs(leader.x - place.x) < 20


def test_columns_reach_a_quiet_corner():
    busy = [scan(dict.fromkeys(range(10), -60), x) for x in range(0, 15, 3)] * 9
    survey = survey_of([*busy, scan({10: -60}, 90)])
    assert 10 in choose_columns(Signals.of(survey), anchor_survey(survey), 4)


@pytest.mark.parametrize(("aps_each", "rps", "width"), [(8, 60, 256), (1, 400, 512)])
def test_the_image_widens_only_when_the_aps_left_out_are_missed(aps_each, rps, width):
    scans = [
        scan({aps_each * rp + n: -50 - day for n in range(aps_each)}, 3 * rp, session=str(day))
        for rp in range(rps)
        for day in range(3)
    ]
    assert choose_width(*split_survey(survey_of(scans), 0)) == width


def test_synthetic_scans_stay_valid_and_never_mix_floors():
    scans = [scan({n: -20, 2: -103}, x, str(n)) for n in range(2) for x in range(0, 30, 3)]
    survey = survey_of(scans)
    levels, targets = next(Synthesiser(Signals.of(survey), anchor_survey(survey), 0).batches(2000))
    assert ((levels == 0) | ((levels > -105) & (levels < 0))).all()
    assert targets.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert set(targets[:, :10].sum(axis=1).round(4)) == {0, 1}
    assert 0.3 < np.mean(targets.max(axis=1) == 1) < 0.5


def test_knn_matches_the_method_written_out():
    survey = simulated.survey()
    [split] = split_survey(survey, 0)
    powed = Signals.of(survey).strength.toarray() ** np.e
    asked = np.isin(list(map(id, survey.scans)), list(map(id, split.held_out.scans)))
    distances = cdist(powed[asked], powed[~asked], "braycurtis")
    nearest = np.argsort(distances)[:, :11]
    weights = np.take_along_axis(distances, nearest, 1) ** -2
    where = simulated.points(survey.places)[survey.place[~asked]][nearest]
    estimates = knn_estimates(split.training, Signals.of(split.training), split.held_out)
    expected = np.average(where, 1, weights)
    assert simulated.points(estimates) == pytest.approx(expected, abs=0.01)


def test_the_blend_moves_only_on_clear_evidence():
    scans, points = simulated.walk(1.3, 2)
    labels = [Label(floor="7", x=point.real, y=point.imag) for point in points]
    truth = survey_of([replace(s, label=at) for s, at in zip(scans, labels, strict=True)])
    flat = Blend(network=0.02, radio_map=0.04)
    assert choose_blend(flat, [Trial(simulated.model(), truth)]).radio_map > flat.radio_map
    assert choose_blend(flat, [Trial(simulated.model(), truth.subset(np.arange(5)))]) == flat


def test_a_sparse_survey_leans_on_the_network():
    assert usual_blend(None) == usual_blend(3) == Blend()
    sparse = usual_blend(8)
    assert sparse.network > sparse.radio_map
    assert sparse.softening_m > 8
