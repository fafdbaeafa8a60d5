"""Running a network with ONNX Runtime."""

import numpy as np
import onnxruntime
from numpy.typing import NDArray

# (scans, places); each row sums to 1.
Probabilities = NDArray[np.float32]

_SCANS_PER_CALL = 256  # Bounds the memory of the network's inner layers.

onnxruntime.disable_telemetry_events()


class Network:
    def __init__(self, onnx_bytes: bytes) -> None:
        options = onnxruntime.SessionOptions()
        # More threads spin between calls, and cost a server more than they save.
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        options.add_session_config_entry("session.load_model_format", "ONNX")
        self._session = onnxruntime.InferenceSession(onnx_bytes, options, ["CPUExecutionProvider"])
        pixels = self._session.get_inputs()[0]
        self._name, self._shape = pixels.name, [-1, *pixels.shape[1:]]

    def __call__(self, pixels: NDArray[np.float32]) -> Probabilities:
        """`pixels` is (scans, width), and fills the network's image row by row."""
        images = pixels.reshape(self._shape)
        parts = [
            self._session.run(None, {self._name: images[start : start + _SCANS_PER_CALL]})[0]
            for start in range(0, len(images), _SCANS_PER_CALL)
        ]
        return np.concatenate(parts)
