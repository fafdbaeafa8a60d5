import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fingerpost.positioning.model_file import InvalidModelError, ModelFile
from tests.support import corridor


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def test_round_trip():
    assert ModelFile.from_bytes(corridor.model().to_bytes()) == corridor.model()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 99}, "format"),
        ({"columns": ["router"]}, "'router' is not a MAC"),
        ({"columns": ["aa:bb:cc:dd:ee:ff", "AABBCCDDEEFF"]}, "appears 2 times"),
        ({"width": 2}, "do not fit"),
        ({"places": [{"name": "a", "x": 1}]}, "x and y"),
        ({"places": [{"name": "a", "x": float("nan"), "y": 0}]}, "places.0.x"),
    ],
)
def test_a_bad_manifest_is_refused_with_the_cause(changes, cause):
    manifest = json.dumps(corridor.model().manifest.model_dump(mode="json") | changes)
    with pytest.raises(InvalidModelError, match=cause):
        ModelFile.from_bytes(zipped({"manifest.json": manifest, "network.onnx": b""}))


def test_other_archives_are_refused_unopened():
    with pytest.raises(InvalidModelError, match="models pack"):
        ModelFile.from_bytes(zipped({"config.json": "{}", "model.weights.h5": ""}))
    with pytest.raises(InvalidModelError, match="unpacked"):
        ModelFile.from_bytes(zipped({"manifest.json": bytes(40 * 2**20), "network.onnx": ""}))
    with pytest.raises(InvalidModelError, match="stored or deflated"):
        ModelFile.from_bytes(zipped({"manifest.json": "", "network.onnx": ""}, zipfile.ZIP_BZIP2))


@given(st.integers(0, 10_000), st.integers(1, 255))
def test_a_damaged_file_is_refused_or_reads_the_same(position, flip):
    data = bytearray(corridor.model().to_bytes())
    data[position % len(data)] ^= flip
    try:
        model = ModelFile.from_bytes(bytes(data))
    except InvalidModelError:
        return
    assert model == corridor.model()
