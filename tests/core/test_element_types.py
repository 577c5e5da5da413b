"""Each row of the table against ml_dtypes, and what a type needs beside its row."""

import ml_dtypes
import numpy as np
import pytest

from refkit import TensorInfo, load_backend, make_layer
from refkit.core.coding import widen
from refkit.core.dtypes import DTYPES, ELEMENT_TYPES, FLOAT32, INT8, integer_range
from refkit.core.errors import TensorError
from refkit.core.floats import format_of
from refkit.search.drawing.tensors import TYPES
from tests.running import ROOT

every_type = pytest.mark.parametrize("name", DTYPES)


@every_type
@np.errstate(all="ignore")
def test_a_row_agrees_with_ml_dtypes(name):
    row = ELEMENT_TYPES[DTYPES[name]]
    if row.is_float:
        known, held = ml_dtypes.finfo(row.dtype), format_of(row.dtype)
        assert (row.bits, row.precision, row.min_exponent) == (
            known.bits,
            known.nmant + 1,
            known.minexp,
        )
        assert held.smallest_subnormal == float(known.smallest_subnormal)
        infinity, nan = np.float32([np.inf, np.nan]).astype(row.dtype).astype(float)
        assert (row.has_infinity, row.has_nan) == (np.isinf(infinity), np.isnan(nan))
        ends = [float(known.min), float(known.max)]
    elif row.is_integer:
        known = ml_dtypes.iinfo(row.dtype)
        assert row.bits == known.bits
        ends = [int(known.min), int(known.max)]
    else:
        ends = [0, 1]
    assert [row.lowest, row.highest] == ends == widen(np.array(ends, row.dtype)).tolist()


@every_type
def test_a_type_is_drawn_documented_and_run_by_vector(name):
    assert name in TYPES
    assert name in (ROOT / "docs/reference/case-format.md").read_text(encoding="utf-8")
    wide, own = TensorInfo((2,), FLOAT32), TensorInfo((2,), name)
    run, x = load_backend("vector").run_layer, np.float32([1, 0])
    stored = run(make_layer("Cast", [wide], [own]), [x])
    assert stored[0].tobytes() == x.astype(own.dtype).tobytes()
    assert run(make_layer("Cast", [own], [wide]), list(stored))[0].tolist() == [1, 0]


def test_nothing_stands_in_for_a_property_that_a_type_lacks():
    with pytest.raises(TypeError, match="not a float"):
        format_of(INT8)
    with pytest.raises(TypeError, match="not an integer"):
        integer_range(DTYPES["float8_e5m2"])


@pytest.mark.parametrize("dtype", ["float64", "Double", float, np.float64])
def test_float64_is_refused_with_the_reason(dtype):
    with pytest.raises(TensorError, match="no precision to spare"):
        TensorInfo((), dtype)
