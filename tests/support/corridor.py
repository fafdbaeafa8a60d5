"""A simulated corridor with an AP above each RP, and a model of it that needs no training."""

import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from fingerpost.site.place import Place
from fingerpost.training.packing import pack

RPS = 4
WIDTH = 16
BSSIDS = [0xA42BB0112200 + number for number in range(RPS)]
MACS = [bssid.to_bytes(6).hex(":") for bssid in BSSIDS]
PLACES = [Place(f"rp{number}", "1", 2.0 * number, 0.0) for number in range(RPS)]
ROOMS = [Place(f"room{number}") for number in range(RPS)]


def readings(rp, wobble=0):
    """What a phone hears at that RP."""
    return [
        {"bssid": mac, "rssi": -45 - 12 * abs(number - rp) - wobble}
        for number, mac in enumerate(MACS)
    ]


def scan(rp, /, **fields):
    return {"readings": readings(rp), **fields}


def survey_csv(scans_each=3):
    rows = [",".join(["rp", "x", "y", "floor", *MACS])]
    for rp, place in enumerate(PLACES):
        for wobble in range(scans_each):
            levels = [reading["rssi"] for reading in readings(rp, wobble)]
            rows.append(",".join(map(str, [place.name, place.x, place.y, place.floor, *levels])))
    return "\n".join(rows) + "\n"


def network(mirrored=False):
    """Answers the RP under the strongest AP or, mirrored, the one as far from the other end."""
    weights = 40 * np.eye(WIDTH, RPS, dtype=np.float32)
    graph = helper.make_graph(
        [
            helper.make_node("MatMul", ["pixels", "weights"], ["scores"]),
            helper.make_node("Softmax", ["scores"], ["probabilities"]),
        ],
        "corridor",
        [helper.make_tensor_value_info("pixels", TensorProto.FLOAT, ["scans", WIDTH])],
        [helper.make_tensor_value_info("probabilities", TensorProto.FLOAT, ["scans", RPS])],
        [numpy_helper.from_array(weights[:, ::-1] if mirrored else weights, "weights")],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)


@cache
def model(mirrored=False, rooms=False):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "corridor.onnx")
        path.write_bytes(network(mirrored).SerializeToString())
        return pack(path, BSSIDS, ROOMS if rooms else PLACES, -105, 60)
