"""The version that LiteRT's converter gives each use of an operator.

A delegate reads it to learn whether a node needs a feature that it lacks. The source is the
converter's op_version.cc, oddities included; `benchmarks/tflite_converter.py` compares the two.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from refkit.core.dtypes import NAMES
from refkit.core.tensor import TensorInfo


@dataclass(frozen=True)
class Use:
    """One node of a model. Its omitted inputs are left out."""

    inputs: Sequence[TensorInfo]
    output: TensorInfo
    # By the schema's names.
    options: Mapping[str, Any]


# A string stands for the dtype of the first input, quantized or not.
Condition: TypeAlias = str | Callable[[Use], object]


def _holds(condition: Condition, use: Use) -> bool:
    if isinstance(condition, str):
        return NAMES[use.inputs[0].dtype] == condition
    return bool(condition(use))


def _both(first: Condition, second: Condition) -> Condition:
    return lambda use: _holds(first, use) and _holds(second, use)


def _option(*names: str) -> Condition:
    return lambda use: any(map(use.options.get, names))


def _axes_over(rank: int) -> Condition:
    return lambda use: use.inputs[0].rank > rank


def _gives(dtype: str) -> Condition:
    return lambda use: NAMES[use.output.dtype] == dtype


def _input(position: int, *dtypes: str) -> Condition:
    return lambda use: NAMES[use.inputs[position].dtype] in dtypes


def _from_or_to(dtype: str) -> Condition:
    return lambda use: _holds(dtype, use) or _holds(_gives(dtype), use)


def _plain(dtype: str) -> Condition:
    return _both(dtype, lambda use: not use.inputs[0].quantized)


def _hybrid(use: Use) -> bool:
    return [NAMES[x.dtype] for x in use.inputs[:2]] == ["float32", "int8"]


def _hybrid_by_channel(axis: int) -> Condition:
    return _both(_hybrid, lambda use: use.inputs[1].scales.size == use.inputs[1].shape[axis] > 0)


def _grouped(use: Use) -> bool:
    return use.inputs[0].shape[3] != use.inputs[1].shape[3]


def _dilated(use: Use) -> bool:
    return (use.options["dilationHFactor"], use.options["dilationWFactor"]) != (1, 1)


def _broadcasts_five_axes(use: Use) -> bool:
    return use.inputs[0].shape != use.inputs[1].shape and use.output.rank > 4


@np.errstate(over="ignore")
def _scales_up(use: Use) -> bool:
    if not use.output.quantized:
        return False
    a, b, y = (np.float32(info.scales.flat[0]) for info in (*use.inputs, use.output))
    return bool(a * b / y >= 1)


Versions: TypeAlias = Mapping[Condition, int]
_INT8: Versions = {"int8": 2}
_INTEGERS: Versions = {"int16": 3, "int8": 2}
_INTEGERS_AT_ONCE: Versions = {"int16": 2, "int8": 2}
_EXTREMES: Versions = {"int16": 4, _broadcasts_five_axes: 3, **_INT8}
_FLOAT8_NAMES = ("float8_e4m3fn", "float8_e5m2")
_FLOAT8 = _input(0, *_FLOAT8_NAMES)
_INT4_WEIGHTS = _input(1, "int4")
_PADS: Versions = {_FLOAT8: 6, "bool": 5, _axes_over(4): 4, **_INTEGERS}
_ASYMMETRIC = _both(_hybrid, _option("asymmetricQuantizeInputs"))

# The first condition that holds gives the version. If none does, it is 1.
VERSIONS: dict[str, Versions] = {
    "ADD": {"float16": 6, _plain("int16"): 5, "int64": 4, **_INTEGERS},
    "SUB": {"int16": 5, "int64": 4, _broadcasts_five_axes: 3, **_INT8},
    "MUL": {
        "float16": 8,
        _plain("int16"): 7,
        "uint32": 7,
        "int64": 5,
        "int16": 4,
        _scales_up: 3,
        **_INT8,
    },
    "DIV": {_broadcasts_five_axes: 2},
    **dict.fromkeys(("MAXIMUM", "MINIMUM"), _EXTREMES),
    "FLOOR_DIV": {"int16": 3, "int8": 3, "float32": 2},
    "EQUAL": {"int16": 5, **_INT8},
    "NOT_EQUAL": {"int16": 4, **_INT8},
    **dict.fromkeys(("GREATER", "LESS_EQUAL", "SQUARED_DIFFERENCE"), _INT8),
    **dict.fromkeys(("GREATER_EQUAL", "LESS"), _INTEGERS),
    "RELU": {**_INTEGERS, "uint8": 2},
    **dict.fromkeys(("RELU6", "LOGISTIC", "TANH", "RSQRT"), _INTEGERS),
    "LEAKY_RELU": {"int16": 2},
    "GELU": {"float16": 3, "int8": 2, "uint8": 2},
    "SOFTMAX": {"float16": 4, **_INTEGERS},
    "ABS": {"int32": 5, _plain("int16"): 4, **_INTEGERS, "uint8": 2},
    **dict.fromkeys(("SQRT", "EXP", "LOG", "REDUCE_PROD", "FLOOR_MOD"), _INTEGERS_AT_ONCE),
    **{name: {"float16": 2} for name in ("SIN", "COS")},
    "SIGN": {"int32": 2},
    **dict.fromkeys(("LOG_SOFTMAX", "L2_NORMALIZATION"), _INT8),
    "SELECT_V2": {"uint32": 2},
    "CONV_2D": {"int16": 8, _grouped: 6, "int8": 3, _hybrid_by_channel(0): 5, _hybrid: 2},
    "DEPTHWISE_CONV_2D": {_hybrid_by_channel(3): 6, _hybrid: 4, "int8": 3, _dilated: 2},
    # The converter looks for int16 in the first input, which is the output's shape.
    "TRANSPOSE_CONV": {
        _option("fusedActivationFunction"): 4,
        (lambda use: len(use.inputs) == 4): 3,
        _input(1, "int8"): 2,
    },
    "FULLY_CONNECTED": {
        _both("int16", _INT4_WEIGHTS): 13,
        _hybrid_by_channel(0): 12,
        "int16": 11,
        _option("keepNumDims"): 5,
        _both("int8", _INT4_WEIGHTS): 10,
        "int8": 4,
        _ASYMMETRIC: 9,
        _hybrid: 3,
    },
    "BATCH_MATMUL": {**_INTEGERS, _ASYMMETRIC: 4},
    **dict.fromkeys(("AVERAGE_POOL_2D", "MAX_POOL_2D", "MEAN"), _INTEGERS),
    **dict.fromkeys(("REDUCE_MAX", "REDUCE_MIN"), _INTEGERS),
    **dict.fromkeys(("SUM", "DEPTH_TO_SPACE", "SPACE_TO_DEPTH"), _INT8),
    **{name: {"bool": 3, **_INT8} for name in ("ARG_MAX", "ARG_MIN")},
    "TOPK_V2": _INTEGERS,
    "RESIZE_BILINEAR": {"int16": 4, _option("halfPixelCenters"): 3, **_INT8},
    "RESIZE_NEAREST_NEIGHBOR": {
        "int16": 4,
        _option("halfPixelCenters", "alignCorners"): 3,
        **_INT8,
    },
    "TRANSPOSE": {
        "float16": 9,
        "bfloat16": 8,
        _axes_over(6): 8,
        "int4": 7,
        _axes_over(5): 6,
        "int16": 5,
        _axes_over(4): 4,
        "bool": 3,
        **_INT8,
    },
    **dict.fromkeys(("PAD", "PADV2"), _PADS),
    "MIRROR_PAD": _INTEGERS,
    "CONCATENATION": {_FLOAT8: 7, "float16": 6, "int4": 5, "uint32": 4, **_INTEGERS},
    "SPLIT": {
        _input(1, *_FLOAT8_NAMES): 5,
        _input(1, "int16"): 4,
        _input(1, "int32"): 3,
        _input(1, "int8"): 2,
    },
    "SPLIT_V": {_FLOAT8: 3, **_INT8},
    "SLICE": {"float16": 8, "int4": 7, "uint32": 6, _axes_over(4): 5, "int16": 4, **_INT8},
    "STRIDED_SLICE": {"uint32": 7, _axes_over(4): 4, "bool": 3, **_INT8},
    "REVERSE_V2": {_FLOAT8: 4, "int8": 3, "bool": 2},
    "TILE": {"int8": 3},
    # Its version 1 was withdrawn.
    "BROADCAST_TO": {_FLOAT8: 4, "int8": 3, "int16": 3, (lambda _: True): 2},
    "GATHER": {_FLOAT8: 8, "int4": 7, _option("batchDims"): 5, "int16": 4, "bool": 3, **_INT8},
    "GATHER_ND": {_FLOAT8: 6, "bool": 5, "int16": 3},
    "EMBEDDING_LOOKUP": {_INT4_WEIGHTS: 4, (lambda use: use.inputs[1].scales.size > 1): 4},
    "CAST": {
        **dict.fromkeys(map(_from_or_to, _FLOAT8_NAMES), 9),
        _from_or_to("uint4"): 8,
        _from_or_to("bfloat16"): 7,
        _both("int4", _gives("float32")): 6,
        _from_or_to("float16"): 5,
        _from_or_to("uint16"): 4,
        _from_or_to("int8"): 3,
        _from_or_to("uint32"): 2,
    },
    "QUANTIZE": {
        _from_or_to("uint4"): 5,
        _from_or_to("int4"): 4,
        (lambda use: use.output.scales.size > 1): 3,
        _gives("int16"): 2,
    },
    "DEQUANTIZE": {
        "uint4": 8,
        "int4": 6,
        "int16": 3,
        "float16": 3,
        _both("int8", lambda use: use.inputs[0].scales.size > 1): 5,
        **_INT8,
    },
    # Listed, so that an operator that is forgotten here is an error, and not version 1.
    **{name: {} for name in ("POW", "RELU_N1_TO_1", "RELU_0_TO_1", "ELU", "HARD_SWISH")},
    **{name: {} for name in ("SQUARE", "NEG", "ROUND", "L2_POOL_2D", "RESHAPE")},
    **{name: {} for name in ("LOGICAL_AND", "LOGICAL_OR", "CONV_3D", "SCATTER_ND")},
    **{name: {} for name in ("PRELU", "ATAN2", "FLOOR", "CEIL", "LOGICAL_NOT")},
    **{name: {} for name in ("REDUCE_ANY", "REDUCE_ALL", "CUMSUM")},
    **{f"STABLEHLO_{name}": {} for name in ("ADD", "MULTIPLY", "MAXIMUM", "MINIMUM")},
    **{f"STABLEHLO_{name}": {} for name in ("SCATTER", "COMPOSITE")},
}


def version(operator: str, use: Use) -> int:
    return next((n for condition, n in VERSIONS[operator].items() if _holds(condition, use)), 1)
