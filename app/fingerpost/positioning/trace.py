"""What the log keeps of a scan's motion. The samples themselves are not kept."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fingerpost.motion.movement import Movements

_VERSION = 1
_TRACE = np.dtype(
    [
        ("version", "u1"),
        ("displacement_m", "<c8"),
        ("walked_m", "<f4"),
        ("withheld_m", "<f2"),
        ("unseen_s", "<f4"),
        ("turn", "<f2"),
        ("climb_m", "<f2"),
        ("field_ut", "<f2", 2),
        # What smoothing needs: the particles' mean step on the plan, and their variance after the
        # scan. That is 0 for a device with no particles.
        ("step_m", "<c8"),
        ("variance_m2", "<f4"),
    ]
)
_MEASURED = "displacement_m", "walked_m", "unseen_s", "turn", "climb_m", "field_ut"

Traces = NDArray[np.void]


def traces_of(motion: Movements) -> Traces:
    traces = np.zeros(len(motion), _TRACE)
    traces["version"] = _VERSION
    for name in _MEASURED:
        traces[name] = motion[name]
    traces["withheld_m"] = np.abs(motion["withheld_m"])
    return traces


def to_bytes(traces: Traces) -> list[bytes]:
    stored: list[bytes] = traces.view(f"V{_TRACE.itemsize}").tolist()
    return stored


def from_bytes(stored: Sequence[bytes | None]) -> Traces:
    """A scan with no motion has a trace of zeros."""
    return np.frombuffer(b"".join([each or bytes(_TRACE.itemsize) for each in stored]), _TRACE)
