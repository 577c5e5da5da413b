"""NumPy kernels that really need a declaration, and plain bugs whose errors look like theirs."""

from functools import partial

import numpy as np
from ml_dtypes import bfloat16
from numpy.lib.stride_tricks import sliding_window_view

from faults.fault import Fault
from faults.kinds import Kind
from faults.scope import Scope
from refkit import Numerics
from refkit.core.floats import format_of
from refkit.core.numerics import IEEE
from tests.judging.summation import cut, narrowed, running, single, truncated
from tests.judging.winograd import winograd

# In pairs of like kernels, so that every other one can be held out.
KERNELS: dict[str, Fault] = {}
# What each should be told to declare, as in `Numerics(...)`. A plain bug has nothing here.
NEEDS: dict[str, str] = {}
NARROW = {"float16": np.float16, "bfloat16": bfloat16}
PRODUCTS = "FullyConnected BatchMatMul Convolution2d"


def kernel(name, needs, scope, run, when=lambda _: True, after="", numerics=IEEE):
    producer = Scope.parse(after) if after else None
    KERNELS[name] = Fault(
        name, Kind.PRECISION, "", Scope.parse(scope), when, run, producer, numerics
    )
    if needs:
        NEEDS[name] = needs


def is_plain_product(site):
    """Of floats, and small enough to add up term by term."""
    dense = site.layer.op != "Convolution2d" or (site.layout, site.attrs.groups) == ("nhwc", 1)
    floats = all(info.is_float for info in site.layer.tensors)
    return dense and floats and site.terms <= 2048 and site.terms * site.size <= 2**21


def padded(c):
    top, bottom, left, right = c.attrs.padding
    return np.pad(single(c.x), [(0, 0), (top, bottom), (left, right), (0, 0)])


def factors(c):
    """Two float32 arrays whose products, added along the last axis, are the layer's sums."""
    x, w = single(c.x), single(c.w)
    if c.layer.op == "FullyConnected":
        return x[..., None, :], w
    if c.layer.op == "BatchMatMul":
        a, b = (x.mT if c.attrs.transpose_a else x), (w if c.attrs.transpose_b else w.mT)
        return a[..., :, None, :], b[..., None, :, :]
    (down, across), (high, wide) = c.attrs.stride, c.attrs.dilation
    spans = ((w.shape[1] - 1) * high + 1, (w.shape[2] - 1) * wide + 1)
    patches = sliding_window_view(padded(c), spans, (1, 2))[:, ::down, ::across, :, ::high, ::wide]
    rows = np.moveaxis(patches, 3, -1)
    return rows.reshape(*rows.shape[:3], 1, -1), w.reshape(len(w), -1)


def finished(c, total, rounded=single):
    return c.clamped(np.float64(rounded(total + single(c.bias)) if c.biased else total))


def in_groups(terms, size):
    terms = np.pad(terms, [(0, 0)] * (terms.ndim - 1) + [(0, -terms.shape[-1] % size)])
    return terms.reshape(*terms.shape[:-1], -1, size)


# Narrow accumulators


def tree(terms, rounded):
    while terms.shape[-1] > 1:
        terms = rounded(in_groups(terms, 2).sum(-1))
    return terms[..., 0]


ORDERS = {
    "sequential": lambda terms, r: running(r(terms), 0, r),
    "pairwise": lambda terms, r: tree(r(terms), r),
    "lanes": lambda terms, r: running(running(in_groups(r(terms), 8).mT, 0, r), 0, r),
    "fused": lambda terms, r: running(terms, 0, r),
    "blocks": lambda terms, r: running(in_groups(terms, 16).sum(-1), 0, r),
    "reversed": lambda terms, r: running(r(terms)[..., ::-1], 0, r),
}


def accumulating(order, rounded, c):
    a, b = factors(c)
    return finished(c, ORDERS[order](np.float64(a) * b, rounded), rounded)


def narrow_blocks_in_a_wide_sum(rounded, c):
    a, b = factors(c)
    return finished(c, running(in_groups(a * b, 32), 0, rounded).sum(-1, np.float32))


def narrow_mean(rounded, c):
    axes = tuple(axis % c.rank for axis in c.attrs.axes)
    terms = np.moveaxis(c.x, axes, range(-len(axes), 0)).reshape(-1, c.terms)
    return np.float64(running(terms, 0, rounded) / np.float32(c.terms)).reshape(c.target.shape)


