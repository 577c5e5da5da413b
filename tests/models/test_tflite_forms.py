"""Each form is read, and LiteRT's result for the same file must lie in the graph's intervals."""

import numpy as np
import pytest

from refkit.formats.reading import Inputs, ModelError, read_model
from refkit.graph import accept_graph
from refkit.judging.judge import judge
from refkit.suite.model_data import ModelData
from tests.models.tflite_files import model_table, operator, packed, tensor

RELU, RELU6, TANH = 1, 3, 4
RANDOM = np.random.RandomState(0)


def floats(*shape, dtype="float32"):
    return RANDOM.standard_normal(shape).astype(dtype)


def integers(values):
    return np.array(values, "int32")


def unary(kind, table=None, shape=(-1, 1, 3, 1), **options):
    return [tensor("x", shape), tensor("y", [])], [operator(kind, "x", "y", table, **options)]


def with_constants(kind, *constants, table=None, **options):
    names = [f"c{index}" for index in range(len(constants))]
    tensors = [tensor("x", (-1, 5, 6, 3)), *map(tensor, names, constants), tensor("y", [])]
    return tensors, [operator(kind, " ".join(["x", *names]), "y", table, **options)]


def lstm(steps=4):
    """As from Keras, whose converter always clips the cell at 10."""
    shapes = [(5, 2)] * 4 + [(5, 5)] * 4 + [(5,)] * 4
    gates = [tensor(f"w{index}", floats(*shape)) for index, shape in enumerate(shapes)]
    states = [tensor(name, (3, 5), isVariable=True) for name in "hc"]
    inputs = "x w0 w1 w2 w3 w4 w5 w6 w7 - - - w8 w9 w10 w11 - - h c"
    options = {"fusedActivationFunction": TANH, "cellClip": 10}
    step = operator(
        "UNIDIRECTIONAL_SEQUENCE_LSTM", inputs, "y", "UnidirectionalSequenceLSTM", **options
    )
    return [tensor("x", (-1, steps, 2)), *gates, *states, tensor("y", [])], [step]


