from fingerpost.clock import DAY_MS
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import survey_of
from fingerpost.site.place import Label


def test_a_session_is_by_default_the_device_and_the_day():
    taken = [("a", 0, None), ("a", 5, None), ("a", DAY_MS, None), ("b", 0, None), ("b", 0, "walk")]
    scans = [Scan(make_readings([]), d, ms, label=Label("hall", session=s)) for d, ms, s in taken]
    assert survey_of(scans).sessions().tolist() == [0, 0, 1, 2, 3]
