"""Plain scans against the empty route, and scans with motion against plain ones."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.speed.bench import Bench
from benchmarks.speed.empty import empty_server
from benchmarks.speed.load import batches, in_turns, per_second, ratio
from benchmarks.speed.walks import Walkers

# Each row's walk site and file.
_FUSED = {
    "`halls`, throttled": ("halls", "throttled"),
    "`mall`, throttled": ("mall", "throttled"),
    "`mall`, every scan": ("mall", "queries"),
}


def headline(bench: Bench, seconds: int, walks: Path | None) -> Iterator[tuple[str, str]]:
    bench.add_site("office")
    fused = _FUSED if walks else {}
    for site in sorted({site for site, _ in fused.values()}):
        bench.add_site(f"walked-{site}", walks / site / "survey.jsonl.gz")
    office = batches(bench.queries("office"), 1)
    with bench.serving() as (server, _), empty_server() as empty:
        ours = f"{server.url}/scans?site="
        runs = {
            "empty": partial(per_second, f"{empty}/scans", bench.key, office),
            "office": partial(per_second, f"{ours}office", bench.key, office),
        }
        for row, (site, file) in fused.items():
            walkers = Walkers(f"{ours}walked-{site}", bench.key, walks / site / f"{file}.jsonl.gz")
            walkers.set_off()
            runs[row] = walkers.per_second
        rate = in_turns(runs, seconds)
    yield "Single scans ÷ the empty route, `office`", ratio(rate["office"], rate["empty"])
    for row in fused:
        title = f"Fused scans ÷ plain `office` scans, one worker, same run: {row}"
        yield title, ratio(rate[row], rate["office"])