PADDING = integers([[0, 0], [1, 2], [2, 0], [0, 0]])
STRIDES = {"strideH": 2, "strideW": 3}
FORMS = {
    "hard swish": (unary("HARD_SWISH"), "Activation"),
    "relu 0 to 1": (unary("RELU_0_TO_1"), "Activation"),
    "squeeze all": (unary("SQUEEZE", "Squeeze"), "Reshape"),
    "squeeze one": (unary("SQUEEZE", "Squeeze", squeezeDims=[-1]), "Reshape"),
    "shape in the options": (unary("RESHAPE", "Reshape", newShape=[3, -1]), "Reshape"),
    "expand dims": (with_constants("EXPAND_DIMS", integers(-2)), "Reshape"),
    "negative permutation": (with_constants("TRANSPOSE", integers([0, -1, 1, 2])), "Transpose"),
    "padv2": (with_constants("PADV2", PADDING, np.array([-2.5], "float32")), "Pad"),
    "int64 padding": (with_constants("PAD", PADDING.astype("int64")), "Pad"),
    "mirror pad": (with_constants("MIRROR_PAD", PADDING, table="MirrorPad", mode=1), "Pad"),
    "repeated axes": (with_constants("MEAN", integers([1, -3, 2]), table="Reducer"), "Mean"),
    "same pooling": (
        unary("AVERAGE_POOL_2D", "Pool2D", (-1, 7, 8, 2), filterHeight=4, filterWidth=3, **STRIDES),
        "Pooling2d",
    ),
    "same dilated convolution": (
        with_constants(
            "CONV_2D",
            floats(4, 2, 3, 3),
            floats(4),
            table="Conv2D",
            dilationHFactor=3,
            fusedActivationFunction=RELU6,
            **STRIDES,
        ),
        "Convolution2d",
    ),
    "flattening, without a bias": (
        (
            [tensor("x", (-1, 2, 3)), tensor("w", floats(4, 6)), tensor("y", [])],
            [operator("FULLY_CONNECTED", "x w -", "y", "FullyConnected")],
        ),
        "Reshape FullyConnected",
    ),
    "hybrid with an activation": (
        (
            [
                tensor("x", (-1, 2, 8)),
                tensor("w", RANDOM.randint(-127, 128, (4, 8), "int8"), scale=0.01),
                tensor("y", []),
            ],
            [
                operator(
                    "FULLY_CONNECTED",
                    "x w -",
                    "y",
                    "FullyConnected",
                    keepNumDims=True,
                    fusedActivationFunction=RELU,
                )
            ],
        ),
        "Reshape FullyConnectedHybrid Activation Reshape",
    ),
    "hybrid weights that are labelled uint8": (
        (
            [
                tensor("x", (-1, 8)),
                tensor("w", RANDOM.randint(-127, 128, (4, 8), "int8").view("uint8"), scale=0.01),
                tensor("y", []),
            ],
            [operator("FULLY_CONNECTED", "x w -", "y", "FullyConnected")],
        ),
        "FullyConnectedHybrid",
    ),
    "float16 weights": (
        (
            [
                tensor("x", (-1, 6)),
                tensor("half", floats(4, 6, dtype="float16")),
                tensor("w", (4, 6)),
                tensor("y", []),
            ],
            [
                operator("DEQUANTIZE", "half", "w"),
                operator("FULLY_CONNECTED", "x w -", "y", "FullyConnected"),
            ],
        ),
        "FullyConnected",
    ),
    "uint8 throughout": (
        (
            [
                tensor("x", (-1, 6), dtype="uint8", scale=0.02, zero_point=120),
                tensor("w", RANDOM.randint(0, 256, (4, 6), "uint8"), scale=0.01, zero_point=131),
                tensor("b", integers([900, -4000, 0, 77]), scale=0.0002),
                tensor("y", [], dtype="uint8", scale=0.05, zero_point=99),
            ],
            [operator("FULLY_CONNECTED", "x w b", "y", "FullyConnected")],
        ),
        "FullyConnected",
    ),
    "a slice with every mask": (
        with_constants(
            "STRIDED_SLICE",
            *map(integers, ([1, 0, 0, -2, 9], [0, 0, 0, 0, 0], [1, 1, 1, 1, -2])),
            table="StridedSlice",
            ellipsisMask=4,
            newAxisMask=2,
            shrinkAxisMask=8,
            endMask=17,
        ),
        "StridedSlice Reshape",
    ),
    "a slice to the end": (
        with_constants("SLICE", integers([1, 0, 2, 1]), integers([-1, 2, -1, 1])),
        "StridedSlice",
    ),
    "two axes reversed": (with_constants("REVERSE_V2", integers([1, 2])), "StridedSlice"),
    "a gather by batch": (
        with_constants(
            "GATHER", integers([[4, 0], [1, 1], [2, 3]]), table="Gather", axis=1, batchDims=1
        ),
        "GatherNd",
    ),
    "a part of open size": (
        (
            [
                tensor("x", (-1, 7)),
                *map(tensor, ("sizes", "axis"), map(integers, ([2, -1], -1))),
                *(tensor(name, []) for name in "ay"),
            ],
            [operator("SPLIT_V", "x sizes axis", "a y", "SplitV", numSplits=2)],
        ),
        "Split",
    ),
    "unpacked, and packed in another order": (
        (
            [tensor("x", (-1, 2, 4)), *(tensor(name, []) for name in "aby")],
            [
                operator("UNPACK", "x", "a b", "Unpack", num=2, axis=-2),
                operator("PACK", "b a", "y", "Pack", valuesCount=2, axis=-1),
            ],
        ),
        "Split Reshape Reshape Reshape Reshape Concat",
    ),
    "rows chosen by a vector": (
        (
            [
                tensor("x", (-1, 3)),
                tensor("rows", np.array([True, False, False])),
                tensor("other", floats(3, 3)),
                tensor("y", []),
            ],
            [operator("SELECT", "rows x other", "y")],
        ),
        "Select",
    ),
    "a scatter into zeros": (
        (
            [
                tensor("x", (-1, 2)),
                *map(tensor, ("rows", "shape"), map(integers, ([[4], [0], [4]], [5, 2]))),
                tensor("y", []),
            ],
            [operator("SCATTER_ND", "rows x shape", "y")],
        ),
        "ScatterNd",
    ),
    "an LSTM with the batch first": (lstm(), "Transpose Lstm Transpose"),
    "a computed shape": (
        (
            [
                tensor("x", (-1, 2, 3)),
                *map(tensor, ("zero", "one", "six"), map(integers, ([0], [1], 6))),
                *(tensor(name, [], dtype="int32") for name in ("lengths", "batch", "shape")),
                tensor("y", []),
            ],
            [
                operator("SHAPE", "x", "lengths", "Shape", outType=2),
                operator(
                    "STRIDED_SLICE",
                    "lengths zero one one",
                    "batch",
                    "StridedSlice",
                    shrinkAxisMask=1,
                ),
                operator("PACK", "batch six", "shape", "Pack", valuesCount=2),
                operator("RESHAPE", "x shape", "y"),
            ],
        ),
        "Reshape",
    ),
}


@pytest.fixture
def read(tmp_path):
    def read(content, **inputs):
        (tmp_path / "model.tflite").write_bytes(content)
        return read_model(tmp_path / "model.tflite", Inputs(**inputs))

    return read


@pytest.fixture
def check(read, run_tflite):
    def check(content, ops):
        model = read(content, batch=3)
        assert [node.op for node in model.graph.op_nodes] == ops.split()
        inputs = ModelData(model, 0).inputs()
        outputs, _ = run_tflite(content, inputs)
        assert model.graph.tensors[model.graph.outputs[0]].shape == outputs[0].shape
        assert judge(accept_graph(model.graph, inputs), outputs) is None

    return check


