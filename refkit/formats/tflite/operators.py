"""The builtin operators that refkit uses, and what TFLite's documents allow each of them.

The sources are the operator definitions (tfl_ops.td) and the quantization specification. Runtimes
check few of these rules, and answer wrongly when one is broken, so the writer checks them all.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from refkit.core.dtypes import INT4, INT8, INT16, INT32, NAMES, integer_range
from refkit.core.errors import Unsupported
from refkit.core.tensor import MAX_RANK, TensorInfo


@dataclass(frozen=True)
class Operator:
    # The table of options that the converter writes for it, less "Options".
    options: str
    # What it takes besides floats of 16 or 32 bits, with q before a quantized type. The definitions
    # lag behind the kernels on 16-bit floats, and on the integers that are only moved or selected,
    # so those are left for a runtime to refuse.
    types: str = ""
    # How many inputs in a row, from `first` on, have that type. None is all.
    operands: int | None = 1
    max_rank: int = MAX_RANK
    # The limit where operands differ in shape.
    max_broadcast_rank: int = MAX_RANK
    keeps_quantization: bool = False
    # The real values that a quantized output spans in 8 bits; in 16 it always spans −1 to 1.
    output_range: tuple[int, int] | None = None
    first: int = 0


_Q8 = "qint8 quint8"
_Q = f"{_Q8} qint16"
_INTS = "int32 int64"
_NUMBERS = f"int8 uint8 int16 uint32 {_INTS}"
_PLAIN = f"bool {_NUMBERS}"
_MOVED = f"{_Q} {_PLAIN}"
_FLOAT8 = "float8_e4m3fn float8_e5m2"
_STABLEHLO = f"{_MOVED} uint16 uint64"


def _binary(options: str, types: str, rank: int, keeps_quantization: bool = False) -> Operator:
    return Operator(options, types, 2, MAX_RANK, rank, keeps_quantization)


OPERATORS = {
    "ADD": _binary("Add", f"{_Q} {_INTS} int16", 6),
    "SUB": _binary("Sub", f"{_Q} {_INTS}", 6),
    "MUL": _binary("Mul", f"{_Q} {_INTS} int16 uint32", 6),
    "DIV": _binary("Div", f"{_Q} int32", 6),
    "MAXIMUM": _binary("", f"{_Q} {_NUMBERS}", 5, keeps_quantization=True),
    "MINIMUM": _binary("", f"{_Q} {_NUMBERS}", 5, keeps_quantization=True),
    "POW": _binary("", "int32", 4),
    "SQUARED_DIFFERENCE": _binary("", "qint8 qint16 int32", 4),
    "FLOOR_DIV": _binary("", "int8 int16 int32", 4),
    "FLOOR_MOD": _binary("", f"int8 int16 {_INTS}", 4),
    "PRELU": _binary("", _Q8, 4),
    "ATAN2": Operator("", operands=2),
    "EQUAL": _binary("", f"{_Q} {_INTS} bool uint8 int16", 4),
    "NOT_EQUAL": _binary("", f"{_Q} {_INTS} bool", 4),
    "GREATER": _binary("", f"{_Q8} {_INTS}", 4),
    "GREATER_EQUAL": _binary("", f"{_Q8} {_INTS} int16", 4),
    "LESS": _binary("", f"{_Q8} {_INTS} int16", 4),
    "LESS_EQUAL": _binary("", f"{_Q8} {_INTS}", 4),
    "RELU": Operator("", _Q),
    "RELU6": Operator("", _Q),
    "RELU_N1_TO_1": Operator("", _Q8),
    "RELU_0_TO_1": Operator("", _Q8),
    "LEAKY_RELU": Operator("LeakyRelu", _Q),
    "ELU": Operator("", "qint8"),
    "GELU": Operator("Gelu", _Q),
    "HARD_SWISH": Operator("", _Q8),
    "LOGISTIC": Operator("", _Q, output_range=(0, 1)),
    "TANH": Operator("", _Q, output_range=(-1, 1)),
    "SOFTMAX": Operator("Softmax", _Q, output_range=(0, 1)),
    "LOG_SOFTMAX": Operator("LogSoftmax", _Q8, output_range=(-16, 0)),
    "L2_NORMALIZATION": Operator("L2Norm", _Q8, output_range=(-1, 1)),
    "ABS": Operator("", "qint8 qint16 int16 int32"),
    "SQRT": Operator("", "qint8 qint16"),
    "SQUARE": Operator("Square"),
    "RSQRT": Operator("", "qint8 qint16"),
    "EXP": Operator("Exp", "qint8 qint16"),
    "LOG": Operator("", "qint8"),
    "NEG": Operator("Neg", _INTS),
    **{name: Operator("") for name in ("SIN", "COS", "FLOOR", "CEIL", "ROUND")},
    "SIGN": Operator("", "int32"),
    "LOGICAL_NOT": Operator("", "bool"),
    "SELECT_V2": Operator(
        "SelectV2", _MOVED, 2, max_broadcast_rank=5, keeps_quantization=True, first=1
    ),
    "LOGICAL_AND": _binary("", "bool", 4),
    "LOGICAL_OR": _binary("", "bool", 4),
    "CONV_2D": Operator("Conv2D", _Q),
    "DEPTHWISE_CONV_2D": Operator("DepthwiseConv2D", _Q),
    "CONV_3D": Operator("Conv3D"),
    "TRANSPOSE_CONV": Operator("TransposeConv", _Q, first=2),
    "FULLY_CONNECTED": Operator("FullyConnected", _Q),
    "BATCH_MATMUL": Operator("BatchMatMul", "qint8 qint16", operands=2, max_rank=5),
    "AVERAGE_POOL_2D": Operator("Pool2D", _Q, keeps_quantization=True),
    "MAX_POOL_2D": Operator("Pool2D", _Q, keeps_quantization=True),
    "L2_POOL_2D": Operator("Pool2D"),
    "RESIZE_BILINEAR": Operator("ResizeBilinear", _Q, keeps_quantization=True),
    "RESIZE_NEAREST_NEIGHBOR": Operator(
        "ResizeNearestNeighbor", f"{_Q} {_NUMBERS}", keeps_quantization=True
    ),
    "MEAN": Operator("Reducer", _Q),
    "SUM": Operator("Reducer", f"{_Q} {_INTS}"),
    "REDUCE_PROD": Operator("Reducer", f"{_Q} {_INTS}"),
    "REDUCE_ANY": Operator("Reducer", "bool"),
    "REDUCE_ALL": Operator("Reducer", "bool"),
    "CUMSUM": Operator("Cumsum", _INTS),
    "REDUCE_MAX": Operator("Reducer", f"{_Q} {_NUMBERS}", keeps_quantization=True),
    "REDUCE_MIN": Operator("Reducer", f"{_Q} {_NUMBERS}", keeps_quantization=True),
    "ARG_MAX": Operator("ArgMax", f"{_Q8} bool int8 uint8 int32"),
    "ARG_MIN": Operator("ArgMin", f"{_Q8} bool int8 uint8 int32"),
    "TOPK_V2": Operator("TopKV2", f"{_Q} {_NUMBERS}"),
    "RESHAPE": Operator("", f"{_STABLEHLO} {_FLOAT8} qint32 quint16 int4 uint4 qint4 quint4"),
    "TRANSPOSE": Operator("", f"{_MOVED} int4 qint4", max_rank=6),
    "PAD": Operator("Pad", f"{_MOVED} {_FLOAT8}", max_rank=5),
    "PADV2": Operator("PadV2", f"{_MOVED} {_FLOAT8}", max_rank=5),
    "MIRROR_PAD": Operator("MirrorPad", _MOVED),
    "CONCATENATION": Operator("Concatenation", f"{_MOVED} {_FLOAT8} qint4", operands=None),
    "SPLIT": Operator("Split", f"{_MOVED} {_FLOAT8}", first=1),
    "SPLIT_V": Operator("SplitV", f"{_MOVED} {_FLOAT8}"),
    "SLICE": Operator("", f"{_MOVED} qint4", max_rank=6),
    "STRIDED_SLICE": Operator("StridedSlice", _MOVED, max_rank=6),
    "REVERSE_V2": Operator("", f"{_MOVED} {_FLOAT8}"),
    "TILE": Operator("", _MOVED),
    "BROADCAST_TO": Operator("", f"{_MOVED} {_FLOAT8} int4"),
    "DEPTH_TO_SPACE": Operator("DepthToSpace", _MOVED),
    "SPACE_TO_DEPTH": Operator("SpaceToDepth", _MOVED),
    "GATHER": Operator("Gather", f"{_MOVED} {_FLOAT8} int4"),
    "GATHER_ND": Operator("", f"{_MOVED} {_FLOAT8}"),
    "EMBEDDING_LOOKUP": Operator("", "qint8 qint4", first=1),
    "SCATTER_ND": Operator("ScatterNd", f"int8 uint8 {_INTS}", first=1),
    "STABLEHLO_SCATTER": Operator("StablehloScatter", _STABLEHLO),
    **{
        f"STABLEHLO_{name}": Operator("", _STABLEHLO, 2)
        for name in ("ADD", "MULTIPLY", "MAXIMUM", "MINIMUM")
    },
    "STABLEHLO_COMPOSITE": Operator("StableHLOComposite"),
    "CAST": Operator("", f"{_PLAIN} {_FLOAT8} uint16 int4 uint4"),
    "QUANTIZE": Operator("", f"{_Q} qint32 qint4 quint4"),
    "DEQUANTIZE": Operator("", f"{_Q} qint4 quint4"),
}
COMPARISONS = ("EQUAL", "NOT_EQUAL", "GREATER", "GREATER_EQUAL", "LESS", "LESS_EQUAL")
# These give bools.
PREDICATES = (*COMPARISONS, "LOGICAL_AND", "LOGICAL_OR")
_GIVING_ANOTHER_TYPE = (*PREDICATES, "ARG_MAX", "ARG_MIN")
_CONVERSIONS = ("CAST", "QUANTIZE", "DEQUANTIZE", "EMBEDDING_LOOKUP")
# Their second input may be in blocks.
_BLOCKWISE = ("FULLY_CONNECTED", "EMBEDDING_LOOKUP")
# The clamps that an operator can apply to its own result.
FUSED_ACTIVATIONS = {(0.0, math.inf): "RELU", (0.0, 6.0): "RELU6", (-1.0, 1.0): "RELU_N1_TO_1"}


def takes(name: str, info: TensorInfo) -> bool:
    wide_float = info.is_float and not info.is_compressed
    return wide_float or info.short_type in OPERATORS[name].types.split()


def check_operator(name: str, inputs: Sequence[TensorInfo], output: TensorInfo) -> None:
    """Raise `Unsupported` if TFLite rules out this use of an operator."""
    operator = OPERATORS[name]
    operands = inputs[operator.first :][: operator.operands]
    typed = [*operands] if name in _GIVING_ANOTHER_TYPE else [*operands, output]
    for position, info in enumerate((*inputs, output)):
        if info.blocked:
            _check_blocks(name, position, info)
    if name == "BATCH_MATMUL" and _sums_plain_bytes(operands, output):
        typed = []
    if name == "SOFTMAX" and operands[0].short_type == "qint8" and _spans_one(output):
        check_operator(name, inputs, output.replace(dtype=INT8, scale=2**-8, zero_point=-128))
        return
    if name == "QUANTIZE" and _spans_one(operands[0]) and output.dtype != INT16:
        typed = [output]
    for info in typed:
        if not takes(name, info):
            raise Unsupported(f"TFLite's {name} takes no {_spelled(info)}")
        if info.axis is not None and name not in _CONVERSIONS:
            raise Unsupported(f"TFLite's {name} takes no activations quantized per axis")
        if info.dtype == INT16 and not info.quantization.symmetric:
            raise Unsupported("TFLite's int16 tensors have zero point 0")
    if max(info.rank for info in (*operands, output)) > operator.max_rank:
        raise Unsupported(f"TFLite's {name} takes at most {operator.max_rank} axes")
    if name not in _CONVERSIONS and len({info.short_type for info in typed}) > 1:
        raise Unsupported(f"TFLite's {name} has one type for its operands and result")
    if output.rank > operator.max_broadcast_rank and len({info.shape for info in inputs}) > 1:
        raise Unsupported(f"TFLite's {name} broadcasts at most {operator.max_broadcast_rank} axes")
    if operator.keeps_quantization and not all(map(output.same_type, operands)):
        raise Unsupported(f"TFLite's {name} keeps its input's scale and zero point")
    if operator.output_range and output.quantized:
        _check_output_range(name, output, *operator.output_range)


def _spans_one(info: TensorInfo) -> bool:
    """The one int16 form with a zero point: a softmax of int8, which is then requantized."""
    return (info.dtype, info.axis) == (INT16, None) and (info.scale, info.zero_point) == (
        2**-16,
        -(2**15),
    )


def _sums_plain_bytes(operands: Sequence[TensorInfo], output: TensorInfo) -> bool:
    tensors = (*operands, output)
    return [info.dtype for info in tensors if not info.quantized] == [INT8, INT8, INT32]


def _check_blocks(name: str, position: int, info: TensorInfo) -> None:
    if name not in _BLOCKWISE or position != 1:
        raise Unsupported("TFLite has block scales only on weights and embedding tables")
    if info.dtype != INT4:
        raise Unsupported("TFLite's blocks hold int4 codes, with no zero point or offset")
    if (info.rank, info.axis) != (2, 1) or info.shape[1] % (info.block_size or 1):
        raise Unsupported("TFLite's blocks divide the rows of a matrix evenly")


def _spelled(info: TensorInfo) -> str:
    return f"{'quantized' if info.quantized else 'plain'} {NAMES[info.dtype]}"


def _check_output_range(name: str, output: TensorInfo, low: int, high: int) -> None:
    low = -1 if output.dtype == INT16 else low
    lowest, highest = integer_range(output.dtype)
    steps = (highest - lowest + 1) // (high - low)
    zero_point = min(lowest - low * steps, highest)
    if (output.scale, output.zero_point) != (1 / steps, zero_point):
        raise Unsupported(
            f"TFLite's {name} gives {output.dtype} with scale 1/{steps} and zero point {zero_point}"
        )
