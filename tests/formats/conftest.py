import pytest

from fingerpost.errors import FingerpostError
from fingerpost.formats.options import ReadOptions
from fingerpost.formats.reader import read_scans


@pytest.fixture
def save(tmp_path):
    def save(content, name="survey.csv"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read(save):
    return lambda content, name="survey.csv", **options: read_scans(
        save(content, name), ReadOptions(**options)
    )


@pytest.fixture
def refusal(read):
    def refusal(content, name="survey.csv", **options):
        with pytest.raises(FingerpostError) as caught:
            read(content, name, **options)
        return str(caught.value)

    return refusal