@pytest.mark.parametrize("form", FORMS)
def test_a_form_means_what_it_means_to_litert(form, schema, check):
    subgraph, ops = FORMS[form]
    check(packed(model_table(schema, subgraph)), ops)


def test_buffers_may_follow_the_flatbuffer(schema, check, read):
    model = model_table(schema, with_constants("ADD", floats(6, 3), table="Add"))
    data = model.buffers[1].data.tobytes()
    model.buffers[1] = schema.BufferT(offset=4096, size=len(data))
    content = packed(model).ljust(4096, b"\0") + data
    check(content, "ElementwiseBinary")
    with pytest.raises(ModelError, match="truncated"):
        read(content[:-1], batch=3)


def test_sparse_weights_are_expanded(schema, check):
    def indices(values):
        return schema.SparseIndexVector.Int32Vector, schema.Int32VectorT(values)

    # Blocks of 1 x 2, at three places of a 3 x 4 matrix.
    rows, block = (schema.DimensionMetadataT(denseSize=size) for size in (3, 2))
    columns = schema.DimensionMetadataT(1, 0, *indices([0, 1, 1, 3]), *indices([1, 0, 1]))
    sparsity = schema.SparsityParametersT([0, 1, 2], [1], [rows, columns, block])
    stored = tensor("stored", floats(6), shape=[3, 4], shapeSignature=None, sparsity=sparsity)
    tensors = [tensor("x", (-1, 3, 4)), stored, tensor("dense", (3, 4)), tensor("y", [])]
    operators = [operator("DENSIFY", "stored", "dense"), operator("ADD", "x dense", "y", "Add")]
    check(packed(model_table(schema, (tensors, operators))), "ElementwiseBinary")


@pytest.mark.parametrize(
    ("middle", "kind", "reason"),
    [
        (operator("ZEROS_LIKE", "a", "b"), "ZEROS_LIKE", "no such op"),
        (operator("Mine", "a", "b"), "CUSTOM Mine", "no such op"),
        (operator("ATAN2", "a a", "b"), "ATAN2", "one number"),
        (operator("ADD", "a a", "b", "Add", fusedActivationFunction=TANH), "ADD", "fuses no TANH"),
    ],
)
def test_layers_around_a_lacking_operator_are_read(middle, kind, reason, schema, read):
    tensors = [tensor(name, (-1, 5)) for name in "xaby"]
    operators = [operator("RELU", "x", "a"), middle, operator("TANH", "b", "y")]
    model = read(packed(model_table(schema, (tensors, operators))), batch=4)
    assert [(each.name, each.type) for each in model.lacking] == [("b", kind)]
    assert reason in model.lacking[0].lack
    assert model.layers == ["a", "y"]
    assert model.graph.tensors["y"].shape == (4, 5)


def test_an_lstm_whose_cell_may_reach_its_limit_is_left_out(schema, read):
    model = read(packed(model_table(schema, lstm(steps=11))), batch=3)
    assert [each.lack for each in model.lacking] == ["refkit's Lstm does not clip its cell"]


def with_composite(schema, name, body, **attributes):
    from flatbuffers import flexbuffers

    model = model_table(schema, unary("STABLEHLO_COMPOSITE", shape=(3, 4)), body)
    for step in (each.operators[0] for each in model.subgraphs):
        if model.operatorCodes[step.opcodeIndex].customCode == "STABLEHLO_COMPOSITE":
            step.builtinOptions2Type = schema.BuiltinOptions2.StableHLOCompositeOptions
            stored = list(flexbuffers.Dumps(attributes))
            step.builtinOptions2 = schema.StableHLOCompositeOptionsT(name, 1, stored)
    return packed(model)


@pytest.mark.parametrize(
    ("name", "attributes"), [("mine.squash", {}), ("odml.rms_norm", {"epsilon": 0.1, "mode": 2})]
)
def test_an_unknown_composite_is_read_as_its_decomposition(name, attributes, schema, check):
    check(with_composite(schema, name, unary("TANH", shape=(3, 4)), **attributes), "Activation")


def test_a_composite_that_holds_itself_is_left_out(schema, read):
    model = read(with_composite(schema, "mine.loop", unary("STABLEHLO_COMPOSITE", shape=(3, 4))))
    assert [each.type for each in model.lacking] == ["STABLEHLO_COMPOSITE"]


def test_every_subgraph_is_read(schema, read):
    model = read(packed(model_table(schema, unary("RELU"), unary("TANH"))))
    assert [model.graph.producers[name].layer.variant for name in model.layers] == ["relu", "tanh"]
    assert (model.graph.inputs, model.graph.outputs) == (("x",), ("y",))


def test_a_cut_anywhere_is_an_error_or_loses_only_padding(schema, read):
    content = packed(model_table(schema, FORMS["uint8 throughout"][0]))
    whole = read(content).graph
    for length in range(len(content)):
        try:
            graph = read(content[:length]).graph
        except ModelError:
            continue
        assert [(n.name, n.layer) for n in graph.nodes] == [(n.name, n.layer) for n in whole.nodes]
        assert len(content) - length < 24
