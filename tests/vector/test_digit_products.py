"""One row times blocks of codes, on data for which digits are hard."""

import numpy as np
import pytest

from refkit import TensorInfo, make_layer
from refkit.backends.vector import digit_products, target
from refkit.core.dtypes import ELEMENT_TYPES
from tests.vector.checking import floats, mismatch

COLUMNS, TERMS = 263, 128


@pytest.fixture(autouse=True)
def with_or_without_vnni(monkeypatch):
    if target.CPU.has("dotprod"):
        pytest.skip("Arm's dot product takes no unsigned codes")
    monkeypatch.setattr(digit_products, "has_unsigned_dot", lambda: True)


def product(backend, codes, scale, zero_point, block):
    weights = TensorInfo(
        codes.shape, codes.dtype, scale, zero_point, 1, constant=True, block_size=block
    )
    layer = make_layer("FullyConnected", [floats(1, TERMS), weights])
    return layer, backend.prepare_layer(layer, {1: codes})


def rows(rng):
    normal = rng.standard_normal(TERMS)
    yield normal
    yield normal * 2.0 ** rng.integers(-20, 20, TERMS)
    yield normal * 2.0 ** rng.integers(-149, 100, TERMS)
    yield normal * 2.0**-120
    yield np.where(normal > 0, 0, normal)
    yield rng.integers(-50, 50, TERMS)
    # Around the largest number that four digits hold.
    yield np.sign(normal) * (2 - 2.0 ** -rng.integers(1, 24, TERMS))
    yield np.full(TERMS, 2 / 1.00395)
    for special in (np.inf, -np.inf, np.nan):
        yield np.where(np.arange(TERMS) == 37, special, normal)


@pytest.mark.parametrize(
    ("dtype", "block", "has_zero_points"),
    [("int4", 32, False), ("uint4", 64, True), ("int8", 128, False), ("uint8", 32, False)],
)
def test_any_row_passes(backend, dtype, block, has_zero_points):
    rng, element = np.random.default_rng(0), ELEMENT_TYPES[np.dtype(dtype)]
    blocks = COLUMNS, TERMS // block
    codes = rng.integers(element.lowest, element.highest + 1, (COLUMNS, TERMS))
    # Where most weights are zero, a small activation is not hidden by the large ones.
    codes[::2] *= rng.random(TERMS) < 0.05
    zero_point = rng.integers(0, element.highest, blocks) * has_zero_points
    codes = codes.astype(dtype)
    for scale in (rng.uniform(0.01, 1, blocks), np.ones(blocks)):
        layer, run = product(backend, codes, scale, zero_point, block)
        for row in rows(rng):
            inputs = [row.astype(np.float32)[None], codes]
            assert mismatch(layer, inputs, run(inputs)) is None


@pytest.mark.parametrize("dtype", ["int4", "int8"])
def test_no_activation_is_rounded(backend, dtype):
    rng, picked = np.random.default_rng(0), np.arange(COLUMNS) % TERMS
    codes = np.eye(TERMS, dtype=int)[picked] * (-8 if dtype == "int4" else -128)
    scale = np.full((COLUMNS, TERMS // 32), 1 / codes.min())
    _, run = product(backend, codes.astype(dtype), -scale, 0, 32)
    for row in rows(rng):
        if np.isfinite(x := row.astype(np.float32)).all():
            np.testing.assert_array_equal(run([x[None], None])[0][0], -x[picked])
