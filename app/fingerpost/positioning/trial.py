"""Trying an untrusted model file in a process of its own, with time and memory caps."""

import os
import subprocess
import sys
import time

import numpy as np

from fingerpost.errors import FingerpostError
from fingerpost.positioning.locator import Locator
from fingerpost.positioning.model_file import InvalidModelError, ModelFile
from fingerpost.positioning.network import Network
from fingerpost.positioning.self_check import probe_levels, verify_self_checks
from fingerpost.radio.fingerprint import Fingerprints
from fingerpost.radio.readings import MAX_READINGS, make_readings
from fingerpost.radio.scan import Scan

MAX_SECONDS = 60
MAX_MEMORY_BYTES = 2 * 2**30
MAX_SECONDS_PER_SCAN = 0.003
_PROBE_SCANS = 256
_REFUSED = 3


def validate(data: bytes) -> ModelFile:
    """The model, if it is safe to serve; otherwise an error that says why it is not."""
    model = ModelFile.from_bytes(data)
    try:
        trial = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=data,
            capture_output=True,
            timeout=MAX_SECONDS,
            # Each BLAS thread reserves address space, which counts against the cap.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )
    except subprocess.TimeoutExpired:
        raise InvalidModelError(f"the network did not answer within {MAX_SECONDS} s") from None
    if trial.returncode == _REFUSED:
        raise InvalidModelError(trial.stdout.decode())
    if trial.returncode:
        raise InvalidModelError(
            f"the network crashed, or needed more than {MAX_MEMORY_BYTES >> 30} GB of memory"
        )
    return model


def _try(model: ModelFile) -> None:
    # Imported here so that the server never loads the onnx package.
    from fingerpost.positioning.inspection import inspect_network

    manifest = model.manifest
    inspect_network(model.network, manifest.width)
    levels = probe_levels(manifest, _PROBE_SCANS)
    pixels = manifest.encoding.pixels(levels)
    try:
        network = Network(model.network)
        alone = network(pixels[-1:])
        answers = network(pixels)
    except Exception as error:  # ONNX Runtime's errors have no narrower base class.
        raise InvalidModelError(f"the network does not run: {str(error)[:400]}") from None

    if answers.shape != (_PROBE_SCANS, manifest.outputs):
        raise InvalidModelError(
            f"the network's output has the shape {answers.shape[1:]} per scan, "
            f"but there are {manifest.outputs} RPs"
        )
    if not ((answers >= 0).all() and np.allclose(answers.sum(axis=1), 1, atol=1e-3)):
        raise InvalidModelError("the network must give probabilities that sum to 1 (a softmax)")
    if alone.shape != answers[-1:].shape or not np.allclose(alone, answers[-1:], atol=0.01):
        raise InvalidModelError("the network's answer for a scan depends on the rest of its batch")
    verify_self_checks(manifest, network)
    _time(model, levels)


def _time(model: ModelFile, levels: Fingerprints) -> None:
    """The whole way of a scan, since a slow model holds up every site's writes."""
    bssids, scans = model.manifest.column_map().bssids, []
    for device, row in enumerate(levels):
        rows = [(bssids[column], row[column], 0, 0) for column in row.nonzero()[0][:MAX_READINGS]]
        scans.append(Scan(make_readings(rows), str(device), 0))
    locator, started = Locator(model), time.process_time()
    locator.track(scans, {})
    if (time.process_time() - started) / len(scans) > MAX_SECONDS_PER_SCAN:
        raise InvalidModelError(f"the model takes over {MAX_SECONDS_PER_SCAN * 1000:g} ms a scan")


def _main() -> None:
    if sys.platform == "linux":  # Other systems do not enforce this cap.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    try:
        _try(ModelFile.from_bytes(sys.stdin.buffer.read()))
    except FingerpostError as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(_REFUSED)


if __name__ == "__main__":
    _main()