def narrow_softmax(dtype, c):
    x = np.moveaxis(c.x, c.attrs.axis, -1).astype(dtype) * dtype(c.attrs.beta)
    e = np.exp(x - x.max(-1, keepdims=True))
    total = running(single(e), 0, narrowed(dtype)).astype(dtype)
    return np.moveaxis(np.float64(e / total[..., None]), -1, c.attrs.axis)


def narrow_sigmoid(dtype, c):
    return np.float64(dtype(1) / (dtype(1) + np.exp(-c.x.astype(dtype))))


def is_short(site):
    return site.terms <= 2048 and all(info.is_float for info in site.layer.tensors)


for name, dtype in NARROW.items():
    needs, rounded = f"accumulator={name!r}", narrowed(dtype)
    for order in ORDERS:
        run = partial(accumulating, order, rounded)
        kernel(f"{order} {name} sums", needs, f"{PRODUCTS} float32", run, is_plain_product)
    for order in ("sequential", "lanes", "fused"):
        run = partial(accumulating, order, rounded)
        kernel(f"{order} sums in their {name}", needs, f"{PRODUCTS} {name}", run, is_plain_product)
    run = partial(narrow_blocks_in_a_wide_sum, rounded)
    kernel(f"{name} blocks in a float32 sum", needs, f"{PRODUCTS} float32", run, is_plain_product)
    kernel(f"{name} mean", needs, f"Mean float32 {name}", partial(narrow_mean, rounded), is_short)
    kernel(f"{name} softmax", needs, "Softmax float32", partial(narrow_softmax, dtype), is_short)
    kernel(f"{name} sigmoid", needs, "Activation sigmoid float32", partial(narrow_sigmoid, dtype))


def truncating(block, step, c):
    a, b = factors(c)
    terms = in_groups(np.float64(a) * b, block).sum(-1)[..., ::step]
    return finished(c, running(terms, 0, truncated))


for block, step in ((1, 1), (1, -1), (2, 1), (4, 1)):
    name, run = f"truncated sums of {block}, step {step}", partial(truncating, block, step)
    kernel(name, "truncates_sums=True", f"{PRODUCTS} float32", run, is_plain_product)


# Narrow operands


def with_operands(first, second, c):
    a, b = factors(c)
    return finished(c, (first(a) * second(b)).sum(-1, np.float32))


HALF, BRAIN = narrowed(np.float16), narrowed(bfloat16)
for name, needs, first, second in (
    ("rounded TF32 operands", "tf32", cut(13, True), cut(13, True)),
    ("cut TF32 operands", "tf32", cut(13), cut(13)),
    ("cut bfloat16 operands", "bfloat16", cut(16), cut(16)),
    ("rounded bfloat16 operands", "bfloat16", BRAIN, BRAIN),
    ("float16 operands", "float16", HALF, HALF),
    ("float16 weights", "float16", single, HALF),
    ("bfloat16 weights", "bfloat16", single, BRAIN),
    ("bfloat16 activations", "bfloat16", BRAIN, single),
):
    run = partial(with_operands, first, second)
    kernel(name, f"operands={needs!r}", f"{PRODUCTS} float32", run, is_plain_product)


def floats(site):
    return all(info.is_float for info in site.layer.tensors)


def binary(function, before=single, after=single):
    return lambda c: c.clamped(np.float64(after(function(before(c.x), before(c.w)))))


kernel("bfloat16 mul", "operands='bfloat16'", "Binary mul float32", binary(np.multiply, BRAIN))
kernel("float16 add", "operands='float16'", "Binary add float32", binary(np.add, HALF))


# Fast convolutions


def is_3x3(site):
    steps = site.attrs.stride + site.attrs.dilation
    return is_plain_product(site) and site.window == (3, 3) and steps == (1, 1, 1, 1)


def by_winograd(tile, c):
    x, (_, height, width, _) = padded(c), c.target.shape
    x = np.pad(x, [(0, 0), (0, -height % tile), (0, -width % tile), (0, 0)])
    return finished(c, winograd(x, single(c.w), tile)[:, :height, :width])


def by_fft(c):
    x, (_, height, width, _) = padded(c), c.target.shape
    spectra = (np.fft.rfft2(each, x.shape[1:3], (1, 2)) for each in (x, single(c.w)))
    product = np.einsum("nhwc,ohwc->nhwo", next(spectra), next(spectra).conj())
    return finished(c, np.fft.irfft2(product, x.shape[1:3], (1, 2))[:, :height, :width])


