"""The form of the models that the TFLite writer makes. Runtimes check what they compute."""

import numpy as np
import pytest

from refkit.core.errors import Unsupported
from refkit.core.tensor import TensorInfo
from refkit.graph import GraphBuilder
from tests.runtimes.smoke import require

IMAGE = TensorInfo((1, 6, 6, 2), "float32")
FILTER = TensorInfo((4, 3, 3, 2), "float32", constant=True)
CODES = IMAGE.replace(dtype="int8", scale=0.5, zero_point=3)
INT8_FILTER = FILTER.replace(dtype="int8", scale=(0.25,) * 4, axis=0)
OUTPUT_CODES = CODES.replace(shape=(1, 4, 4, 4))


@pytest.fixture(autouse=True)
def schema():
    require("litert")


class Written:
    def __init__(self, graph):
        from ai_edge_litert import schema_py_generated as schema

        from refkit.formats.tflite import write_tflite

        self.bytes = write_tflite(graph)
        self.model = schema.ModelT.InitFromPackedBuf(self.bytes)
        self.subgraph = self.model.subgraphs[0]
        names = {code: name for name, code in vars(schema.BuiltinOperator).items()}
        codes = [code.builtinCode for code in self.model.operatorCodes]
        self.operators = [names[codes[step.opcodeIndex]] for step in self.subgraph.operators]
        self.options = self.subgraph.operators[-1].builtinOptions


def write(op, inputs, output=None, fill=1, **attrs):
    builder = GraphBuilder()
    names = [
        builder.constant(f"x{i}", info, np.full(info.shape, fill, info.dtype))
        if info.constant
        else builder.input(f"x{i}", info)
        for i, info in enumerate(inputs)
    ]
    return Written(builder.build([builder.layer("y", op, names, output and [output], attrs)]))


@pytest.mark.parametrize(
    ("attrs", "operators", "same"),
    [
        ({}, ["CONV_2D"], False),
        ({"padding": (1, 1, 1, 1)}, ["CONV_2D"], True),
        ({"padding": (0, 1, 0, 1), "stride": (2, 2)}, ["CONV_2D"], True),
        ({"padding": (1, 0, 1, 0), "stride": (2, 2)}, ["PAD", "CONV_2D"], False),
    ],
)
def test_padding_is_same_only_where_the_windows_agree(attrs, operators, same):
    written = write("Convolution2d", [IMAGE, FILTER], **attrs)
    assert (written.operators, written.options.padding == 0) == (operators, same)


def test_a_clamp_is_fused_if_it_has_a_name():
    fused = write("Convolution2d", [IMAGE, FILTER], clamp=(0, 6))
    assert (fused.operators, fused.options.fusedActivationFunction) == (["CONV_2D"], 3)
    other = write("Convolution2d", [IMAGE, FILTER], clamp=(0, 5))
    assert other.operators == ["CONV_2D", "MAXIMUM", "MINIMUM"]


def test_a_quantized_convolution_stays_in_integers_and_gains_a_bias():
    written = write("Convolution2d", [CODES, INT8_FILTER], OUTPUT_CODES)
    assert written.operators == ["CONV_2D"]
    bias = written.subgraph.tensors[written.subgraph.operators[0].inputs[2]]
    assert bias.quantization.scale.tolist() == [0.125] * 4


def test_int8_weights_use_the_dynamic_range_kernel_only_if_it_takes_them():
    assert write("Convolution2d", [IMAGE, INT8_FILTER]).operators == ["CONV_2D"]
    asymmetric = INT8_FILTER.replace(zero_point=1)
    assert write("Convolution2d", [IMAGE, asymmetric]).operators == ["DEQUANTIZE", "CONV_2D"]


def test_nchw_transposes_the_image_and_stores_the_weights_transposed():
    inputs = [IMAGE.replace(shape=(1, 2, 6, 6)), FILTER.replace(shape=(4, 2, 3, 3))]
    written = write("Convolution2d", inputs, layout="nchw")
    assert written.operators == ["TRANSPOSE", "CONV_2D", "TRANSPOSE"]


WIDE_CODES = TensorInfo((1, 600), "int16", 0.5)
DENSE = TensorInfo((2, 600), "int8", 0.25, constant=True)
DEPTHWISE = FILTER.replace(shape=(1, 2, 2, 2))


