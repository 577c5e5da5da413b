"""Outlines are stored as data, from which a process that does not know an op reports on it."""

import msgspec
import pytest

from refkit.core.dtypes import DTYPES
from refkit.core.tensor import TensorInfo
from refkit.diagnosis.outline import LayerOutline, ScalesOutline, layer_outline
from refkit.ops import OPS, make_layer


def stored(layer):
    return msgspec.json.decode(msgspec.json.encode(layer_outline(layer)), type=LayerOutline)


@pytest.mark.parametrize("name", DTYPES)
def test_every_dtype_keeps_its_name(name):
    layer = make_layer("Reshape", [TensorInfo((2, 3), name)], attrs={"shape": [6]})
    assert [(x.dtype, x.shape) for x in stored(layer).tensors] == [(name, (2, 3)), (name, (6,))]


def test_block_scales_and_absent_inputs_are_stored(vendors):
    outlines = {result.case: result.outline for result in vendors.run.results}
    (dense,), (shift, _) = outlines["blocks[size=8,rows=1]"], outlines["gap"]
    assert dense.inputs[1].scales == ScalesOutline("block", zero_point=True, block_size=8)
    assert [x and x.role for x in shift.inputs] == ["", None, "parameter"]
    assert shift.optional == ("offsets",)
    assert {a.name: a.value for a in shift.attrs} == {"direction": "down", "limit": "inf"}


def test_failures_of_an_unknown_op_are_grouped_by_its_roles(vendors):
    assert "VendorShift" not in OPS
    assert {cause.subject: (cause.when, cause.extent) for cause in vendors.run.causes()} == {
        "VendorShift": ("only up, only with steps unequal between axes", "5 of 5 such cases"),
        "FullyConnected": ("only with blocks of 4", "5 of 5 such cases"),
        "Cast": ("", "1 of 1 cases of this op"),
    }