for tile in (4, 6, 2):
    run = partial(by_winograd, tile)
    kernel(f"Winograd {tile}×{tile}", "fast_convolution=True", "Conv float32", run, is_3x3)
kernel("FFT", "fast_convolution=True", "Conv float32", by_fft, is_3x3)


# Activations that are quantized on the fly


def symmetric(x, axis):
    step = np.abs(x).max(axis, keepdims=True) / np.float32(127)
    return np.where(step > 0, np.rint(x / step) * step, 0)


def asymmetric(x, axis):
    low, high = x.min(axis, keepdims=True, initial=0), x.max(axis, keepdims=True, initial=0)
    step = (high - low) / np.float32(255)
    zero = np.rint(-low / step)
    return np.where(step > 0, (np.clip(np.rint(x / step) + zero, 0, 255) - zero) * step, 0)


def by_blocks(x):
    return symmetric(in_groups(x, 32), -1).reshape(*x.shape[:-1], -1)[..., : x.shape[-1]]


def quantizing(quantize, c):
    a, b = factors(c)
    return finished(c, (quantize(a) * b).sum(-1, np.float32))


def is_hybrid(site):
    dense = site.layer.op != "Convolution2d" or (site.layout, site.attrs.groups) == ("nhwc", 1)
    mixed = site.other.quantized and site.target.is_float
    return dense and mixed and site.terms * site.size <= 2**21


for name, scope, quantize in (
    ("one symmetric scale", "FullyConnected", partial(symmetric, axis=None)),
    ("a symmetric scale for each row", "FullyConnected", partial(symmetric, axis=-1)),
    ("a zero point for each row", "FullyConnected", partial(asymmetric, axis=-1)),
    ("one zero point", "FullyConnected", partial(asymmetric, axis=None)),
    ("a convolution with one zero point", "Conv", partial(asymmetric, axis=None)),
    ("a convolution with one scale", "Conv", partial(symmetric, axis=None)),
    ("blocks of 32", "FullyConnected", by_blocks),
):
    run = partial(quantizing, quantize)
    kernel(f"activations: {name}", "quantizes_activations=", f"{scope} float32", run, is_hybrid)


# Special values


def flushed(x, dtype="float32"):
    x = single(x)
    return np.where(np.abs(x) < format_of(np.dtype(dtype)).smallest_normal, x * 0, x)


def flushing_sums(c):
    a, b = map(flushed, factors(c))
    return finished(c, running(flushed(a * b), 0, flushed), flushed)


def to_half(x):
    return flushed(HALF(x), "float16")


def finite(x, dtype="float32"):
    largest = format_of(np.dtype(dtype)).largest
    return np.clip(x, -largest, largest)


def clamped_sums(c):
    return finite(with_operands(single, single, c))


def clamped_by_comparing(c):
    low, high = (np.nan if end is None else end for end in (c.attrs.min, c.attrs.max))
    return np.fmin(np.fmax(c.x, low), high)


FLUSH, NAN, CLAMP = "flushes_subnormals=True", "nan_unspecified=True", "clamps_infinities=True"
kernel("flushed products", FLUSH, "Binary mul float32", binary(np.multiply, after=flushed))
kernel("flushed addends", FLUSH, "Binary add float32", binary(np.add, flushed, flushed))
kernel("flushed factors", FLUSH, "Binary mul float32", binary(np.multiply, flushed, flushed))
kernel("flushed quotients", FLUSH, "Binary div float32", binary(np.divide, flushed, flushed))
kernel("flushed sums", FLUSH, f"{PRODUCTS} float32", flushing_sums, is_plain_product)
kernel("flushed roots", FLUSH, "Activation sqrt float32", lambda c: np.sqrt(flushed(c.x)))
kernel("flushed less", FLUSH, "Comparison less float32", lambda c: flushed(c.x) < flushed(c.w))
kernel("flushed float16", FLUSH, "Binary sub float16", binary(np.subtract, to_half, to_half))
kernel("fmax", NAN, "Binary maximum float", binary(np.fmax), floats)
kernel("fmin", NAN, "Binary minimum float", binary(np.fmin), floats)
kernel("relu by selection", NAN, "Activation relu float", lambda c: np.where(c.x > 0, c.x, 0.0))
kernel("clamp by comparing", NAN, "Activation clamp float", clamped_by_comparing)
kernel("finite sums", CLAMP, "Binary add float32", binary(np.add, after=finite))
kernel("finite products", CLAMP, "Binary mul float32", binary(np.multiply, after=finite))
kernel("finite matrices", CLAMP, f"{PRODUCTS} float32", clamped_sums, is_plain_product)
kernel("saturated float16", CLAMP, "ConvertFp32ToFp16", lambda c: finite(c.x, "float16"))


