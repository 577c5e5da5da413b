"""A kernel that really does what a `Numerics` field describes fails until it declares that."""

import numpy as np
import pytest
from ml_dtypes import bfloat16

from refkit import Numerics, TensorInfo, make_layer
from refkit.core.floats import format_of
from refkit.judging.judge import judge
from refkit.ops import OutputSpec, compute
from tests.judging import kernels
from tests.judging.samples import accepted, data_for, layer_of, mismatch, sample_layers
from tests.judging.summation import cut, narrowed, running, single, truncated
from tests.judging.winograd import winograd
from tests.ops import naive

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

PRODUCTS = ("BatchMatMul", "FullyConnected", "Convolution2d", "DepthwiseConvolution2d")


def float_layers(*ops):
    layers = (layer for layer in sample_layers() if layer.op in ops or not ops)
    return [layer for layer in layers if layer.inputs[0].is_float and layer.outputs[0].size > 3]


def needs_declaring(layers, characters, kernel, seed=0, **declared):
    """Check that every run passes when declared. Gives the ops that fail when it is not."""
    failed = set()
    for index, layer in enumerate(layers):
        for character in characters:
            arrays = data_for(layer.inputs, character, (index, seed))
            strict, relaxed = accepted(layer, arrays), accepted(layer, arrays, **declared)
            for outputs in kernel(layer, arrays):
                complaint = judge(relaxed, outputs, random=True)
                assert complaint is None, f"{layer}, {character} data: {complaint}"
                if layer.op not in failed and judge(strict, outputs, random=True):
                    failed.add(layer.op)
    return failed


def on_floats(change, arrays):
    return [x if x.dtype.kind in "iub" else change(x).astype(x.dtype) for x in arrays]


def around_correct_kernels(before=np.asarray, after=np.asarray):
    def kernel(layer, arrays):
        results = kernels.correct_outputs(layer, on_floats(before, arrays))
        return [on_floats(after, outputs) for outputs in results[:4]]

    return kernel


def flushed(x):
    x = np.asarray(x)
    return np.where(np.abs(x) < format_of(x.dtype).smallest_normal, x * 0, x)


def summing(rounded, operand=single, product=np.multiply):
    """Sums that round each step with `rounded`, in either direction."""

    def kernel(layer, arrays):
        inputs = [operand(x) for x in map(kernels.read, arrays, layer.inputs)]
        if layer.op in PRODUCTS:
            a, b, bias = kernels.operands(layer, *inputs)
            terms, divisor = product(a, b), 1
        else:
            taps, divisor = naive.window_taps(layer)
            terms, bias = naive.gather(inputs[0], taps), 0
        totals = running(terms, bias, rounded), rounded(running(terms, 0, rounded) + bias)
        results = (kernels.clamped(rounded(total / divisor), layer) for total in totals)
        return [[kernels.write(y, layer.outputs[0])] for y in results]

    return kernel


def sums():
    long = [layer_of("FullyConnected", "float32", [(8, k), (8, k), (8,)]) for k in (100, 1000)]
    long.append(layer_of("Mean", "float32", [(64, 1000)], {"axes": [1]}))
    pools = [layer for layer in float_layers("Pooling2d") if layer.variant == "average"]
    return float_layers(*PRODUCTS, "Mean") + pools + long


ALL_SUMS = {*PRODUCTS, "Mean", "Pooling2d"}


def test_flushing_operands_and_results():
    kernel = around_correct_kernels(flushed, flushed)
    failed = needs_declaring(float_layers(), ["tiny"], kernel, flushes_subnormals=True)
    assert failed >= {"ElementwiseBinary", "Activation", "Comparison", "Cast", "Pooling2d"}


def test_flushing_inside_sums():
    kernel = summing(lambda x: flushed(single(x)), flushed, lambda a, b: flushed(a * b))
    layers = [layer for layer in sums() if layer.outputs[0].dtype == np.float32]
    assert needs_declaring(layers, ["tiny", "wide"], kernel, flushes_subnormals=True)


def test_nan_unspecified():
    for replacement in (0.0, -np.inf):
        kernel = around_correct_kernels(lambda x, r=replacement: np.where(x != x, r, single(x)))
        layers = float_layers()[replacement < 0 :: 2]
        failed = needs_declaring(layers, ["nonfinite"], kernel, nan_unspecified=True)
        # Few draws have a row with a NaN but no infinity, and only such a row shows it.
        rows = float_layers("Softmax")
        for seed in range(4):
            failed |= needs_declaring(rows, ["nonfinite"], kernel, seed, nan_unspecified=True)
        assert failed >= {"ElementwiseBinary", "Activation", "Pooling2d", "Softmax"}