@pytest.mark.parametrize(
    ("op", "inputs", "output", "attrs", "version"),
    [
        ("Convolution2d", [IMAGE, FILTER], None, {}, 1),
        ("Convolution2d", [CODES, INT8_FILTER], OUTPUT_CODES, {}, 3),
        ("Convolution2d", [IMAGE, INT8_FILTER], None, {}, 5),
        ("DepthwiseConvolution2d", [IMAGE, DEPTHWISE], None, {}, 1),
        ("DepthwiseConvolution2d", [IMAGE, DEPTHWISE], None, {"dilation": (1, 2)}, 2),
        ("FullyConnected", [WIDE_CODES, DENSE], WIDE_CODES.replace(shape=(1, 2)), {}, 11),
        ("Pooling2d", [CODES], None, {"function": "max", "window": (2, 2)}, 2),
    ],
)
def test_an_operator_has_the_version_that_the_converter_gives_it(
    op, inputs, output, attrs, version
):
    (code,) = write(op, inputs, output, **attrs).model.operatorCodes
    assert code.version == version


def test_every_operator_has_versions():
    from refkit.formats.tflite.operators import OPERATORS
    from refkit.formats.tflite.versions import VERSIONS

    assert VERSIONS.keys() == OPERATORS.keys()


@pytest.mark.parametrize(("weight", "sums"), [(1, "INT32"), (127, "INT64")])
def test_an_int16_product_names_a_type_that_holds_its_sums(weight, sums):
    from ai_edge_litert.schema_py_generated import TensorType

    inputs = [WIDE_CODES, DENSE, TensorInfo((2,), "int32", 0.125, constant=True)]
    written = write("FullyConnected", inputs, WIDE_CODES.replace(shape=(1, 2)), fill=weight)
    bias = written.subgraph.tensors[written.subgraph.operators[0].inputs[2]]
    assert written.options.quantizedBiasType == bias.type == getattr(TensorType, sums)


@pytest.mark.parametrize(
    ("attrs", "operators", "same"),
    [
        ({}, ["TRANSPOSE_CONV"], False),
        ({"output_padding": (1, 1)}, ["TRANSPOSE_CONV"], False),
        ({"padding": (0, 1, 0, 1)}, ["TRANSPOSE_CONV"], True),
        ({"padding": (1, 0, 1, 0)}, ["TRANSPOSE_CONV", "SLICE"], False),
    ],
)
def test_a_transposed_convolution_is_cut_only_if_no_padding_fits(attrs, operators, same):
    written = write("TransposeConvolution2d", [IMAGE, FILTER], stride=(2, 2), **attrs)
    padding = written.subgraph.operators[0].builtinOptions.padding
    assert (written.operators, padding == 0) == (operators, same)


ROWS = TensorInfo((3, 64), "float32")
BLOCKS = TensorInfo((5, 64), "int4", 0.25, axis=1, block_size=32, constant=True)
PLACES = TensorInfo((3, 1), "int32", constant=True)


@pytest.mark.parametrize(
    ("weights", "code"), [(BLOCKS, -3), (BLOCKS.replace(dtype="uint4", zero_point=8), 5)]
)
def test_weights_in_blocks_go_to_the_blockwise_kernel(weights, code):
    from ai_edge_litert.schema_py_generated import TensorType

    written = write("FullyConnected", [ROWS, weights], fill=code)
    assert written.operators == ["FULLY_CONNECTED"]
    codes = written.subgraph.tensors[written.subgraph.operators[0].inputs[1]]
    scales = written.subgraph.tensors[codes.quantization.details.scales]
    assert (codes.type, scales.type) == (TensorType.INT4, TensorType.FLOAT16)
    assert written.model.buffers[codes.buffer].data.tolist() == [0xDD] * 160


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "operators"),
    [
        ("Gather", [ROWS, PLACES], {}, "GATHER"),
        ("Gather", [ROWS, PLACES.replace(constant=False)], {}, "ADD LESS SELECT_V2 GATHER"),
        ("Gather", [BLOCKS, PLACES.replace(shape=(3,))], {}, "EMBEDDING_LOOKUP"),
        ("GatherElements", [ROWS, PLACES], {"axis": 1}, "GATHER"),
        ("ScatterNd", [ROWS, PLACES, ROWS], {}, "STABLEHLO_SCATTER"),
        (
            "ScatterNd",
            [ROWS.replace(constant=True), PLACES, ROWS],
            {"function": "add", "fill": 0},
            "SCATTER_ND",
        ),
        ("RmsNormalization", [ROWS], {}, "STABLEHLO_COMPOSITE"),
        ("L2Normalization", [ROWS], {}, "L2_NORMALIZATION"),
        ("L2Normalization", [ROWS], {"epsilon": 4}, "MUL SUM MAXIMUM SQRT DIV"),
    ],
)
def test_a_layer_is_the_formats_own_operator_where_that_means_the_same(
    op, inputs, attrs, operators
):
    assert write(op, inputs, **attrs).operators == operators.split()