# Tables and fixed point


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def interpolated(function, knots, c):
    ends = np.array([c.source.element.lowest, c.source.element.highest + 1])
    places = np.linspace(*c.source.quantization.decode(ends), knots)
    return np.interp(c.x, places, function(places))


def nearest_entry(function, gap, c):
    return function(np.rint(c.x / c.source.scales / gap) * gap * c.source.scales)


def tabulated_softmax(bits, c):
    x = c.attrs.beta * c.x
    e = np.rint(np.exp(x - x.max(c.attrs.axis, keepdims=True)) * (2**bits - 1))
    return e / e.sum(c.attrs.axis, keepdims=True)


def is_quantized(site):
    return site.target.quantized


def has_table(site):
    """These kernels have no table for a tanh with a gain."""
    plain = site.layer.variant != "tanh" or site.attrs.alpha == site.attrs.beta == 1
    return is_quantized(site) and plain


for name, scope, run in (
    ("tanh from 513 knots", "Activation tanh qint16", partial(interpolated, np.tanh, 513)),
    ("sigmoid from 257 knots", "Activation sigmoid qint16", partial(interpolated, sigmoid, 257)),
    (
        "sigmoid, 2,048 entries",
        "Activation sigmoid qint16",
        partial(nearest_entry, sigmoid, 32),
    ),
    ("tanh, 4,096 entries", "Activation tanh qint16", partial(nearest_entry, np.tanh, 16)),
    ("8-bit tanh from 33 knots", "Activation tanh q8", partial(interpolated, np.tanh, 33)),
    ("8-bit sigmoid from 17 knots", "Activation sigmoid q8", partial(interpolated, sigmoid, 17)),
    ("softmax from 8-bit exponentials", "Softmax q8", partial(tabulated_softmax, 8)),
    ("softmax from 12-bit exponentials", "Softmax qint16", partial(tabulated_softmax, 12)),
):
    kernel(name, "lookup_steps=", scope, run, has_table)


# Conversions that are fused away, and promises that are not kept


def unconverted(c):
    return c.before.x


def saturated_only(c):
    codes = np.array([c.source.element.lowest, c.source.element.highest])
    return np.clip(c.before.x, *c.source.quantization.decode(codes))


def two_roundings(c):
    a, b = factors(c)
    rounded = narrowed(c.target.dtype)
    return finished(c, rounded((a * b).sum(-1, np.float32)), rounded)


ELIDES, AWAY = "elides_conversions=True", Numerics(ties="away")
kernel("no bfloat16", ELIDES, "ConvertBf16ToFp32", unconverted, after="ConvertFp32ToBf16")
kernel("no float16", ELIDES, "Cast float16", unconverted, after="Cast float32")
kernel("no int8", ELIDES, "Dequantize qint8", saturated_only, after="Quantize float")
kernel("no uint8", ELIDES, "Dequantize quint8", saturated_only, after="Quantize float")
for name, scope in (("quantized", "Quantize float32"), ("added", "Binary add q8")):
    even = lambda c: c.coded(np.rint(c.steps))  # noqa: E731
    kernel(f"{name} to even", "ties=None", scope, even, is_quantized, numerics=AWAY)
for name in NARROW:
    scope, once = f"{PRODUCTS} {name}", Numerics(rounds_once=True)
    run, when = two_roundings, is_plain_product
    kernel(f"{name} rounded twice", "rounds_once=False", scope, run, when, numerics=once)


# Plain bugs, of about the size that a declaration admits


def summed(change_terms=lambda terms: terms, gain=1.0, bias=1.0):
    def run(c):
        a, b = factors(c)
        total = change_terms(np.float64(a) * b).sum(-1) * gain
        return c.clamped(total + bias * c.bias if c.biased else total)

    return run


for name, run in {
    "a gain of 2%": summed(gain=1.02),
    "a gain of 0.1%": summed(gain=1.001),
    "a loss of 0.01%": summed(gain=0.9999),
    "a loss of 0.5%": summed(gain=0.995),
    "a halved bias": summed(bias=0.5),
    "a bias that is 1% too large": summed(bias=1.01),
    "no last term": summed(lambda terms: terms[..., :-1]),
    "the first term twice": summed(lambda terms: np.append(terms, terms[..., :1], -1)),
    "small terms dropped": summed(lambda terms: np.where(np.abs(terms) < 0.01, 0, terms)),
    "terms in steps of 1/256": summed(lambda terms: np.rint(terms * 256) / 256),
}.items():
    kernel(name, "", f"{PRODUCTS} float", run, is_plain_product)
