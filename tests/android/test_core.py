import re

from tests.android.tools import CLIENT


def test_every_junit_test_runs_and_passes(make):
    written = sum(path.read_text().count("@Test") for path in (CLIENT / "test").rglob("*.java"))
    assert re.search(rf"^OK \({written} tests\)$", make("test"), re.MULTILINE)
