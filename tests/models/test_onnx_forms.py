"""Each form is read, and ONNX Runtime's result for the same file must lie in the intervals."""

import numpy as np
import pytest

from refkit.formats.reading import Inputs, read_model
from refkit.graph import accept_graph, run_graph
from refkit.judging.judge import judge
from refkit.suite.model_data import ModelData

RANDOM = np.random.RandomState(0)


def constant(name, dtype, *shape, low=-1, high=1):
    values = RANDOM.uniform(low, high, shape).ravel()
    words = values.round(3) if dtype == "float" else values.astype(int)
    return f"{dtype}[{','.join(map(str, shape))}] {name} = {{{','.join(map(str, words))}}}"


def form(ops, x, body, *constants, opset=21, y="float"):
    """`ops` are those of the layers, with q before one whose result is quantized."""
    return ops, f"g ({x} x) => ({y} y) <{', '.join(constants)}> {{ {body} }}", opset


IMAGE, CODES = "float[N,2,5,6]", "uint8[N,2,5,6]"
FILTERS = constant("w", "float", 3, 2, 2, 3)
SCALES = "float s = {0.02}, uint8 z = {120}, float t = {0.031}, uint8 u = {90}"
INT8_FILTERS = (
    constant("q", "int8", 3, 2, 2, 3, low=-60, high=60),
    "float[3] ws = {0.01, 0.004, 0.02}, int8[3] wz = {0, 0, 0}, int32[3] b = {900, -2000, 40}",
    "float[3] bs = {0.0002, 0.00008, 0.0004}",
)
FORMS = {
    "computed shape": form(
        "Reshape",
        IMAGE,
        """s = Shape(x)  zero = Constant<value = int64 {0}>()  n = Gather(s, zero)
        axes = Constant<value_ints = [0]>()  first = Unsqueeze(n, axes)
        rest = Constant<value = int64[1] {-1}>()  to = Concat<axis = 0>(first, rest)
        same = Identity(x)  y = Reshape(same, to)""",
    ),
    "nodes out of order": form("Activation Softmax", IMAGE, "y = Softmax(a)  a = Relu(x)"),
    "filled weights": form(
        "FullyConnected",
        IMAGE,
        "w = ConstantOfShape<value = float[1] {0.5}>(k)  y = MatMul(x, w)",
        "int64[2] k = {6, 3}",
    ),
    "old softmax": form("Reshape Softmax Reshape", IMAGE, "y = Softmax<axis = 2>(x)", opset=11),
    "old softmax of a column": form("Softmax", "float[N,7,1,1]", "y = Softmax(x)", opset=9),
    "new softmax": form("Softmax", IMAGE, "y = Softmax<axis = 2>(x)", opset=13),
    "old clip": form("Activation", IMAGE, "y = Clip<min = -0.5>(x)", opset=9),
    "clip above": form("Activation", IMAGE, 'y = Clip(x, "", top)', "float top = {0.25}"),
    "old pad": form("Pad", IMAGE, "y = Pad<pads = [0,0,1,2,0,0,0,3], value = 2.0>(x)", opset=9),
    "upsample": form("Resize", IMAGE, "y = Upsample<scales = [1.0,1.0,2.0,3.0]>(x)", opset=7),
    "old shrinking": form(
        "Resize", IMAGE, "y = Resize(x, k)", "float[4] k = {1, 1, 1, 0.5}", opset=10
    ),
    "channels-last resize": form(
        "Resize",
        IMAGE,
        'y = Resize<mode = "linear", coordinate_transformation_mode = "pytorch_half_pixel">'
        '(x, "", k)',
        "float[4] k = {1, 2, 3, 1}",
    ),
    "same lower": form(
        "Convolution2d", IMAGE, 'y = Conv<auto_pad = "SAME_LOWER", strides = [1,2]>(x, w)', FILTERS
    ),
    "depthwise": form(
        "DepthwiseConvolution2d",
        IMAGE,
        "y = Conv<group = 2, pads = [0,1,2,0]>(x, w)",
        constant("w", "float", 6, 1, 2, 3),
    ),
    "one spatial axis": form(
        "Reshape Convolution2d Reshape Reshape Pooling2d Reshape",
        "float[N,2,9]",
        "a = Conv<pads = [2,1], dilations = [2]>(x, w)  y = MaxPool<kernel_shape = [2]>(a)",
        constant("w", "float", 3, 2, 3),
    ),
    "classifier": form(
        "Pooling2d Reshape FullyConnected",
        IMAGE,
        "a = GlobalAveragePool(x)  f = Flatten(a)  d = Dropout(f)  y = Gemm(d, w, b)",
        constant("w", "float", 2, 4),
        constant("b", "float", 1, 4),
    ),
    "matmul and add": form(
        "FullyConnected ElementwiseBinary",
        IMAGE,
        "a = MatMul(x, w)  y = Add(b, a)",
        constant("w", "float", 6, 4),
        constant("b", "float", 4),
    ),
    "spelled-out hard swish": form(
        "Activation", IMAGE, "g = HardSigmoid<alpha = 0.16666667>(x)  y = Mul(x, g)", opset=13
    ),
    "integer exponent": form("ElementwiseBinary", IMAGE, "y = Pow(x, two)", "int64 two = {2}"),
    "quantize and dequantize": form(
        "qQuantize qConvolution2d Dequantize",
        IMAGE,
        """c = QuantizeLinear(x, s, z)  same = Cast<to = 2>(c)  a = DequantizeLinear(same, s, z)
        w = DequantizeLinear<axis = 0>(q, ws, wz)  bias = DequantizeLinear<axis = 0>(b, bs)
        v = Conv(a, w, bias)  r = Relu(v)  late = Constant<value_float = 0.031>()
        d = QuantizeLinear(r, late, u)  y = DequantizeLinear(d, late, u)""",
        SCALES,
        *INT8_FILTERS,
    ),
    "weights that are quantized in the graph": form(
        "FullyConnected",
        "float[N,4]",
        """q = QuantizeLinear(w, h)  d = DequantizeLinear(q, h)  c = Cast<to = 1>(d)
        t = Transpose(c)  y = MatMul(x, t)""",
        "float[1,4] w = {0.25, 0.75, 1.25, 1.3}, float h = {0.5}",
    ),
    "a result that is read unquantized too": form(
        "Dequantize Activation qQuantize Dequantize ElementwiseBinary",
        CODES,
        """a = DequantizeLinear(x, s, z)  v = Tanh(a)  c = QuantizeLinear(v, t, u)
        d = DequantizeLinear(c, t, u)  y = Sub(v, d)""",
        SCALES,
    ),
    "a quantized fill": form(
        "qPad",
        CODES,
        """a = DequantizeLinear(x, s, z)  f = DequantizeLinear(z, t, u)  v = Pad(a, p, f)
        y = QuantizeLinear(v, s, z)""",
        SCALES,
        "int64[8] p = {0,0,1,0,0,0,0,2}",
        y="uint8",
    ),
    "qlinear": form(
        "qConvolution2d qPooling2d qElementwiseBinary",
        CODES,
        """a = QLinearConv(x, s, z, q, ws, wz, t, u, b)  p = MaxPool<kernel_shape = [2,2]>(a)
        y = com.microsoft.QLinearAdd(p, t, u, u, s, z, t, z)""",
        SCALES,
        *INT8_FILTERS,
        y="uint8",
    ),
    "qgemm": form(
        "qFullyConnected",
        "uint8[N,5]",
        "y = com.microsoft.QGemm<transB = 1>(x, s, z, q, ws, wz, b, t, u)",
        SCALES,
        constant("q", "int8", 3, 5, low=-60, high=60),
        INT8_FILTERS[1],
        y="uint8",
    ),
    "the default axis of an old qlinear softmax": form(
        "qSoftmax",
        CODES,
        "y = com.microsoft.QLinearSoftmax<opset = 11>(x, s, z, step, zero)",
        SCALES,
        "float step = {0.00390625}, uint8 zero = {0}",
        y="uint8",
    ),
    "rounding up that adds no window": form(
        "Pooling2d",
        IMAGE,
        'y = MaxPool<auto_pad = "VALID", ceil_mode = 1, kernel_shape = [3,2], strides = [2,2]>(x)',
    ),
    "codes as integers": form(
        "qQuantize Permute Cast", IMAGE, "c = QuantizeLinear(x, s, z)  y = Cast<to = 1>(c)", SCALES
    ),
    "codes under another scale": form(
        "qQuantize Permute qPermute Dequantize",
        IMAGE,
        "c = QuantizeLinear(x, s, z)  y = DequantizeLinear(c, t, u)",
        SCALES,
    ),
    "a function": (
        "Activation",
        f'g ({IMAGE} x) => (float y) {{ y = local.F(x) }} <domain: "local", opset_import: ["": 21]>'
        " F (a) => (b) { b = Sigmoid(a) }",
        21,
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_form_means_what_it_means_to_onnx_runtime(name, onnx, save_onnx, run_onnx):
    ops, text, opset = FORMS[name]
    path = save_onnx(text, opset)
    model = read_model(path, Inputs(batch=3))
    nodes = model.graph.op_nodes
    assert ["q" * node.layer.outputs[0].quantized + node.op for node in nodes] == ops.split()
    inputs, original = ModelData(model, 0).inputs(), onnx.load(path)
    original.graph.output[0].type.tensor_type.ClearField("shape")
    y = run_onnx(original, inputs)["y"]
    assert run_graph(model.graph, inputs)[0].shape == y.shape
    assert judge(accept_graph(model.graph, inputs), [y]) is None


STATISTICS = "float[2] k = {1, 2}"
POOL = "kernel_shape = [2,2], strides = [2,2]"
# Each is near to one of our ops, but ONNX Runtime, or ONNX's text, gives it other results.
NEAR_MISSES = {
    "statistics that nothing reads": form(
        "no training",
        IMAGE,
        "y, a, b, c, d = BatchNormalization(x, k, k, k, k)",
        STATISTICS,
        opset=9,
    ),
    "old normalization": form(
        "no training", IMAGE, "y = BatchNormalization(x, k, k, k, k)", STATISTICS, opset=6
    ),
    "old dropout": form("no training", IMAGE, "y = Dropout(x)", opset=6),
    "valid and rounded up": form(
        "disagree", IMAGE, f'y = MaxPool<auto_pad = "VALID", ceil_mode = 1, {POOL}>(x)', opset=22
    ),
    "negative padding": form(
        "padding is negative",
        IMAGE,
        'y = AveragePool<auto_pad = "SAME_UPPER", kernel_shape = [1,1], strides = [1,3]>(x)',
    ),
    "misspelled padding": form("no auto_pad", IMAGE, f'y = MaxPool<auto_pad = "SAME", {POOL}>(x)'),
    "a stride too many": form("does not fit", IMAGE, "y = Conv<strides = [2,1,1]>(x, w)", FILTERS),
    "a counted overhang": form(
        "past the padding",
        CODES,
        f"y = com.microsoft.QLinearAveragePool<ceil_mode = 1, count_include_pad = 1, {POOL}>"
        "(x, s, z, s, z)",
        SCALES,
    ),
    "a volume with its channels last": form(
        "channels first",
        "uint8[1,2,3,4,5]",
        "y = com.microsoft.QLinearGlobalAveragePool<channels_last = 1>(x, s, z, s, z)",
        SCALES,
    ),
    "a bias for each row": form(
        "same for every row",
        "uint8[2,2]",
        "y = com.microsoft.QGemm(x, s, z, q, s, z, b, t, u)",
        SCALES,
        "uint8[2,2] q = {1, 2, 3, 4}, int32[2,1] b = {900, -900}",
    ),
    "nearly a tie": form(
        "a runtime's rounding", IMAGE, 'y = Resize(x, "", k)', "float[4] k = {1, 1, 1, 0.7}"
    ),
}


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_near_miss_is_left_out_with_the_reason(name, save_onnx):
    reason, text, opset = NEAR_MISSES[name]
    model = read_model(save_onnx(text, opset))
    assert model.layers == [] and reason in model.lacking[0].lack


@pytest.mark.parametrize("indices", [[1, 5], [[0, 1], [2, 1]]])
@pytest.mark.parametrize("in_node", [False, True])
def test_sparse_weights_are_expanded(indices, in_node, onnx, save_onnx, run_onnx):
    model = onnx.load(save_onnx("g (float[1,3] x) => (float[1,2] y) { y = MatMul(x, w) }"))
    parts = (onnx.numpy_helper.from_array(x, "w") for x in (np.float32([2, 3]), np.int64(indices)))
    weights = onnx.helper.make_sparse_tensor(*parts, [3, 2])
    if in_node:
        model.graph.node.insert(
            0, onnx.helper.make_node("Constant", [], ["w"], sparse_value=weights)
        )
    else:
        model.graph.sparse_initializer.append(weights)
    graph, inputs = read_model(save_onnx(model)).graph, [np.float32([[1, 10, 100]])]
    assert [node.op for node in graph.op_nodes] == ["FullyConnected"]
    assert (
        run_graph(graph, inputs)[0].tolist() == run_onnx(model, inputs)["y"].tolist() == [[0, 302]]
    )


def test_initializers_that_are_listed_as_inputs_are_constants(save_onnx):
    text = "g (float[2] x, float[2] k) => (float[2] y) <float[2] k = {1, 2}> { y = Add(x, k) }"
    graph = read_model(save_onnx(text, 8)).graph
    assert (graph.inputs, list(graph.constants)) == (("x",), ["k"])


def test_an_old_binary_operator_broadcasts_from_its_axis(save_onnx):
    body = "<float[2] k = {1, 2}> { y = Add<broadcast = 1, axis = 1>(x, k) }"
    graph = read_model(save_onnx(f"g (float[1,2,2] x) => (float y) {body}", 6)).graph
    assert run_graph(graph, [np.zeros((1, 2, 2), "float32")])[0].tolist() == [[[1, 1], [2, 2]]]


@pytest.mark.parametrize(
    ("middle", "kind", "shape", "assumed"),
    [
        ("b = Acos(a)", "Acos", (4, 6), False),
        ("b = RandomNormalLike(a)", "RandomNormalLike", (4, 6), False),
        ("b = local.Mine(a)", "local.Mine", (4, 6), True),
    ],
)
def test_layers_around_a_lacking_operator_are_read(middle, kind, shape, assumed, save_onnx):
    text = f"g (float[4,6] x) => (float[?,?] y) {{ a = Relu(x)  {middle}  y = Tanh(b) }}"
    model = read_model(save_onnx(text))
    assert [(each.name, each.type) for each in model.lacking] == [("b", kind)]
    assert model.layers == ["a", "y"]
    assert model.graph.tensors["y"].shape == shape
    assert any("was assumed" in note for note in model.notes) == assumed


def test_the_models_own_record_gives_an_unknown_operators_shape(save_onnx):
    body = "<float[N,3] b> { b = local.Mine(x)  y = Tanh(b) }"
    model = read_model(save_onnx(f"g (float[N,6] x) => (float y) {body}"), Inputs(batch=5))
    assert model.graph.tensors["y"].shape == (5, 3)


def test_layers_are_read_again_after_a_type_that_refkit_lacks(save_onnx):
    body = "a = Cast<to = 11>(x)  b = Relu(a)  c = Cast<to = 1>(b)  y = Tanh(c)"
    model = read_model(save_onnx(f"g (float[4] x) => (float[4] y) {{ {body} }}"))
    assert {each.lack for each in model.lacking} == {"refkit has no float64 tensors"}
    assert (len(model.lacking), model.layers) == (3, ["y"])
