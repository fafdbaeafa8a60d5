import sys
from dataclasses import replace

import numpy as np
import pytest
from onnx import TensorProto, helper, numpy_helper

from fingerpost.positioning import trial
from fingerpost.positioning.inspection import inspect_network
from fingerpost.positioning.model_file import InvalidModelError
from tests.support import corridor


def looping(model):
    model.graph.node[0].op_type = "Loop"


def foreign(model):
    model.graph.node[0].domain = "com.example"


def with_function(model):
    model.functions.add()


def reading_a_file(model):
    model.graph.initializer[0].external_data.add(key="location", value="weights.bin")


def nested(model):
    model.graph.node[0].attribute.append(helper.make_attribute("body", corridor.network().graph))


def fixed_batch(model):
    model.graph.input[0].type.tensor_type.shape.dim[0].dim_value = 1


def too_wide(model):
    model.graph.input[0].type.tensor_type.shape.dim[1].dim_value = 99


def doubles(model):
    model.graph.input[0].type.tensor_type.elem_type = TensorProto.DOUBLE


def without_softmax(model):
    model.graph.node[1].op_type = "Relu"


def broken(model):
    model.graph.node[1].input[0] = "nothing"


def swapped(model):
    model.CopyFrom(corridor.network(mirrored=True))


def greedy(model):
    """Blows each scan up to 400 MB before it answers."""
    sizes = {"size": [1, 25_000_000, 1], "middle": [1]}
    model.graph.initializer.extend(
        numpy_helper.from_array(np.array(v), k) for k, v in sizes.items()
    )
    del model.graph.node[1]
    model.graph.node.extend(
        [
            helper.make_node("Unsqueeze", ["scores", "middle"], ["thin"]),
            helper.make_node("Expand", ["thin", "size"], ["fat"]),
            helper.make_node("ReduceMax", ["fat"], ["again"], axes=[1], keepdims=0),
            helper.make_node("Softmax", ["again"], ["probabilities"]),
        ]
    )


def sized_by_the_scan(model):
    """Out of order, as the runtime allows."""
    model.graph.node.extend(
        [
            helper.make_node("Expand", ["scores", "size"], ["fat"]),
            helper.make_node("Cast", ["scores"], ["size"], to=TensorProto.INT64),
        ]
    )


def spoilt(spoil):
    network = corridor.network()
    spoil(network)
    return network.SerializeToString()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (looping, "'Loop' is not allowed"),
        (foreign, "custom domain"),
        (with_function, "functions"),
        (reading_a_file, "external data"),
        (nested, "nested graph"),
        (fixed_batch, "batch"),
        (too_wide, "99 values"),
        (doubles, "float32"),
        (sized_by_the_scan, "Expand depends on the scan"),
    ],
)
def test_a_graph_is_refused_unrun(spoil, cause):
    with pytest.raises(InvalidModelError, match=cause):
        inspect_network(spoilt(spoil), corridor.WIDTH)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (looping, "not allowed"),
        (without_softmax, "sum to 1"),
        (broken, "does not run"),
        (swapped, "self-check"),
        *[(greedy, "allocate|memory|bad_alloc")] * (sys.platform == "linux"),
    ],
)
def test_a_network_is_refused_on_trial(spoil, cause):
    with pytest.raises(InvalidModelError, match=cause):
        trial.validate(replace(corridor.model(), network=spoilt(spoil)).to_bytes())


def test_a_trial_has_a_time_limit(monkeypatch):
    data = corridor.model().to_bytes()
    monkeypatch.setattr(trial, "MAX_SECONDS", 0.001)
    with pytest.raises(InvalidModelError, match="did not answer"):
        trial.validate(data)


def test_a_slow_model_is_refused(monkeypatch):
    monkeypatch.setattr(trial, "MAX_SECONDS_PER_SCAN", -1)
    with pytest.raises(InvalidModelError, match="ms a scan"):
        trial._try(corridor.model())
