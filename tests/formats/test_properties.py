"""Our exports come back equal, and no damage to a file gives anything but a clear error."""

import json
import math
from contextlib import suppress
from io import StringIO
from unicodedata import normalize

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fingerpost.errors import FingerpostError
from fingerpost.formats.cells import as_number
from fingerpost.formats.options import MAGNITUDE
from fingerpost.formats.reader import read_bssids, read_labels, read_places
from fingerpost.formats.tool_output import parse_output, tool_of
from fingerpost.formats.writers import write_survey_csv, write_survey_jsonl
from fingerpost.radio.readings import make_readings
from fingerpost.radio.scan import Scan
from fingerpost.site.place import Label
from tests.formats.samples import A, contents
from tests.formats.test_json import FIND3, FLAT, OURS
from tests.formats.test_listings import FIRST, SECOND
from tests.formats.test_tables import CLEAN, LONG_FORMS, SHEET, UJI, workbook
from tests.formats.test_tool_output import OUTPUTS

seeded = settings(max_examples=150, suppress_health_check=list(HealthCheck))

awkward = st.sampled_from(["=1", "'", "-1", "NA", "Total", "# a", "x", "rp", "m", "1,5", '"', "-"])
any_name = st.text(st.characters(categories=["L", "N", "P", "S"]) | st.just(" "), max_size=8)
names = (awkward | any_name).map(lambda name: normalize("NFC", name.strip())).filter(bool)
coordinates = st.integers(-(10**9), 10**9).map(lambda mm: mm / 1000)
bssids = st.integers(1, 2**40)


@st.composite
def surveys(draw, readings):
    maybe = st.none() | names
    labels = [
        Label(
            rp,
            draw(maybe),
            *draw(st.just((None, None)) | st.tuples(coordinates, coordinates)),
            draw(maybe),
            draw(maybe),
        )
        for rp in draw(st.lists(names, min_size=1, max_size=3, unique=True))
    ]
    times = st.none() | st.integers(1, 4 * 10**12)
    scan = st.builds(
        Scan, readings.map(make_readings), maybe, times, maybe, st.sampled_from(labels)
    )
    return draw(st.lists(scan, min_size=1, max_size=4))


def exported(write, scans):
    out = StringIO()
    write(scans, out)
    return out.getvalue()


usable = st.tuples(bssids, st.floats(-120, -1, width=32), st.just(0), st.just(0))
raw = st.tuples(
    bssids, st.floats(-200, 200, width=32), st.integers(0, 65535), st.integers(0, 2**32 - 1)
)


@seeded
@given(surveys(st.lists(usable, max_size=4, unique_by=lambda reading: reading[0])))
def test_csv_comes_back_equal(read, scans):
    # Some AP and some empty cell, as in any real survey.
    scans = [*scans, Scan(make_readings([(1, -50, 0, 0)])), Scan(make_readings([]), "pixel")]
    # No radio reports -1, so it is a filler unless the user says otherwise.
    not_heard = math.nan if any(-1 in scan.readings["rssi"] for scan in scans) else None
    file = read(exported(write_survey_csv, scans), not_heard=not_heard)
    assert contents(file.scans) == contents(scans)


@seeded
@given(surveys(st.lists(raw, max_size=3).map(lambda rows: [(1, -50, 0, 0), *rows])))
def test_json_lines_come_back_equal_with_every_raw_reading(read, scans):
    back = read(exported(write_survey_jsonl, scans)).scans
    assert contents(back) == contents(scans)
    assert [(s.id, s.readings.tolist()) for s in back] == [
        (s.id, s.readings.tolist()) for s in scans
    ]


@seeded
@given(st.floats(-1e8, 1e8), st.sampled_from(["{!r}", "{:e}", "{:,.2f}", "{:.3f} m"]))
def test_numbers_in_either_convention(number, form):
    english = form.format(number)
    expected = float(english.replace(",", "").removesuffix(" m"))
    assert as_number(english) == expected
    assert as_number(english.translate(str.maketrans(".,", ",."))) == expected


PIECES = [*b'\n\r\t ,;"{}[]:-.#%\\0\xff\0', b"1e400", b"9" * 30, b"null", b"\\ud800", b"x", b"rp"]


@st.composite
def damaged(draw, samples):
    data = bytearray(draw(st.sampled_from(samples)))
    for _ in range(draw(st.integers(1, 4))):
        start, piece = draw(st.integers(0, len(data))), draw(st.sampled_from([b"", *PIECES]))
        data[start : start + draw(st.integers(0, 12))] = (
            [piece] if isinstance(piece, int) else piece
        )
    return bytes(data)


TEXTS = [CLEAN, UJI, FIRST + SECOND, *LONG_FORMS.values(), *map(json.dumps, [OURS, FIND3, FLAT])]


@seeded
@given(damaged([*map(str.encode, TEXTS), workbook(Data=SHEET)]), st.sampled_from([None, MAGNITUDE]))
def test_a_damaged_file_is_read_or_refused_by_name(read, save, data, scale):
    readers = [lambda _: read(data, positive_signals=scale).scans]
    for reader in [*readers, read_places, read_labels, read_bssids]:
        try:
            outcome = reader(save(data))
        except FingerpostError as error:
            outcome = str(error)
        assert isinstance(outcome, list) or outcome.startswith("survey.csv")


KEYS = [
    *("scans", "readings", "s", "wifi", "aps", "networks", "position", "location", "label"),
    *("id", "name", "rp", "l", "x", "y", "floor", "building", "time", "t", "date", "device"),
    *("session", "direction", "bssid", "rssi", "frequency", "age_ms", A),
]
json_keys = st.sampled_from(KEYS)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | json_keys,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(json_keys, inner, max_size=3),
    max_leaves=4,
)


@settings(seeded, max_examples=40)
@given(any_json)
def test_any_json_in_any_key_is_read_or_refused_by_name(read, value):
    for key in KEYS:
        for scan in (
            OURS | {key: value},
            FLAT | {key: value},
            FIND3 | {"s": {key: value}},
            OURS | {"position": {key: value}},
            OURS | {"readings": [OURS["readings"][0] | {key: value}]},
        ):
            try:
                outcome = read(json.dumps(scan)).scans
            except FingerpostError as error:
                outcome = str(error)
            assert isinstance(outcome, list) or outcome.startswith("survey.csv")


@seeded
@given(damaged([text.encode() for text in OUTPUTS.values()]))
def test_damaged_tool_output_gives_only_possible_levels(data):
    text = data.decode(errors="replace")
    for tool in [tool_of(text) or "iw", *OUTPUTS]:
        with suppress(FingerpostError):
            assert all(-120 <= level < 0 for level in parse_output(tool, text)["rssi"])
