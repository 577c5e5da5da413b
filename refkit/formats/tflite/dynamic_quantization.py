"""Quantization on the fly, which TFLite has only inside its kernels, spelled out."""

from refkit.core.dtypes import FLOAT32, INT8, INT32, UINT8, integer_range
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.formats.tflite.formula import PlainOperators, float32_arithmetic
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.movement import along, cast_to, reshaped
from refkit.formats.tflite.tensors import Tensor, constant
from refkit.ops.base.dynamic_range import LARGEST_CODE


def multiply_scale_factor(model: Model, layer: Layer, x: Tensor, scale: Tensor) -> Tensor:
    f = float32_arithmetic(model, layer, "scaling by rows")
    factor = f("MUL", along(model, scale, 0, x.info.rank), layer.attrs.multiplier)
    return f("MUL", cast_to(model, x, FLOAT32), factor)


def _step(f: PlainOperators, span: Tensor, count: int) -> Tensor:
    return f("SELECT_V2", f("EQUAL", span, 0), 1, f("DIV", span, count))


def quantize_symmetric(model: Model, layer: Layer, x: Tensor) -> list[Tensor]:
    f = float32_arithmetic(model, layer, "quantizing by rows")
    step = _step(f, f.reduced("REDUCE_MAX", f("ABS", x), [x.info.rank - 1]), LARGEST_CODE)
    codes = cast_to(model, f("ROUND", f("DIV", x, step)), INT8)
    return [codes, reshaped(model, step, layer.outputs[1].shape)]


def dynamic_quantize(model: Model, layer: Layer, x: Tensor) -> list[Tensor]:
    f = float32_arithmetic(model, layer, "quantizing by range")
    seen = x if x.info.size else constant([0], FLOAT32)
    axes, (_, highest) = range(seen.info.rank), integer_range(UINT8)
    above = f("MAXIMUM", f.reduced("REDUCE_MAX", seen, axes, keep=False), 0)
    below = f("NEG", f("MINIMUM", f.reduced("REDUCE_MIN", seen, axes, keep=False), 0))
    scale = _step(f, f("ADD", above, below), highest)
    zero_point = f("ROUND", f("DIV", below, scale))
    codes = f("ADD", f("ROUND", f("DIV", x, scale)), zero_point)
    codes = f("MINIMUM", f("MAXIMUM", codes, 0), highest)
    return [cast_to(model, codes, UINT8), scale, cast_to(model, zero_point, UINT8)]


def _signed(model: Model, x: Tensor, zero_point: Tensor | None) -> tuple[Tensor, Tensor | None]:
    """int8 codes, and the int32 zero point that goes with them."""
    f, zero_point = PlainOperators(model), zero_point and cast_to(model, zero_point, INT32)
    if x.info.dtype == INT8:
        return x, zero_point
    codes = cast_to(model, f("SUB", cast_to(model, x, INT32), 128), INT8)
    return codes, f("SUB", zero_point, 128) if zero_point else constant(-128, INT32)


def integer_matmul(
    model: Model,
    layer: Layer,
    a: Tensor,
    b: Tensor,
    a_zero: Tensor | None = None,
    b_zero: Tensor | None = None,
) -> Tensor:
    """Σ(a − p)(b − q) = Σab − pΣb − qΣ(a − p), as BATCH_MATMUL has no zero points for inputs."""
    f, depth = PlainOperators(model), a.info.shape[-1]
    if depth * 2**16 > integer_range(INT32)[1] + 1:
        raise Unsupported("TFLite's int8 product, and its terms for zero points, may overflow here")
    (a, a_zero), (b, b_zero) = _signed(model, a, a_zero), _signed(model, b, b_zero)
    y = model.apply("BATCH_MATMUL", [a, b], layer.outputs[0])
    if a_zero:
        columns = f.reduced("SUM", cast_to(model, b, INT32), [b.info.rank - 2])
        y = f("SUB", y, f("MUL", columns, a_zero))
    if b_zero:
        rows = f.reduced("SUM", cast_to(model, a, INT32), [a.info.rank - 1])
        rows = f("SUB", rows, f("MUL", a_zero, depth)) if a_zero else rows
        y = f("SUB", y, f("MUL", rows, b_zero))
    return y
