"""The vector backend against the judge, on random valid layers of every op."""

import numpy as np
import pytest

from refkit.backends.vector import VectorBackend, threads
from refkit.backends.vector.ops import convolution
from refkit.ops import OPS
from tests.vector.checking import check_layer
from tests.vector.layers import Maker, random_data, special_data

every_op = pytest.mark.parametrize("op", sorted(OPS))


@every_op
def test_random_data(backend, op):
    rng = np.random.default_rng(1)
    for _ in range(80):
        check_layer(backend, Maker(rng).layer(op), rng, random_data, statistics=True)


@every_op
def test_special_values_and_extreme_scales(backend, op):
    rng = np.random.default_rng(2)
    for _ in range(80):
        check_layer(backend, Maker(rng, extreme=True).layer(op), rng, special_data)


@every_op
def test_split_as_finely_as_can_be(op, monkeypatch):
    monkeypatch.setattr(threads, "GRAIN", 1)
    monkeypatch.setattr(convolution, "_BAND_ELEMENTS", 3000)
    rng, backend = np.random.default_rng(3), VectorBackend(threads=3)
    for _ in range(25):
        check_layer(backend, Maker(rng).layer(op), rng, random_data, statistics=True)
    backend.close()
