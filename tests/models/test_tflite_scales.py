"""An operator that breaks TFLite's rules on scales is the file's fault, and never a case."""

from pathlib import Path

import numpy as np
import pytest

from refkit.suite import load_suite
from tests.models.tflite_files import model_table, operator, packed, tensor

SHAPE, USUAL, OTHER = (1, 2, 2, 1), (0.1, 3), (0.3, 0)
WINDOW = {"strideW": 1, "strideH": 1, "filterWidth": 2, "filterHeight": 2}
MARGINS = tensor("c", np.zeros((4, 2), "int32"))


def codes(name, quantization, like=SHAPE, dtype="int8"):
    return tensor(name, like, dtype=dtype, scale=quantization[0], zero_point=quantization[1])


def numbers(*values):
    return tensor("c", np.int32(values))


def one(kind, *constants, table=None, x=USUAL, y=USUAL, dtype="int8", **options):
    names = " ".join(["x", *(each["name"] for each in constants)])
    tensors = [codes("x", x, dtype=dtype), *constants, codes("y", y, dtype=dtype)]
    return tensors, [operator(kind, names, "y", table, **options)]


def constant(quantization, shape=SHAPE, name="k", value=7, dtype="int8"):
    return codes(name, quantization, np.full(shape, value, dtype))


def convolution(weights=(0.5, 0), bias=(0.05, 0), value=900):
    operands = constant(weights), constant(bias, (1,), "b", value, "int32")
    return one("CONV_2D", *operands, table="Conv2D", strideW=1, strideH=1)


# Of the quantization that must be the input's.
KEEPING = {
    "MAX_POOL_2D": lambda q: one("MAX_POOL_2D", table="Pool2D", y=q, **WINDOW),
    "AVERAGE_POOL_2D": lambda q: one("AVERAGE_POOL_2D", table="Pool2D", y=q, **WINDOW),
    "MAXIMUM": lambda q: one("MAXIMUM", constant(USUAL), y=q),
    "MINIMUM": lambda q: one("MINIMUM", constant(q)),
    "PAD": lambda q: one("PAD", MARGINS, y=q),
    "PADV2": lambda q: one("PADV2", MARGINS, constant(q, (1,))),
    "MIRROR_PAD": lambda q: one("MIRROR_PAD", MARGINS, table="MirrorPad", y=q),
    "RESIZE_BILINEAR": lambda q: one("RESIZE_BILINEAR", numbers(4, 4), y=q),
    "RESIZE_NEAREST_NEIGHBOR": lambda q: one("RESIZE_NEAREST_NEIGHBOR", numbers(4, 4), y=q),
    "CONCATENATION": lambda q: one("CONCATENATION", constant(q), table="Concatenation"),
    "RESHAPE": lambda q: one("RESHAPE", numbers(4), y=q),
    "TRANSPOSE": lambda q: one("TRANSPOSE", numbers(0, 2, 1, 3), y=q),
    "GATHER": lambda q: one("GATHER", numbers(0), y=q),
    "TILE": lambda q: one("TILE", numbers(1, 2, 1, 1), y=q),
    "SQUEEZE": lambda q: one("SQUEEZE", table="Squeeze", y=q),
}
BROKEN = {
    "sigmoid": (one("LOGISTIC"), "must have scale 1/256 and zero point -128"),
    "tanh": (one("TANH", y=(1 / 256, 0)), "must have scale 1/128 and zero point 0"),
    "softmax": (one("SOFTMAX", table="Softmax", beta=1), "must have scale 1/256"),
    "int16": (one("RELU", dtype="int16"), "must have zero point 0"),
    "weights": (convolution(weights=(0.5, 2)), "int8 weights must have zero point 0"),
    "bias": (convolution(bias=(0.1, 0)), "input scale times weight scale"),
    "an operator that refkit lacks": (one("SPACE_TO_BATCH_ND", y=OTHER), "must share one scale"),
}
LEGAL = {
    "sigmoid": one("LOGISTIC", y=(1 / 256, -128)),
    "int16 tanh": one("TANH", x=(0.001, 0), y=(2**-15, 0), dtype="int16"),
    "uint8 concatenation": one(
        "CONCATENATION", constant(OTHER, dtype="uint8"), table="Concatenation", dtype="uint8"
    ),
    "a sum": one("ADD", constant(OTHER), table="Add"),
    "a convolution": convolution(),
    "a shared bias of zeros": convolution(bias=(0.1, 0), value=0),
    "a scale that was rounded": KEEPING["MAX_POOL_2D"]((0.10000001, 3)),
}


@pytest.fixture
def imported(refkit, schema):
    def run(subgraph):
        Path("m.tflite").write_bytes(packed(model_table(schema, subgraph)))
        return refkit("import", "m.tflite", "--out=out", "--force")

    return run


@pytest.mark.parametrize("kind", KEEPING)
def test_an_operator_that_copies_codes_keeps_their_scale(kind, imported):
    for other in ((0.3, 3), (0.1, 4)):
        done = imported(KEEPING[kind](other))
        assert (done.status, Path("out").exists()) == (1, False)
        assert "The file is at fault" in done.output
        assert f"1 {kind}: its inputs and output must share one scale and zero point" in done.output
    assert imported(KEEPING[kind](USUAL)).status == 0


@pytest.mark.parametrize("name", BROKEN)
def test_the_broken_rule_is_named(name, imported):
    subgraph, rule = BROKEN[name]
    done = imported(subgraph)
    assert done.status == 1 and "The file is at fault" in done.output and rule in done.output


@pytest.mark.parametrize("name", LEGAL)
def test_a_legal_file_is_not_blamed(name, imported):
    done = imported(LEGAL[name])
    assert done.status == 0 and "at fault" not in done.output


def test_the_other_layers_are_imported_but_the_status_tells(imported, refkit):
    tensors = [codes("x", USUAL), codes("pool", OTHER), codes("y", OTHER)]
    pool = operator("MAX_POOL_2D", "x", "pool", "Pool2D", **WINDOW)
    done = imported((tensors, [pool, operator("RELU", "pool", "y")]))
    assert done.status == 1
    assert "scale 0.1 and zero point 3, and the output scale 0.3 and zero point 0" in done.output
    assert [case.id for case in load_suite(["out"]).cases] == ["y"]
    done = refkit("support", "m.tflite", "--rules=cpu_ref", "--all")
    assert done.status == 1 and "invalid  pool: MAX_POOL_2D" in done.output
