"""Low-bit and blocked tensors: kernels as runtimes write them pass, and their mistakes fail."""

import numpy as np
import pytest

from refkit import Numerics, TensorInfo, make_layer
from refkit.backends.reference import ReferenceBackend
from refkit.diagnosis import diagnose
from refkit.judging.judge import judge
from refkit.judging.trial import Trial
from refkit.ops import OutputSpec, compute
from refkit.suite import load_suite
from tests.judging.samples import CHARACTERS, accepted, data_for, mismatch, seeded
from tests.judging.summation import ORDERS, cut, narrowed, running, single

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

BLOCK = 32
KINDS = ("int4", "uint4", "uint4 offset", "int8", "float4_e2m1fn", "float8_e4m3fn", "float8_e5m2")
every_kind = pytest.mark.parametrize("kind", KINDS)


def weights(kind, shape, positive=False, gain=1.0):
    """A blocked tensor and its codes, with none that is not finite."""
    rng, dtype, blocks = seeded(kind, shape), kind.split()[0], (shape[0], -(-shape[1] // BLOCK))
    element = TensorInfo((), dtype).element
    scale = gain * 2 ** rng.uniform(-3, 2, blocks) / element.highest
    fields = {"scale": 2 ** np.rint(np.log2(scale)) if element.is_float else scale}
    if kind == "uint4":
        fields["zero_point"] = rng.integers(0, 16, blocks)
        fields["scale"] = scale if positive else scale * rng.choice([-1, 0, 1, 1, 1], blocks)
    if kind == "uint4 offset":
        fields["offset"] = -scale * rng.uniform(6, 9, blocks)
    codes = rng.integers(0, 2**element.bits, shape, np.uint8).view(dtype)
    codes[~np.isfinite(single(codes))] = 1
    return TensorInfo(shape, dtype, axis=1, block_size=BLOCK, **fields), codes


def spread(info):
    """Scale, zero point and offset for each element, in float32."""
    offset = np.zeros(info.scale.shape) if info.offset is None else info.offset
    parts = (info.scale, info.zero_point, offset)
    return [single(part).repeat(BLOCK, 1)[:, : info.shape[1]] for part in parts]


def decodings(info, codes):
    scale, zero_point, offset = spread(info)
    yield (single(codes) - zero_point) * scale + offset
    yield single(codes) * scale + (offset - zero_point * scale)
    yield single(codes) * scale - zero_point * scale + offset


def in_blocks(x):
    padded = np.pad(x, [(0, 0)] * (x.ndim - 1) + [(0, -x.shape[-1] % BLOCK)])
    return padded.reshape(*x.shape[:-1], -1, BLOCK)


def products(x, info, codes):
    rows = x[:, None]
    decoded = list(decodings(info, codes))
    for index, order in enumerate(ORDERS.values()):
        yield order(rows, decoded[index % 3], np.float32(0))
    # As block kernels do: codes and x first, and each block's numbers after.
    scale, zero_point, offset = (part[:, ::BLOCK] for part in spread(info))
    dots, sums = running(in_blocks(rows * single(codes)), 0), running(in_blocks(rows), 0)
    yield running((dots - zero_point * sums) * scale + offset * sums, 0)
    yield running(dots * scale, 0) + running(sums * (offset - zero_point * scale), 0)


def dense(kind, depth, dtype="float32", gain=1.0):
    info, codes = weights(kind, (24, depth), gain=gain)
    return make_layer("FullyConnected", [TensorInfo((4, depth), dtype), info]), codes


@every_kind
@pytest.mark.parametrize("depth", [1, 75, 2048])
def test_correct_products_pass(kind, depth):
    for dtype, gain in (("float32", 1), ("float16", 1), ("float32", 1e-20), ("float32", 1e20)):
        layer, codes = dense(kind, depth, dtype, gain)
        for character in CHARACTERS if depth < 100 else CHARACTERS[:3]:
            (x,) = data_for(layer.inputs[:1], character)
            kernels = products(single(x), layer.inputs[1], codes)
            acceptances = accepted(layer, [x, codes])
            for index, y in enumerate((*compute(layer, [x, codes]), *kernels)):
                complaint = judge(acceptances, [y.astype(dtype)], random=True)
                assert complaint is None, f"{layer}, {gain}, {character}, {index}: {complaint}"


def swapped(codes):
    return codes.reshape(-1, 2)[:, ::-1].reshape(codes.shape)


def misreadings(info, codes):
    yield "neighbours swapped", info, swapped(codes)
    yield "the next block's scale", info.replace(scale=np.roll(info.scale, 1, 1)), codes
    last = np.array(info.scale)
    last[:, -1] = last[:, -2]
    yield "the last block's scale", info.replace(scale=last), codes
    if not info.element.is_float:
        yield "scales in float16", info.replace(scale=narrowed("float16")(info.scale)), codes
        other = info.dtype.name.removeprefix("u") if info.element.lowest == 0 else f"u{info.dtype}"
        yield "signedness", info, codes.view(other)
    if info.offset is not None:
        yield "no offset", info.replace(offset=None), codes


@every_kind
def test_wrong_products_fail(kind):
    layer, codes = dense(kind, 1000)
    (x,), info = data_for(layer.inputs[:1]), layer.inputs[1]
    w = next(decodings(info, codes))
    wrong = {name: x @ next(decodings(*read)).T for name, *read in misreadings(info, codes)}
    wrong["x cut to TF32"] = cut(13)(x) @ w.T
    wrong["the short block dropped"] = x[:, :992] @ w[:, :992].T
    wrong["a float16 result"] = narrowed("float16")(x @ w.T)
    assert mismatch(layer, [x, codes], [x @ w.T], random=True) is None
    assert not [name for name, y in wrong.items() if not mismatch(layer, [x, codes], [y], True)]


@every_kind
@pytest.mark.parametrize("op", ["Dequantize", "Gather"])
def test_decoding(kind, op):
    info, codes = weights(kind, (6, 74))
    rows = np.int32([5, 0, 0, 3]) if op == "Gather" else slice(None)
    arrays = [codes, rows][: 1 + (op == "Gather")]
    layer = make_layer(op, [info, TensorInfo((4,), "int32")][: len(arrays)])
    for y in decodings(info, codes):
        assert mismatch(layer, arrays, [y[rows]]) is None
    for name, *read in misreadings(info, codes):
        assert mismatch(layer, arrays, [next(decodings(*read))[rows]]), name


@every_kind
def test_a_transpose_keeps_codes_whatever_the_sign_of_their_scale(kind):
    info, codes = weights(kind, (6, 74))
    info = info.replace(scale=info.scale * [1, -1, 0])
    layer = make_layer("Transpose", [info], None, {"permutation": [1, 0]})
    assert mismatch(layer, [codes], [codes.T]) is None
    assert mismatch(layer, [codes], compute(layer, [codes])) is None
    assert mismatch(layer, [codes], [swapped(codes).T])


def quantized(steps, info, zero_point, truncates=False):
    element = info.element
    if not element.is_float:
        steps = (np.floor if truncates else np.rint)(steps) + zero_point
    steps = np.clip(steps, element.lowest, element.highest)
    return (cut(24 - element.precision)(steps) if truncates and element.is_float else steps).astype(
        info.dtype
    )


@every_kind
def test_quantizing(kind):
    info, _ = weights(kind, (8, 200), positive=True)
    scale, zero_point, offset = spread(info)
    layer = make_layer("Quantize", [TensorInfo(info.shape, "float32")], [info])
    for character in CHARACTERS:
        (x,) = data_for(layer.inputs, character)
        for steps in ((x - offset) / scale, x * (1 / scale) - offset / scale):
            assert mismatch(layer, [x], [quantized(steps, info, zero_point)]) is None, character
        assert mismatch(layer, [x], compute(layer, [x])) is None, character

    (x,) = data_for(layer.inputs)
    steps = (x - offset) / scale
    wrong = {
        "truncated": quantized(steps, info, zero_point, truncates=True),
        "swapped": swapped(quantized(steps, info, zero_point)),
        "the next block's scale": quantized(
            (x - offset) / np.roll(scale, BLOCK, 1), info, zero_point
        ),
    }
    if kind != "float4_e2m1fn":
        wrong["not saturated"] = (
            steps if info.element.is_float else np.rint(steps).astype(int) + zero_point.astype(int)
        ).astype(info.dtype)
    assert not [name for name, y in wrong.items() if not mismatch(layer, [x], [y])]


@pytest.mark.parametrize("dtype", ["float8_e4m3fn", "float8_e5m2", "float4_e2m1fn"])
def test_products_of_two_small_floats(dtype):
    (x_info, x), (w_info, w) = weights(dtype, (8, 300)), weights(dtype, (24, 300))
    scaled = next(decodings(x_info, x)), next(decodings(w_info, w))
    plain = [TensorInfo(codes.shape, dtype) for codes in (x, w)]
    for infos, (a, b) in (([x_info, w_info], scaled), (plain, (single(x), single(w)))):
        layer = make_layer("FullyConnected", infos)
        for name, order in ORDERS.items():
            assert mismatch(layer, [x, w], [order(a[:, None], b, np.float32(0))], True) is None, (
                name
            )
        assert mismatch(layer, [x, w], [narrowed("bfloat16")(a @ b.T)], True)


def test_4_bit_weights_are_summed_as_exactly_as_8_bit_ones():
    rng = seeded("int4")
    x, w = rng.integers(-128, 128, (30, 500), np.int8), rng.integers(-8, 8, (40, 500))
    infos = [TensorInfo(x.shape, "int8", 0.5), TensorInfo(w.shape, "int4", 0.25)]
    layer = make_layer("FullyConnected", infos, [OutputSpec("int8", None, 37.0)])
    steps, arrays = np.clip(x.astype(int) @ w.T / 296, -128, 127), [x, w.astype("int4")]
    assert mismatch(layer, arrays, [np.rint(steps).astype(np.int8)], True) is None
    assert mismatch(layer, arrays, [np.floor(steps).astype(np.int8)], True)


def test_activations_quantized_on_the_fly_are_held_to_their_block_size():
    layer, codes = dense("int4", 256)
    (x,), w = data_for(layer.inputs[:1]), next(decodings(layer.inputs[1], codes))
    x[:, 0] = 1000

    def kernel(size):
        blocks = x.reshape(4, -1, size)
        step = np.abs(blocks).max(-1, keepdims=True) / 127
        return [(np.rint(blocks / step) * step).reshape(x.shape) @ w.T]

    def passes(size, declared):
        return not mismatch(layer, [x, codes], kernel(size), True, quantizes_activations=declared)

    assert [passes(32, declared) for declared in (False, 32, 256, True)] == [
        False,
        True,
        True,
        True,
    ]
    assert [passes(256, declared) for declared in (False, 32, 256, True)] == [
        False,
        False,
        True,
        True,
    ]


def test_a_larger_block_is_the_wider_declaration():
    rising = [Numerics(quantizes_activations=each) for each in (False, 32, 256, True)]
    for i, ours in enumerate(rising):
        assert [ours.admits_all_of(theirs) for theirs in rising] == [j <= i for j in range(4)]
        assert Numerics.parse(repr(ours)) == ours
    assert not Numerics(quantizes_activations=48).admits_all_of(rising[1])


@pytest.mark.parametrize(
    ("headline", "misread"),
    [
        ("swapped", lambda info, codes: (info, swapped(codes))),
        (
            "first block's scale",
            lambda info, codes: (info.replace(scale=info.scale[:, [0, 0]]), codes),
        ),
        ("offsets are ignored", lambda info, codes: (info.replace(offset=None), codes)),
    ],
)
def test_a_failure_names_the_mistake(headline, misread, tmp_path):
    class Faulty(ReferenceBackend):
        def run_layer(self, layer, inputs):
            info, codes = misread(layer.inputs[1], inputs[1])
            return compute(make_layer(layer.op, [layer.inputs[0], info]), [inputs[0], codes])

    w = "{dtype: uint4, shape: [9, 64], axis: 1, block_size: 32, scale: random, offset: random}"
    entry = f"{{id: a, op: FullyConnected, inputs: [{{dtype: float32, shape: [4, 64]}}, {w}]}}"
    (tmp_path / "a.yaml").write_text(f"cases: [{entry}]")
    (case,) = load_suite([tmp_path]).cases
    outcome = Trial(case, case.graph(0), Faulty(), 0).outcome()
    assert headline in diagnose(outcome.evidence).headline


@pytest.mark.parametrize("dtype", ["float8_e4m3fn", "float8_e5m2"])
def test_an_undefined_element_of_a_scaled_float_may_be_nan(dtype):
    info = TensorInfo((2,), dtype, scale=0.5)
    x = np.float32([np.nan, 1]).astype(dtype)
    reshape = make_layer("Reshape", [info], attrs={"shape": [2]})
    gather = make_layer("Gather", [info, TensorInfo((2,), "int32")])
    for (acceptance,) in (
        accepted(reshape, [x], nan_unspecified=True),
        accepted(gather, [x, np.int32([7, 1])]),
    ):
        assert acceptance.undefined.tolist() == [True, False]
        assert acceptance.accepts(np.full(2, np.nan)).tolist() == [True, False]
