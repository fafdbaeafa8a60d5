"""A loaded model: scans in, estimates out. The server and every command use this one path."""

from collections.abc import Mapping, Sequence
from math import ceil

import numpy as np

from fingerpost.positioning.calibration import tempered
from fingerpost.positioning.estimate import NO_KNOWN_AP, NO_READINGS, Estimate
from fingerpost.positioning.model_file import ModelFile
from fingerpost.positioning.network import Network
from fingerpost.radio.readings import clean
from fingerpost.radio.scan import Scan

_SCANS_AT_ONCE = 1024  # Bounds memory for a large file.


class Locator:
    def __init__(self, model: ModelFile) -> None:
        self.manifest = model.manifest
        self._columns = model.manifest.column_map()
        self._network = Network(model.network)

    def locate(self, scans: Sequence[Scan], candidates: int = 0) -> list[Estimate]:
        """Each scan on its own, with up to `candidates` ranked RPs."""
        return [
            estimate
            for start in range(0, len(scans), _SCANS_AT_ONCE)
            for estimate in self._locate(scans[start : start + _SCANS_AT_ONCE], candidates)
        ]

    def track(
        self, scans: Sequence[Scan], states: Mapping[str, bytes]
    ) -> tuple[list[Estimate], dict[str, bytes]]:
        """Estimates in the order given, and the devices' changed states.

        The paper's method takes each scan on its own, so it keeps no state.
        """
        return self.locate(scans), {}

    def _locate(self, scans: Sequence[Scan], candidates: int) -> list[Estimate]:
        heard = clean([scan.readings for scan in scans])
        levels = self._columns.fingerprints(heard)
        probabilities = self._network(self.manifest.encoding.pixels(levels))
        calibration = self.manifest.calibration
        if calibration:
            probabilities = tempered(probabilities, calibration.temperature)
        radius = calibration.radius_m if calibration else None
        radius = None if radius is None else ceil(radius * 1000) / 1000

        estimates = []
        for row, count, known in zip(
            probabilities, heard.counts(), np.count_nonzero(levels, axis=1), strict=True
        ):
            if not known:
                estimates.append(NO_KNOWN_AP if count else NO_READINGS)
                continue
            best = int(row.argmax())
            place = self.manifest.places[best]
            ranked = np.argsort(-row)[:candidates].tolist() if candidates else []
            estimates.append(
                Estimate(
                    best,
                    place.x,
                    place.y,
                    None if place.x is None else radius,
                    round(float(row[best]), 3) if calibration else None,
                    candidates=tuple((i, round(float(row[i]), 3)) for i in ranked),
                )
            )
        return estimates
