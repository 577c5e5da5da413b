import numpy as np
import pytest

from refkit import TensorInfo
from refkit.core.errors import TensorError


def test_a_description_is_settled_so_that_equal_tensors_are_equal():
    typed = TensorInfo([2, np.int64(3)], "UInt8", [0.1, 0.2, 0.3], 7, axis=-1)
    scales = tuple(np.float32([0.1, 0.2, 0.3]).tolist())
    assert (typed.scale, typed.zero_point, typed.axis) == (scales, (7, 7, 7), 1)
    assert {typed} == {TensorInfo((2, 3), np.dtype("uint8"), scales, (7, 7, 7), 1)}


def test_scales_broadcast_along_their_axis():
    info = TensorInfo((4, 2, 3), "int8", (0.5, 2.0), (1, -1), 1)
    assert info.scales.tolist() == [[0.5], [2.0]]
    assert info.zero_points.tolist() == [[1], [-1]]


def test_replacing_a_scale_forgets_the_old_one():
    info = TensorInfo((), "int8", 0.5)
    assert (info.scales, info.replace(scale=4.0).scales) == (0.5, 4)


def test_text():
    assert str(TensorInfo((2, 0), "bfloat16")) == "bfloat16[2, 0]"
    assert str(TensorInfo((), "int8", 0.1, -3)) == "int8[] scale 0.1 zero_point -3"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (((-1,), "int8"), "negative"),
        (((1,) * 9, "int8"), "at most 8"),
        (((), "flaot32"), "did you mean 'float32'"),
        (((), np.float64), "no tensor can be float64"),
        (((), "float32", 1.0), "cannot have a scale"),
        (((), "int8", None, 1), "need a scale"),
        (((), "int8", 0.0), "positive and finite"),
        (((), "int8", 1e-50), "positive and finite"),
        (((), "int8", 1e50), "positive and finite"),
        (((), "int8", np.nan), "positive and finite"),
        (((), "int8", 1.0, 128), "not a value of int8"),
        (((), "int8", 1.0, 0.5), "not a value of int8"),
        (((2,), "int8", (1.0, 1.0)), "needs an axis"),
        (((2,), "int8", (1.0, 1.0), 0, 1), "outside"),
        (((2,), "int8", (1.0,), 0, 0), "2 scales"),
        (((2,), "int8", (1.0, 1.0), (0, 0, 0), 0), "2 scales"),
    ],
)
def test_nonsense_is_refused(arguments, message):
    with pytest.raises(TensorError, match=message):
        TensorInfo(*arguments)
