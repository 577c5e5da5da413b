import pickle

import numpy as np
import pytest

from refkit import TensorInfo
from refkit.core.coding import decode, encode
from refkit.core.errors import TensorError

RNG = np.random.default_rng(0)
SHAPE = (3, 11, 4)
CODES = RNG.integers(0, 16, SHAPE).astype("uint4")


def blocked(**changes):
    rng, blocks = np.random.default_rng(1), (3, 3, 4)
    given = {"scale": rng.uniform(0.1, 2, blocks), "zero_point": rng.integers(0, 16, blocks)}
    given |= {"offset": rng.normal(size=blocks), "axis": -2, "block_size": 4}
    return TensorInfo(SHAPE, "uint4", **given | changes)


KINDS = {
    "tensor": TensorInfo(SHAPE, "uint4", 0.3, 5),
    "axis": TensorInfo(SHAPE, "uint4", RNG.uniform(0.1, 2, 11), np.arange(11), 1),
    "blocks": blocked(),
}
every_kind = pytest.mark.parametrize("info", KINDS.values(), ids=KINDS)


def test_each_element_takes_its_own_blocks_numbers():
    info = blocked()
    for (i, j, k), value in np.ndenumerate(decode(CODES, info)):
        block = i, j // 4, k
        steps = int(CODES[i, j, k]) - int(info.zero_point[block])
        assert value == steps * float(info.scale[block]) + float(info.offset[block])


@every_kind
def test_codes_survive_decoding(info):
    assert encode(decode(CODES, info), info).tobytes() == CODES.tobytes()


@every_kind
def test_a_rearranged_tensor_keeps_its_values(info):
    values, order = decode(CODES, info), (1, 2, 0)
    assert np.array_equal(
        decode(CODES.transpose(order), info.transposed(order)), values.transpose(order)
    )
    wider = info.reshaped((1, *SHAPE), info.axis and 2)
    assert np.array_equal(decode(CODES[None], wider), values[None])
    for axis, length in enumerate(SHAPE):
        spans = [slice(a, b) for a in range(length) for b in range(a, length + 1)]
        for span in (*spans, slice(None, None, -1), slice(1, None, 3)):
            index = (slice(None),) * axis + (span,)
            assert np.array_equal(decode(CODES[index], info.sliced(axis, span)), values[index])


def test_blocks_get_smaller_only_when_they_are_cut_apart():
    starts = (0, 1, 2, 4, 9)
    assert [blocked().sliced(1, slice(a, None)).block_size for a in starts] == [4, 1, 2, 4, 4]


def test_equal_blocks_are_equal_keys_and_any_change_shows():
    info = blocked()
    assert {info} == {blocked(scale=info.scale.tolist()), pickle.loads(pickle.dumps(info))}
    changes = (
        {"scale": 1},
        {"zero_point": 3},
        {"offset": None},
        {"block_size": 5},
        {"constant": True},
    )
    assert len({info, *(blocked(**change) for change in changes)}) == 6


def test_the_arrays_are_the_tensors_own():
    scale = np.ones((3, 3, 4), np.float32)
    info = blocked(scale=scale, zero_point=8)
    scale[...] = 2
    assert (info.scale == 1).all()
    assert info.zero_point.shape == (3, 3, 4)
    with pytest.raises(ValueError, match="read-only"):
        info.scale[0] = 2


def test_a_float_with_a_scale_is_quantized_and_saturates():
    info = TensorInfo((4,), "float8_e4m3fn", 0.5)
    assert (info.is_float, info.quantized, info.has_integer_codes) == (False, True, False)
    codes = encode(np.array([-1e9, 8.5, np.inf, np.nan]), info).astype(float)
    assert np.array_equal(codes, [-448, 16, 448, np.nan], equal_nan=True)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"axis": None}, "needs the axis"),
        ({"axis": 3}, "outside"),
        ({"block_size": 0}, "1 or more"),
        ({"block_size": 3}, r"shape \[3, 4, 4\]; got \[3, 3, 4\]"),
        ({"block_size": None}, "offset needs a block_size"),
        ({"scale": None, "axis": None, "zero_point": 0}, "need a scale"),
        ({"scale": 1e50}, "scale is finite"),
        ({"offset": np.nan}, "offset is finite"),
        ({"zero_point": 16}, "not a value of uint4"),
        ({"zero_point": 0.5}, "not a value of uint4"),
    ],
)
def test_nonsense_is_refused(changes, message):
    with pytest.raises(TensorError, match=message):
        blocked(**changes)


def test_a_float_has_no_zero_point():
    with pytest.raises(TensorError, match="scales only"):
        TensorInfo((), "float8_e5m2", 1.0, 3)
