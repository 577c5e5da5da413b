"""Forms that TFLite's specification rules out, and that TFLite Micro's own models have."""

from pathlib import Path

import numpy as np
import pytest

from refkit import GraphBuilder, TensorInfo
from refkit.core.errors import Unsupported
from refkit.formats.reading import read_model

WEIGHTS = np.int8([[-128, -128, 5, 90], [127, -128, -3, 0]])


def product(dtype):
    builder = GraphBuilder()
    x = builder.input("x", TensorInfo((8, 4), dtype, 0.5))
    w = builder.constant("w", TensorInfo((2, 4), "int8", 0.25), WEIGHTS)
    y = builder.layer("y", "FullyConnected", [x, w], [TensorInfo((8, 2), dtype, 40.0)])
    return builder.build([y])


def test_weights_of_minus_128_reach_only_kernels_that_take_them(refkit, schema):
    from refkit.formats.tflite import write_tflite

    with pytest.raises(Unsupported, match="-127, 127"):
        write_tflite(product("int8"))
    Path("int16").write_bytes(write_tflite(product("int16")))
    Path("int8").write_bytes(write_tflite(product("int8"), full_range_weights=True))
    for name in ("int8", "int16"):
        assert refkit("import", name, f"--out=out/{name}", f"--prefix={name}/").status == 0
    done = refkit("run", "out", "--backend=litert-ref", "--in-process")
    assert done.verdicts == {"int8/y": "pass", "int16/y": "pass"}


def test_a_softmax_from_8_bits_to_16_has_a_zero_point(refkit, schema):
    from tests.models.tflite_files import model_table, operator, packed, tensor

    tensors = [
        tensor("x", (6, 5), dtype="int8", scale=0.03, zero_point=3),
        tensor("wide", (6, 5), dtype="int16", scale=1 / 65535, zero_point=-32768),
        tensor("y", (6, 5), dtype="int32", scale=1 / 32767, zero_point=0),
    ]
    softmax = operator("SOFTMAX", "x", "wide", "Softmax", beta=1.0)
    Path("m").write_bytes(
        packed(model_table(schema, (tensors, [softmax, operator("QUANTIZE", "wide", "y")])))
    )
    assert read_model(Path("m")).graph.tensors["wide"].scale == 2**-16
    assert refkit("import", "m", "--out=out").status == 0
    done = refkit("run", "out", "--backend=litert-ref", "--in-process")
    assert done.verdicts == {"wide": "pass", "y": "pass"}