@pytest.mark.parametrize(("offset", "after"), [(0, []), (-1, ["EQUAL", "REDUCE_ALL", "SELECT_V2"])])
def test_attention_is_a_composite_and_zeroes_rows_only_if_some_see_no_key(offset, after):
    from flatbuffers import flexbuffers

    written = write("Attention", [IMAGE] * 3, causal=True, offset=offset, scale=0.3)
    assert written.operators == [*["TRANSPOSE"] * 3, "STABLEHLO_COMPOSITE", "TRANSPOSE", *after]
    options = written.subgraph.operators[3].builtinOptions2
    assert options.name == b"odml.scaled_dot_product_attention"
    scale = flexbuffers.GetRoot(options.compositeAttributes.tobytes()).AsMap
    assert (scale["scale"].AsFloat, scale.ByteWidth) == (np.float32(0.3), 4)


def test_buffers_are_aligned():
    odd = TensorInfo((3,), "int8", 1.0, constant=True)
    written = write("Concat", [odd, odd.replace(shape=(5,))], fill=77, axis=0)
    for length in (3, 5):
        start = written.bytes.index(length.to_bytes(4, "little") + bytes([77] * length)) + 4
        assert start % 16 == 0


def test_each_output_is_a_tensor_of_its_own():
    builder = GraphBuilder()
    x = builder.input("x", IMAGE)
    y = builder.layer("y", "Activation", [x], attrs={"function": "relu"})
    subgraph = Written(builder.build([x, y, y])).subgraph
    assert len({*subgraph.inputs, *subgraph.outputs}) == 4


@pytest.mark.parametrize(
    ("op", "inputs", "output", "attrs", "reason"),
    [
        ("Convolution2d", [CODES, INT8_FILTER], OUTPUT_CODES, {"fill": -128}, "-127, 127"),
        ("FullyConnected", [ROWS, BLOCKS.replace(scale=0.1)], None, {}, "scales are float16"),
        ("FullyConnected", [ROWS, BLOCKS.replace(zero_point=1)], None, {}, "no zero point"),
        (
            "FullyConnected",
            [ROWS, BLOCKS.replace(scale=1, zero_point=0, block_size=48)],
            None,
            {},
            "evenly",
        ),
        ("Dequantize", [BLOCKS], None, {}, "only on weights and embedding tables"),
        ("Cast", [ROWS], ROWS.replace(dtype="float8_e5m2"), {}, "does not saturate"),
        ("Softmax", [CODES], CODES, {}, "scale 1/256 and zero point -128"),
        ("Activation", [CODES.replace(dtype="int16")], None, {"function": "relu"}, "zero point 0"),
        ("Activation", [CODES], None, {"function": "softplus"}, "needs float32"),
        (
            "Pooling2d",
            [CODES],
            CODES.replace(scale=2.0),
            {"function": "average", "window": (1, 1)},
            "keeps its input's scale",
        ),
        (
            "Pooling2d",
            [IMAGE],
            None,
            {"function": "average", "window": (3, 3), "padding": (2, 0, 0, 0)},
            "only if the padding is SAME",
        ),
    ],
)
def test_what_the_format_rules_out_is_declined(op, inputs, output, attrs, reason):
    with pytest.raises(Unsupported, match=reason):
        write(op, inputs, output, **attrs)
