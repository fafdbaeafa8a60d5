"""Commands on a real survey, and on one ten times its size."""

from collections.abc import Iterator
from dataclasses import replace

from benchmarks.speed.bench import Bench
from fingerpost.clock import DAY_MS
from fingerpost.formats.reader import read_scans
from fingerpost.formats.writers import write_survey_csv


def commands(bench: Bench) -> Iterator[tuple[str, str]]:
    yield "`fingerpost --help`", f"{min(bench.seconds('--help') for _ in range(3)):.2f} s"
    survey = read_scans(bench.sites / "office/survey.csv.gz").scans
    timings: dict[str, list[float]] = {}
    for copies in 1, 10:
        file, out = bench.home / f"{copies}.csv", bench.home / "out.csv"
        with file.open("w", newline="") as text:
            shifts = [400 * DAY_MS * copy for copy in range(copies)]
            write_survey_csv(
                [replace(s, time_ms=s.time_ms - ms) for ms in shifts for s in survey], text
            )
        for title, arguments in {
            "import": ("import", file, "--site", f"times-{copies}"),
            "export": ("export", "--out", out, "--site", f"times-{copies}"),
            "predict": ("predict", file, "--out", out, "--site", "office"),
            "predict --track": ("predict", file, "--track", "--out", out, "--site", "office"),
            "evaluate": ("evaluate", file, "--site", "office"),
        }.items():
            timings.setdefault(title, []).append(bench.seconds(*arguments))
    for title, (usual, tenfold) in timings.items():
        ratio = f"{tenfold / usual:.1f} ({tenfold:.1f} ÷ {usual:.1f} s)"
        yield f"`{title}`: {10 * len(survey):,} scans ÷ {len(survey):,}", ratio
