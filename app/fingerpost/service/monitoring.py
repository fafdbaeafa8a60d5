"""Prometheus metrics. None names a device or a position."""

import os
from collections.abc import Iterable
from copy import copy

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.metrics_core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector

disable_created_metrics()  # type: ignore[no-untyped-call]

SCANS = Counter("fingerpost_scans", "Scans answered, but for motion alone.", ["site", "status"])
# Apart, since they outnumber the rest and are `unknown` until the device has heard Wi-Fi.
MOTION_SCANS = Counter("fingerpost_motion_scans", "Scans of motion alone.", ["site", "status"])
FAILURES = Counter("fingerpost_failures", "Requests refused or failed.", ["code"])
BATCH_SCANS = Histogram(
    "fingerpost_batch_scans", "Scans in one transaction.", buckets=(1, 4, 16, 64, 256, 1024)
)
BATCH_SECONDS = Histogram(
    "fingerpost_batch_seconds",
    "Time to locate and commit one transaction.",
    buckets=(0.001, 0.004, 0.016, 0.064, 0.25, 1, 4),
)


class _Page:
    def __init__(self, metrics: list[Metric]) -> None:
        self._metrics = metrics

    def collect(self) -> Iterable[Metric]:
        return self._metrics


def page(gauges: Iterable[tuple[str, str, str, float]], only_site: str | None) -> bytes:
    """All workers' metrics, with `gauges` given as (name, meaning, site, value)."""
    families: dict[str, GaugeMetricFamily] = {}
    for name, meaning, site, value in gauges:
        family = GaugeMetricFamily(f"fingerpost_{name}", meaning, labels=["site"])
        families.setdefault(name, family).add_metric([site], value)
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    metrics = [copy(metric) for metric in (*registry.collect(), *families.values())]
    for metric in metrics if only_site else ():
        metric.samples = [s for s in metric.samples if s.labels.get("site", only_site) == only_site]
    return generate_latest(_Page(metrics))
