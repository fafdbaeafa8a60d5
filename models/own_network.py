"""Train a Keras network of your own on the table that `fingerpost export paper` writes.

    python own_network.py table.csv rps.csv

Writes own.keras and columns.txt, for `fingerpost models pack`.
"""

import csv
import sys
from pathlib import Path

import keras
import numpy as np


def read_rows(path: str) -> list[list[str]]:
    with Path(path).open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))


(*macs, _), *scans = read_rows(sys.argv[1])
_, *rps = read_rows(sys.argv[2])
output_of = {rp[0]: index for index, rp in enumerate(rps)}

# The table holds |dBm|, with 0 for not heard. These are the pixels that `pack` assumes by default.
magnitudes = np.array([scan[:-1] for scan in scans], dtype=np.float32)
pixels = np.where(magnitudes == 0, 0, np.maximum(105 - magnitudes, 0) / 60)
outputs = np.array([output_of[scan[-1]] for scan in scans])

keras.utils.set_random_seed(0)
network = keras.Sequential(
    [
        keras.Input((len(macs),)),
        keras.layers.Dense(128, activation="relu"),
        keras.layers.Dense(len(rps), activation="softmax"),
    ]
)
network.compile("adam", "sparse_categorical_crossentropy")
network.fit(pixels, outputs, epochs=5, verbose=2)

network.save("own.keras")
Path("columns.txt").write_text("".join(f"{mac}\n" for mac in macs if mac))
