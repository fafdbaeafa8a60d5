"""Reading an untrusted ONNX graph, without running it, for what the server will not run."""

from math import prod

import onnx
from google.protobuf.message import DecodeError

from fingerpost.positioning.model_file import NETWORK, InvalidModelError

MAX_NODES = 2000

# Plain arithmetic only: nothing that loops, branches, draws random numbers or handles text.
_OPERATOR_NAMES = """
    Abs Add And ArgMax AveragePool BatchNormalization Cast Clip Concat Constant ConstantOfShape
    Conv Div Dropout Elu Equal Erf Exp Expand Flatten Gather GatherElements Gelu Gemm
    GlobalAveragePool GlobalMaxPool Greater GreaterOrEqual HardSigmoid HardSwish Identity
    LayerNormalization LeakyRelu Less LessOrEqual Log LogSoftmax MatMul Max MaxPool Mean Min Mul
    Neg Not Or PRelu Pad Pow Reciprocal ReduceL2 ReduceLogSumExp ReduceMax ReduceMean ReduceMin
    ReduceProd ReduceSum ReduceSumSquare Relu Reshape Selu Shape Sigmoid Sign Slice Softmax
    Softplus Split Sqrt Squeeze Sub Sum Tanh TopK Transpose Unsqueeze Where
"""
OPERATORS = frozenset(_OPERATOR_NAMES.split())
# After their first input, these take sizes, axes or indices.
_SHAPING = frozenset(
    "Expand Gather GatherElements Pad Reshape Slice Split Squeeze TopK Unsqueeze".split()  # noqa: SIM905
) | {name for name in OPERATORS if name.startswith("Reduce")}


def inspect_network(network: bytes, width: int) -> None:
    try:
        model = onnx.load_model_from_string(network)
    except DecodeError:
        raise InvalidModelError(f"{NETWORK} is not an ONNX network") from None
    if model.functions:
        raise InvalidModelError("the network defines functions of its own")
    _inspect_nodes(model.graph)
    _inspect_ends(model.graph, width)
    _inspect_sizes(model.graph)


def _inspect_nodes(graph: onnx.GraphProto) -> None:
    if len(graph.node) > MAX_NODES:
        raise InvalidModelError(
            f"the network has {len(graph.node)} nodes; the limit is {MAX_NODES}"
        )
    tensors, sparse = list(graph.initializer), bool(graph.sparse_initializer)
    for node in graph.node:
        if node.domain not in ("", "ai.onnx"):
            raise InvalidModelError(f"the network uses the custom domain {node.domain[:80]!r}")
        if node.op_type not in OPERATORS:
            raise InvalidModelError(f"the operator {node.op_type[:80]!r} is not allowed")
        for attribute in node.attribute:
            if attribute.HasField("g") or attribute.graphs:
                raise InvalidModelError("the network holds a nested graph")
            tensors += [attribute.t, *attribute.tensors]
            sparse |= attribute.HasField("sparse_tensor") or bool(attribute.sparse_tensors)
    if sparse:
        raise InvalidModelError("the network holds sparse tensors")
    if any(t.external_data or t.data_location == onnx.TensorProto.EXTERNAL for t in tensors):
        raise InvalidModelError("the network refers to external data; weights must be inside it")


def _inspect_sizes(graph: onnx.GraphProto) -> None:
    """A trial on some scans speaks for all only if no size depends on what a scan holds."""
    from_pixels = {value.name for value in graph.input} - {t.name for t in graph.initializer}
    readers = [node for node in graph.node if node.op_type != "Shape"]
    while found := {
        name for node in readers if not from_pixels.isdisjoint(node.input) for name in node.output
    } - {"", *from_pixels}:
        from_pixels |= found
    for node in graph.node:
        sizes = node.input[1:] if node.op_type in _SHAPING else []
        if not from_pixels.isdisjoint(node.input if node.op_type == "ConstantOfShape" else sizes):
            raise InvalidModelError(f"a size or index given to {node.op_type} depends on the scan")


def _inspect_ends(graph: onnx.GraphProto, width: int) -> None:
    weights = {tensor.name for tensor in graph.initializer}
    inputs = [value for value in graph.input if value.name not in weights]
    if len(inputs) != 1 or len(graph.output) != 1:
        raise InvalidModelError(
            f"the network needs one input and one output, not {len(inputs)} and {len(graph.output)}"
        )
    pixels = inputs[0].type.tensor_type
    if {pixels.elem_type, graph.output[0].type.tensor_type.elem_type} != {onnx.TensorProto.FLOAT}:
        raise InvalidModelError("the network's input and output must be float32")
    sizes = [dimension.dim_value for dimension in pixels.shape.dim]
    if len(sizes) < 2 or sizes[0] > 0:
        raise InvalidModelError("the input's first dimension must be a batch of any size")
    if prod(sizes[1:]) != width:
        raise InvalidModelError(
            f"the network takes {prod(sizes[1:])} values per scan, but the width is {width}"
        )