for name, scope, run in (
    ("sigmoid with a gain of 1%", "Activation sigmoid float quantized", lambda c: 1.01 * c.y),
    ("tanh of 1.02·x", "Activation tanh float quantized", lambda c: np.tanh(1.02 * c.x)),
    ("softmax with beta 1% off", "Softmax float quantized", lambda c: c.exact(1.01 * c.x)),
    ("sigmoid two codes up", "Activation sigmoid quantized", lambda c: c.coded(c.steps + 2)),
):
    kernel(name, "", scope, run)


def one_pass_normalization(add_up, c):
    x = single(c.x).reshape(*c.shape[: c.attrs.axis], -1)
    mean, square = (add_up(each)[..., None] / np.float32(x.shape[-1]) for each in (x, x * x))
    deviation = np.sqrt(np.maximum(square - mean * mean, 0) + np.float32(c.attrs.epsilon))
    gamma, beta = (*c.values[1:], *(1, 0)[len(c.values) - 1 :])
    return np.float64(((x - mean) / deviation).reshape(c.shape) * single(gamma) + single(beta))


for name, add_up in (("running", lambda x: running(x, 0)), ("pairwise", lambda x: x.sum(-1))):
    run, scope = partial(one_pass_normalization, add_up), "LayerNormalization float32"
    when = lambda site: all(site.inputs) and floats(site)  # noqa: E731
    kernel(f"variance from {name} sums", "one_pass_variance=True", scope, run, when)


# The planted faults that do just what a field of `Numerics` describes. All others are plain bugs.
for needs, names in {
    NAN: """relu-turns-nan-to-zero tanh-clamps-nan-away nan-with-a-low-payload-becomes-infinite
        conv-skips-zero-weights maximum-loses-nan-on-the-left minimum-loses-a-scalar-nan
        less-equal-is-not-greater greater-equal-is-not-less mul-by-constant-zero-gives-zero
        power-of-constant-half-takes-abs bfloat-minimum-drops-second-nan max-pool-skips-nan
        depthwise-clamp-swallows-nan sparse-dense-skips-zero-times-infinity max3d-skips-nan
        scatter-min-skips-nan-updates reduce-min-skips-nan""",
    FLUSH: """abs-flushes-subnormals folded-float16-conversion-flushes half-conversion-tail-flushes
        bfloat-widening-flushes add-flushes-subnormals concat-flushes-subnormals
        conv-flushes-subnormal-weights float16-drops-what-should-round-to-its-smallest""",
    CLAMP: """dense-clamps-to-finite-by-default depthwise-default-clamp-is-finite
        infinite-pad-value-becomes-finite max-pool-starts-from-lowest-finite""",
    "operands='tf32'": """wide-3x3-conv-transforms-in-tf32 dense-multiplies-in-tf32
        wide-conv-multiplies-in-tf32 long-attention-multiplies-in-tf32""",
    "operands='float16'": """bilinear-reads-a-float16-texture conv-packs-weights-as-float16
        large-matmul-uses-half-operands bfloat16-matmul-runs-in-float16
        rotary-tables-are-kept-in-float16 lstm-keeps-recurrent-weights-in-float16""",
    "accumulator='float16'": """matmul-keeps-half-sums-in-float16 layer-norm-sums-in-float16
        few-queries-are-summed-in-float16""",
    "accumulator='bfloat16'": "column-sums-are-kept-in-bfloat16",
    "one_pass_variance=True": """layer-norm-takes-the-variance-in-one-pass
        channels-last-group-norm-takes-one-pass""",
    "narrow_scores=True": "attention-scores-are-bfloat16 attention-scores-are-float16",
    ELIDES: "float16-round-trip-is-removed fake-quantization-is-removed requantizations-merged",
    "rounds_once=False": "dequantize-holds-its-scale-in-float16 mean-holds-its-count-in-bfloat16",
    "ties=None": "quantize-adds-zero-point-before-rounding",
}.items():
    NEEDS |= dict.fromkeys(names.split(), needs)


def is_right(name, declaration):
    """TF32 has float16's bits and a wider range, so it is the milder advice where it fits."""
    needs = NEEDS.get(name)
    milder = needs == "operands='float16'" and declaration == "operands='tf32'"
    return bool(needs) and (needs in declaration or milder)
