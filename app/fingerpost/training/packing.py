"""Turning an admin's own Keras or ONNX network into a model file."""

from collections.abc import Callable, Sequence
from math import prod
from pathlib import Path

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from numpy.typing import NDArray
from pydantic import ValidationError

from fingerpost.positioning.manifest import Encoding, Manifest, Provenance
from fingerpost.positioning.model_file import InvalidModelError, ModelFile
from fingerpost.positioning.network import Network, Probabilities
from fingerpost.positioning.self_check import SELF_CHECKS, probe_levels, with_self_checks
from fingerpost.positioning.trial import validate
from fingerpost.radio.bssid import format_bssid
from fingerpost.site.place import Place

Infer = Callable[[NDArray[np.float32]], Probabilities]


def pack(
    path: Path, bssids: Sequence[int], places: Sequence[Place], black_dbm: float, span_db: float
) -> ModelFile:
    """Loading a Keras file can run its code, so only commands call this, never the server."""
    load = _from_keras if path.suffix.lower() in (".keras", ".h5") else _from_onnx
    network, width, infer = load(path)
    try:
        manifest = Manifest(
            width=width,
            columns=[format_bssid(bssid) for bssid in bssids],
            encoding=Encoding(black_dbm=black_dbm, span_db=span_db),
            places=list(places),
            provenance=Provenance(recipe="packed"),
        )
    except ValidationError as error:
        raise InvalidModelError.from_validation(error) from None
    model = validate(ModelFile(manifest, network).to_bytes())
    levels = probe_levels(manifest, SELF_CHECKS)
    return with_self_checks(model, levels, infer(manifest.encoding.pixels(levels)))


def _from_keras(path: Path) -> tuple[bytes, int, Infer]:
    from fingerpost.training.framework import keras, to_onnx

    try:
        network = keras.saving.load_model(path, compile=False)
        shape = network.input_shape[1:]
        converted = to_onnx(network)
    except Exception as error:  # Keras reports a bad file with errors of many kinds.
        raise InvalidModelError(f"{path.name} did not convert: {str(error)[:400]}") from None
    return converted, prod(shape), lambda pixels: np.asarray(network(pixels.reshape(-1, *shape)))


def _from_onnx(path: Path) -> tuple[bytes, int, Infer]:
    try:
        model = onnx.load(path, "protobuf")  # Also draws in weights that are kept beside the file.
        dimensions = model.graph.input[0].type.tensor_type.shape.dim
    except (DecodeError, IndexError, onnx.checker.ValidationError):
        raise InvalidModelError(f"{path.name} is neither ONNX nor named .keras or .h5") from None
    network = model.SerializeToString()
    width = prod(dimension.dim_value for dimension in dimensions[1:])
    return network, width, lambda pixels: Network(network)(pixels)
