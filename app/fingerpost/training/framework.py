"""TensorFlow and Keras, imported without their start-up chatter, and their way out to ONNX."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

__all__ = ["keras", "quiet", "tf", "to_onnx"]

_OPSET = 17


@contextmanager
def quiet() -> Iterator[None]:
    """TensorFlow's C++ writes to standard error before it reads any log setting."""
    original = os.dup(2)
    try:
        with open(os.devnull, "w") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)


os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ["KERAS_BACKEND"] = "tensorflow"
with quiet():
    import keras
    import tensorflow as tf
    import tf2onnx


def to_onnx(network: Any) -> bytes:
    signature = [tf.TensorSpec((None, *network.input_shape[1:]), tf.float32, name="pixels")]
    infer = tf.function(lambda pixels: network(pixels, training=False), input_signature=signature)
    with quiet():
        model, _ = tf2onnx.convert.from_function(infer, signature, opset=_OPSET)
    return bytes(model.SerializeToString())