def test_clamped_infinities():
    def clamp(y):
        return np.clip(single(y), -format_of(y.dtype).largest, format_of(y.dtype).largest)

    kernel = around_correct_kernels(after=clamp)
    failed = needs_declaring(float_layers(), ["nonfinite", "huge"], kernel, clamps_infinities=True)
    assert failed >= {"ElementwiseBinary", "Activation", "Pooling2d", "FullyConnected"}


@pytest.mark.parametrize("dtype", [np.float16, bfloat16])
def test_narrow_accumulator(dtype):
    name, narrow = np.dtype(dtype).name, narrowed(dtype)
    characters = ["ordinary", "positive", "cancelling", "whole", "huge", "tiny"]
    kernel = summing(narrow, product=lambda a, b: narrow(a * b))
    assert needs_declaring(sums(), characters, kernel, accumulator=name) == ALL_SUMS
    kernel = summing(narrow, narrow, lambda a, b: narrow(a * b))
    assert needs_declaring(sums(), characters, kernel, accumulator=name, operands=name) == ALL_SUMS


@pytest.mark.parametrize("dtype", [np.float16, bfloat16])
def test_every_step_in_a_narrow_type(dtype):
    def kernel(layer, arrays):
        a, *others = (x.astype(dtype) for x in arrays)
        if layer.op == "Softmax":
            e = np.exp(a - a.max(-1, keepdims=True))
            y = e / running(e, 0, narrowed(dtype)).astype(dtype)[..., None]
        elif layer.op == "Activation":
            y = dtype(1) / (dtype(1) + np.exp(-a))
        else:
            y = (a - others[0]) * (a - others[0])
        return [[single(y)]]

    layers = [
        layer_of("Softmax", "float32", [(20, 50)]),
        layer_of("Activation", "float32", [(999,)], {"function": "sigmoid"}),
        layer_of("ElementwiseBinary", "float32", [(999,)] * 2, {"operation": "squared_difference"}),
    ]
    declared = dict.fromkeys(("accumulator", "operands"), np.dtype(dtype).name)
    assert len(needs_declaring(layers, ["ordinary", "tiny", "wide"], kernel, **declared)) == 3


@pytest.mark.parametrize(
    ("name", "narrow"),
    [
        ("tf32", cut(13)),
        ("tf32", cut(13, rounds=True)),
        ("float16", narrowed(np.float16)),
        ("bfloat16", narrowed(bfloat16)),
        ("bfloat16", cut(16)),
    ],
)
def test_narrow_operands(name, narrow):
    kernel = around_correct_kernels(narrow)
    layers = [layer for layer in float_layers() + sums() if layer.inputs[0].dtype == np.float32]
    failed = needs_declaring(layers, ["positive", "wide", "nonfinite"], kernel, operands=name)
    assert failed >= ALL_SUMS | {"ElementwiseBinary", "Softmax", "Resize"}


def test_a_narrowed_bias_beside_operands_that_fit():
    layer = layer_of("FullyConnected", "float32", [(8, 4), (8, 4), (8,)])
    arrays = data_for(layer.inputs[:2], "whole") + data_for(layer.inputs[2:])
    outputs = compute(layer, on_floats(narrowed(bfloat16), arrays))
    assert mismatch(layer, arrays, outputs)
    assert mismatch(layer, arrays, outputs, True, operands="bfloat16") is None


def test_truncated_sums():
    characters = ["ordinary", "positive", "cancelling", "wide"]
    failed = needs_declaring(sums(), characters, summing(truncated), truncates_sums=True)
    assert failed >= {"FullyConnected", "Mean"}


@pytest.mark.parametrize("tile", [2, 4, 6])
def test_winograd(tile):
    def kernel(layer, arrays):
        return [[winograd(*arrays, tile)]]

    shapes = ([(1, 14, 14, depth), (4, 3, 3, depth)] for depth in (1, 3, 64))
    layers = [layer_of("Convolution2d", "float32", pair) for pair in shapes]
    characters = ["ordinary", "positive", "whole", "wide", "tiny", "huge", "nonfinite"]
    assert needs_declaring(layers, characters, kernel, fast_convolution=True)
    arrays = data_for(layers[1].inputs)
    in_bfloat16 = kernel(layers[1], on_floats(narrowed(bfloat16), arrays))[0]
    assert mismatch(layers[1], arrays, in_bfloat16, fast_convolution=True)


