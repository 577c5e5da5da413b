"""The forms that only large products with constant weights take."""

import numpy as np
import pytest

from refkit import TensorInfo, make_layer
from refkit.backends.vector import products
from refkit.backends.vector.ops import convolution
from tests.vector.checking import codes, floats, mismatch, random_inputs


def check(backend, op, x, weights, attrs=None):
    (y,) = make_layer(op, [x, weights], None, attrs).outputs
    layer = make_layer(op, [x, weights], [codes(*y.shape, scale=0.4) if x.quantized else y], attrs)
    inputs = random_inputs(np.random.default_rng(0), layer)
    outputs = backend.prepare_layer(layer, {1: inputs[1]})(inputs)
    assert mismatch(layer, inputs, outputs, random=True) is None


def integers(*shape):
    return TensorInfo(shape, "int32")


@pytest.mark.parametrize("tensor", [floats, codes, integers])
@pytest.mark.parametrize("columns", [3, 27])
def test_taps_in_pairs(backend, tensor, columns, monkeypatch):
    monkeypatch.setattr(products, "pairs_are_faster", lambda *_: True)
    check(backend, "BatchMatMul", tensor(37, 168), tensor(columns, 168), {"transpose_b": True})


@pytest.mark.parametrize("tensor", [floats, codes])
@pytest.mark.parametrize("padding", [[1, 1, 1, 1], [7, 2, 0, 5]])
def test_borders_skip_their_padding(backend, tensor, padding, monkeypatch):
    monkeypatch.setattr(convolution, "MANY_PRODUCTS", 0)
    attrs = {"padding": padding, "dilation": [2, 1]}
    check(backend, "Convolution2d", tensor(2, 7, 6, 8), tensor(19, 3, 3, 8), attrs)
