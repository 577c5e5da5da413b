"""The references of the ops that slice, index and choose, against per-element loops."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from refkit import ConstraintError, TensorInfo, make_layer
from refkit.core.coding import decode
from refkit.ops import axes_of, compute, exact
from refkit.search.drawing import draw_case
from tests.judging.indexing_kernels import factors, indexing_outputs
from tests.judging.indexing_samples import indexing_layers, operands_for
from tests.ops import naive
from tests.ops import naive_indexing as defined


def layers_of(op):
    """The samples, and random layers that are small enough to loop over."""
    drawn = (draw_case(0, index, [op]).template.nodes[0].layer for index in range(40))
    small = [
        layer
        for layer in drawn
        if max(info.size for info in layer.tensors) * max(axes_of(layer).terms, 1) < 3000
        if all(info.size and not info.is_compressed for info in layer.tensors)
        if not any(info.dtype == np.uint64 for info in layer.tensors)
    ]
    assert len(small) >= 3
    return [*small, *(layer for layer in indexing_layers() if layer.op == op)]


def values_for(layer):
    return list(map(decode, operands_for(layer, "whole"), layer.operands))


@pytest.mark.parametrize("op", defined.MOVING)
def test_movement(op):
    for layer in layers_of(op):
        values = list(map(decode, operands_for(layer, "wide"), layer.operands))
        for y, expected in zip(exact(layer, values), defined.moved(layer, *values), strict=True):
            assert np.array_equal(y, expected), layer


@pytest.mark.parametrize("op", ["ScatterNd", "LogicalBinary", "ArgMinMax", "TopK", "IntegerMatMul"])
def test_exact_results(op):
    """The first kernel takes updates in order, and the first of equal elements."""
    for layer in layers_of(op):
        if layer.variant != "mul" or layer.inputs[0].dtype.itemsize > 2:
            arrays = operands_for(layer, "whole")
            for pair in zip(
                compute(layer, arrays), indexing_outputs(layer, arrays)[0], strict=True
            ):
                assert np.array_equal(*pair), layer


def test_every_slice_of_a_short_axis():
    for length, begin, end, stride in product(
        (0, 1, 4), range(-6, 7), range(-6, 7), (-3, -1, 1, 2)
    ):
        attrs, x = {"begin": [begin], "end": [end], "stride": [stride]}, np.arange(length)
        try:
            layer = make_layer("StridedSlice", [TensorInfo(x.shape, "int64")], None, attrs)
        except ConstraintError:
            assert stride < 0 and begin < -length
        else:
            assert compute(layer, [x])[0].tolist() == defined.slice_indices(
                length, begin, end, stride
            )


@pytest.mark.parametrize("op", ["Convolution3d", "TransposeConvolution2d"])
def test_convolution(op):
    for layer in layers_of(op):
        values = values_for(layer)
        a, b, bias = factors(layer, *values)
        expected = np.clip((a * b).sum(-1) + bias, *(layer.attrs.clamp or (-np.inf, np.inf)))
        np.testing.assert_allclose(
            exact(layer, values)[0], expected, 1e-9, 1e-9, err_msg=str(layer)
        )
        assert a.shape[-1] <= axes_of(layer).terms


def test_a_transposed_convolution_restores_the_size_that_a_convolution_took():
    for length, taps, stride, gap, before in product((7, 8, 9), (1, 3), (1, 2, 3), (1, 2), (0, 1)):
        attrs = {"stride": [stride, 1], "dilation": [gap, 1], "padding": [before, 2, 0, 0]}
        x, weights = (TensorInfo((1, n, 1, 1), "float32") for n in (length, taps))
        (y,) = make_layer("Convolution2d", [x, weights], None, attrs).outputs
        attrs["output_padding"] = [(length + before + 2 - (taps - 1) * gap - 1) % stride, 0]
        assert make_layer("TransposeConvolution2d", [y, weights], None, attrs).outputs == (x,)


@np.errstate(all="ignore")
def test_pooling():
    for layer in layers_of("Pooling3d"):
        (x,), (taps, divisor), attrs = values_for(layer), defined.pooling_taps(layer), layer.attrs
        for side, length in enumerate(defined.letters(layer, x.shape)[1]):
            span, margins = (attrs.window[side] - 1) * attrs.dilation[side] + 1, attrs.padding
            due = naive.pooled_length(
                length, span, attrs.stride[side], *margins[2 * side :][:2], attrs.rounding
            )
            assert defined.letters(layer, layer.outputs[0].shape)[1][side] == due
        expected = {
            "max": naive.gather(x.astype(float), taps, -np.inf).max(-1),
            "average": naive.gather(x, taps).sum(-1) / divisor,
            "l2": np.sqrt(naive.gather(x**2, taps).sum(-1) / divisor),
        }[layer.variant]
        expected = np.where(taps.max(-1) < 0, 0, expected)
        expected = np.clip(expected, *(attrs.clamp or (-np.inf, np.inf)))
        np.testing.assert_allclose(exact(layer, [x])[0], expected, 1e-9, 1e-9, err_msg=str(layer))


@pytest.mark.parametrize("character", ["ordinary", "positive", "whole"])
def test_dynamic_quantization_in_exact_fractions(character):
    layer = make_layer("DynamicQuantize", [TensorInfo((99,), "float32")])
    (x,) = operands_for(layer, character)
    numbers = list(map(Fraction, x.tolist()))
    scale = (max(0, *numbers) - min(0, *numbers)) / 255
    # Python rounds a fraction's ties to even.
    zero = round(-min(0, *numbers) / scale)
    codes = [min(max(round(number / scale) + zero, 0), 255) for number in numbers]
    assert [y.tolist() for y in compute(layer, [x])] == [codes, np.float32(scale), zero]
