"""Real scans, as a phone with fewer sensors or in another attitude would have sent them."""

from collections.abc import Callable

import numpy as np
from scipy.spatial.transform import Rotation

from benchmarks.walks.site import Json

Change = Callable[[Json], Json]


def lacking(*sensors: str) -> Change:
    def changed(scan: Json) -> Json:
        motion = scan.get("motion", {})
        return scan | {"motion": {name: motion[name] for name in motion.keys() - sensors}}

    return changed


def turned(*degrees: float) -> Change:
    """With the phone turned in the hand about its x, y and z axes."""
    turn = Rotation.from_euler("xyz", degrees, degrees=True)

    def rows(name: str, given: list[list[float]]) -> list[list[float]]:
        if name == "pressure" or not given:
            return given
        ages_ms, values = np.hsplit(np.array(given), [1])
        if name == "rotation":
            values = (Rotation.from_quat(values) * turn).as_quat()
        else:
            values = turn.apply(values, inverse=True)
        return np.hstack([ages_ms, values]).tolist()

    def changed(scan: Json) -> Json:
        motion = scan.get("motion", {})
        return scan | {"motion": {name: rows(name, given) for name, given in motion.items()}}

    return changed
