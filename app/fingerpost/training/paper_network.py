"""The paper's CNN: 233,418 parameters for 256 columns and 74 RPs."""

from math import isqrt
from typing import Any

from fingerpost.errors import FingerpostError
from fingerpost.training.framework import keras


def paper_network(width: int, places: int) -> Any:
    side = isqrt(width)
    if side * side != width or side < 4:
        raise FingerpostError(
            "the paper's image is square, so columns must be a square such as 256 or 1024",
            "columns",
        )
    layers = keras.layers

    def convolution(filters: int) -> Any:
        return layers.Conv2D(filters, 3, padding="same", activation="relu")

    network = keras.Sequential(
        [
            keras.Input((width,)),
            layers.Reshape((side, side, 1)),
            convolution(32),
            convolution(64),
            layers.MaxPooling2D(2),
            convolution(64),
            convolution(64),
            layers.MaxPooling2D(2),
            layers.Flatten(),
            layers.Dense(128, activation="relu"),
            layers.Dropout(0.5),
            layers.Dense(places, activation="softmax"),
        ]
    )
    network.compile(
        optimizer=keras.optimizers.Adam(0.001),
        loss="sparse_categorical_crossentropy",
        metrics=["accuracy"],
    )
    return network