@pytest.mark.parametrize("whole_tensor", [False, True])
@pytest.mark.parametrize("quantize", [kernels.symmetric, kernels.asymmetric])
def test_quantized_activations(quantize, whole_tensor):
    def kernel(layer, arrays):
        x = single(arrays[0])
        codes, scale = quantize(x.ravel() if whole_tensor else x)
        return kernels.correct_outputs(layer, [(codes * scale).reshape(x.shape), *arrays[1:]])[:1]

    layers = [layer for layer in float_layers(*PRODUCTS) if layer.inputs[1].quantized]
    characters = ["ordinary", "positive", "whole", "wide", "tiny", "nonfinite"]
    failed = needs_declaring(layers, characters, kernel, quantizes_activations=True)
    assert failed == {"FullyConnected", "Convolution2d"}


def test_lookup_table():
    source, target = TensorInfo((4096,), "int16", 2.0**-12), OutputSpec("int16", None, 2.0**-15)
    layer = make_layer("Activation", [source], [target], {"function": "tanh"})
    (x,), knots = data_for([source]), np.linspace(-32768, 32768, 513)
    table = np.interp(x, knots, np.tanh(knots / 4096) * 32768)
    outputs = [kernels.saturated(np.rint(table), layer.outputs[0])]
    # Interpolation errs by h²/8·max|tanh″| = 3.08 steps, and rounding by half a step more.
    assert mismatch(layer, [x], outputs, lookup_steps=3.6) is None
    assert mismatch(layer, [x], outputs, lookup_steps=2)
    assert mismatch(layer, [x], outputs)


def layers_with_ties():
    def info(*shape):
        return TensorInfo(shape, "int8", 0.5, 3)

    halved, quartered = [OutputSpec("int8", None, 1.0, -5)], [OutputSpec("int8", None, 0.5, -5)]
    pool = {"function": "average", "window": [2, 2]}
    return [
        make_layer("Quantize", [TensorInfo((99,), "float32")], [OutputSpec("int8", None, 2.0, 1)]),
        make_layer("Quantize", [info(99)], halved),
        make_layer("ElementwiseBinary", [info(99)] * 2, halved, {"operation": "add"}),
        make_layer("ElementwiseBinary", [info(99)] * 2, quartered, {"operation": "mul"}),
        make_layer("FullyConnected", [info(9, 4)] * 2, quartered),
        make_layer("Pooling2d", [info(1, 9, 9, 2)], None, pool),
        make_layer("Concat", [info(99)], halved, {"axis": 0}),
    ]


@pytest.mark.parametrize("layer", layers_with_ties(), ids=str)
@pytest.mark.parametrize("used", kernels.ROUNDINGS)
def test_only_the_tie_rule_in_use_may_be_promised(layer, used):
    arrays = data_for(layer.inputs, "whole")
    if layer.op == "Quantize":
        y = kernels.read(arrays[0], layer.inputs[0])
    else:
        y = next(kernels.in_float32(layer, arrays))
    outputs = [kernels.write(y, layer.outputs[0], used)]
    passing = {
        promise
        for promise in (None, *kernels.ROUNDINGS)
        if mismatch(layer, arrays, outputs, ties=promise) is None
    }
    assert passing == {None, used}


@pytest.mark.parametrize("ties", kernels.ROUNDINGS)
def test_a_kept_tie_promise_never_fails(ties):
    for layer in sample_layers():
        target = layer.outputs[0]
        if layer.op in kernels.FORMULAS and target.quantized and target.size > 3:
            arrays = data_for(layer.inputs, "whole")
            outputs = [kernels.write(next(kernels.in_float32(layer, arrays)), target, ties)]
            assert mismatch(layer, arrays, outputs, ties=ties) is None, layer


@pytest.mark.parametrize(
    "declared", [{"accumulator": "tf32"}, {"ties": "odd"}, {"lookup_steps": -1}], ids=str
)
def test_a_meaningless_declaration_is_refused(declared):
    with pytest.raises(ValueError, match=next(iter(declared))):
        Numerics(**declared)
