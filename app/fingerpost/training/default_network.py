"""The default recipe's CNN: small enough to train in seconds and to answer in microseconds."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fingerpost.training.framework import keras, tf
from fingerpost.training.picture import image_side

_FILTERS = 16
_HIDDEN = 256
_LEARNING_RATE, _WEIGHT_DECAY, _WARM_UP_SHARE = 0.006, 0.1, 0.05

# Learns from pixels and target probabilities, and returns the loss and the accuracy.
Step = Callable[[NDArray[np.float32], NDArray[np.float32]], Any]


def default_network(width: int, anchors: int) -> Any:
    """A strided convolution where the paper pools, because pooling forgets which AP was which."""
    layers, side = keras.layers, image_side(width)

    def image(pixels: Any) -> Any:
        """The levels, and their shape whatever the phone's gain and the number of APs."""
        pixels = tf.pad(pixels, [[0, 0], [0, side * side - width]])
        channels = [1.5 * pixels, 4 * tf.math.l2_normalize(tf.square(pixels), axis=1)]
        return tf.reshape(tf.stack(channels, axis=2), (-1, side, side, 2))

    return keras.Sequential(
        [
            keras.Input((width,)),
            layers.Lambda(image, output_shape=(side, side, 2)),
            # With no bias, the dark parts of the image stay dark.
            layers.Conv2D(_FILTERS, 4, 2, "same", activation="relu", use_bias=False),
            layers.Flatten(),
            layers.Dense(
                _HIDDEN, "silu", kernel_initializer=keras.initializers.RandomNormal(0, 0.03)
            ),
            layers.Dense(_HIDDEN, "silu"),
            layers.Dense(anchors, "softmax"),
        ]
    )


def training_step(network: Any, steps: int) -> Step:
    """One step of a run of `steps`, whose learning rate warms up and then falls to nothing."""
    warm_up = int(_WARM_UP_SHARE * steps) + 1
    rate = keras.optimizers.schedules.CosineDecay(
        0.0, max(steps - warm_up, 1), warmup_target=_LEARNING_RATE, warmup_steps=warm_up
    )
    optimizer = keras.optimizers.AdamW(rate, _WEIGHT_DECAY, beta_2=0.99)
    optimizer.build(network.trainable_variables)

    def step(pixels: Any, targets: Any) -> Any:
        with tf.GradientTape() as tape:
            answers = network(pixels, training=True)
            loss = tf.reduce_mean(keras.losses.categorical_crossentropy(targets, answers))
        optimizer.apply(tape.gradient(loss, network.trainable_variables))
        return tf.stack(
            [loss, tf.reduce_mean(keras.metrics.categorical_accuracy(targets, answers))]
        )

    compiled: Step = tf.function(step, autograph=False)
    return compiled
