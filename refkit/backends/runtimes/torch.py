"""PyTorch in eager mode, a layer at a time."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch

from refkit.backends.base import Backend, Noted, Runnable
from refkit.backends.runtimes.products import is_product
from refkit.backends.runtimes.settings import switch, thread_setting
from refkit.backends.runtimes.torch_indexing import MOVES, Tensor
from refkit.backends.runtimes.torch_low_bit import low_bit_kernel
from refkit.backends.runtimes.torch_ops import (
    OPERATORS,
    clamp,
    interior,
    takes_several_steps,
)
from refkit.core.dtypes import BFLOAT16, ELEMENT_TYPES, FLOAT16, INT8, Array, DType, storage_of
from refkit.core.errors import RefkitError, Unsupported
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph
from refkit.ops import OPS
from refkit.ops.conversion import may_saturate
from refkit.ops.gather import decodes
from refkit.ops.permute import axis_order
from refkit.passes.conversions import CASTS

# PyTorch has deprecated its quantized tensors, and their integer kernels with them.
_DECODED = "computed in float32 from decoded values"
_REFUSAL = re.compile(
    "not implemented for|types is not supported|does not support bool"
    "|eps must be positive|rnn: .x is not contiguous"
    # avg_pool3d leaves the padding out of this check.
    r"|input image \(T: .*\) smaller than kernel size"
)
_CONVOLUTIONS = (
    "Convolution2d",
    "Convolution3d",
    "DepthwiseConvolution2d",
    "TransposeConvolution2d",
)
# On by default: a matrix product may add its partial sums in 16 bits.
_NARROW_SUMS = {
    FLOAT16: "allow_fp16_reduced_precision_reduction",
    BFLOAT16: "allow_bf16_reduced_precision_reduction",
}


class TorchBackend(Backend):
    version = str(torch.__version__)
    device = "cpu"
    takes_dynamic_shapes = takes_views = True

    def __init__(self, defaults: bool | str = False) -> None:
        self.settings = thread_setting("num_threads", defaults)
        if self.settings:
            torch.set_num_threads(int(self.settings["num_threads"]))

    def numerics(self, layer: Layer) -> Numerics:
        # The bfloat16 dot product instruction has no subnormals.
        narrow = is_product(layer) and all(info.dtype == BFLOAT16 for info in layer.tensors)
        return Numerics(flushes_subnormals=narrow)

    def prepare(self, graph: Graph) -> Runnable:
        if graph.spelling.view == "reversed":
            raise Unsupported("PyTorch has no negative strides")
        return super().prepare(graph)

    def prepare_layer(self, layer: Layer, constants: Mapping[int, Array]) -> Runnable:
        for info in layer.tensors:
            if info.element.bits == 4 and not info.has_integer_codes:
                raise Unsupported(f"PyTorch has no kernels for {info.dtype}")
        target, note = layer.outputs[0], ""
        step: Callable[..., Tensor | Sequence[Tensor]]
        if layer.op == "Permute":
            step = _permute
        elif layer.op in MOVES and not (layer.op == "Gather" and decodes(layer)):
            step = MOVES[layer.op]
        elif self.device == "cpu" and (kernel := low_bit_kernel(layer)):
            step = kernel
        elif layer.op not in OPERATORS and not _converts(layer):
            raise Unsupported(f"PyTorch has no operator for {layer.op}")
        elif target.quantized and target.dtype.itemsize > 2:
            raise Unsupported(f"float32 cannot hold the codes of {target.dtype}")
        else:
            step, note = self._compute, _DECODED * any(info.quantized for info in layer.tensors)

        def run(inputs: Sequence[Array | None]) -> list[Array]:
            with _declining():
                made = step(layer, *(None if x is None else self._to_tensor(x) for x in inputs))
                return list(map(_to_array, _listed(made), layer.outputs))

        return Noted(run, note)

    def _to_tensor(self, array: Array) -> Tensor:
        element = ELEMENT_TYPES[array.dtype]
        if element.bits == 4:
            array = array.astype(INT8)
        stored = array if element.in_numpy else array.view(f"i{array.itemsize}")
        return torch.from_numpy(stored).view(_torch_type(element.dtype)).to(self.device)

    def _compute(self, layer: Layer, *stored: Tensor) -> list[Tensor]:
        values = list(map(_decode, stored, layer.inputs))
        made = _converted(layer, *values) if _converts(layer) else _apply(layer, values)
        return list(map(_encode, _listed(made), layer.outputs))


@contextmanager
def _declining() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, ValueError) as error:
        if isinstance(error, NotImplementedError) or _REFUSAL.search(str(error)):
            raise Unsupported(str(error)) from None
        raise


def _listed(made: Tensor | Sequence[Tensor]) -> Sequence[Tensor]:
    return [made] if isinstance(made, torch.Tensor) else made


def _torch_type(dtype: DType) -> Any:
    """4-bit codes are held in bytes."""
    return torch.int8 if ELEMENT_TYPES[dtype].bits == 4 else getattr(torch, dtype.name)


def _to_array(y: Tensor, info: TensorInfo) -> Array:
    y = y.cpu().contiguous()
    if y.dtype != _torch_type(info.dtype) or info.element.in_numpy:
        return y.numpy()
    bits = y.view(torch.int16 if info.dtype.itemsize == 2 else torch.int8).numpy()
    return bits.astype(info.dtype) if info.element.bits == 4 else bits.view(info.dtype)


def _converts(layer: Layer) -> bool:
    return layer.op in (*CASTS, "Quantize", "Dequantize")


def _converted(layer: Layer, x: Tensor) -> Tensor:
    """What is left to do for a conversion before x is encoded."""
    target = layer.outputs[0]
    if layer.op == "Quantize":
        # It saturates an infinity, even where the codes have one.
        return x.float().nan_to_num(torch.nan)
    if layer.op != "Cast" or not may_saturate(target):
        return x
    if layer.attrs.saturate:
        return x.float().clamp(target.element.lowest, target.element.highest)
    if not target.element.has_infinity:
        raise Unsupported(f"PyTorch's cast to {target.dtype} always saturates")
    return x


def _apply(layer: Layer, values: list[Tensor]) -> Tensor | Sequence[Tensor]:
    reals = [info for info in layer.tensors if info.is_real]
    mixed = len({info.dtype for info in reals}) > 1
    small = not OPS[layer.op].moves and any(info.is_compressed for info in reals)
    if mixed or small or takes_several_steps(layer):
        values = [x.float() if x is not None and x.is_floating_point() else x for x in values]
    return clamp(OPERATORS[layer.op](layer, *values), getattr(layer.attrs, "clamp", None))


def _permute(layer: Layer, source: Tensor, destination: Tensor = None) -> Tensor:
    target, dtype = layer.outputs[0], _torch_type(layer.outputs[0].dtype)
    result = source.new_zeros(target.shape, dtype=dtype) if destination is None else destination
    if not source.numel():
        return result
    y, result = interior(source, layer.attrs.source_padding), result.clone()
    if storage_of(layer.inputs[0].dtype) != storage_of(target.dtype):
        y = _encode(_decode(y, layer.inputs[0]), target)
    y = y.permute(axis_order(layer))
    interior(result.view(y.dtype), layer.attrs.destination_padding).copy_(y)
    return result


def _decode(x: Tensor, info: TensorInfo | None) -> Tensor:
    if not (info and info.quantized):
        return x
    x = x.float()
    x = (x - x.new_tensor(info.zero_points)) * x.new_tensor(info.scales)
    return x if info.offset is None else x + x.new_tensor(info.quantization.offsets)


def _encode(y: Tensor, info: TensorInfo) -> Tensor:
    if info.quantized:
        y, real = y.float(), y
        y = (y - y.new_tensor(info.quantization.offsets)) / y.new_tensor(info.scales)
        if info.has_integer_codes:
            y = y.round() + y.new_tensor(info.zero_points)
        y = y.clamp(info.element.lowest, info.element.highest)
        y = torch.where(real.isinf(), real, y) if info.element.has_infinity else y
    return y.to(_torch_type(info.dtype))


class TorchCudaBackend(TorchBackend):
    """PyTorch on a CUDA GPU. With `tf32=true`, products may use TF32, which is then declared."""

    device = "cuda"
    max_workers = 1

    def __init__(self, tf32: bool | str = False, defaults: bool | str = False) -> None:
        super().__init__(defaults)
        self._tf32, self._defaults = switch("tf32", tf32), switch("defaults", defaults)
        if self._tf32 and self._defaults:
            raise RefkitError("tf32=true is not PyTorch's default; leave out one of the options")
        if not torch.cuda.is_available():
            raise RefkitError(
                f"PyTorch {torch.__version__} finds no CUDA GPU; it needs a CUDA build of "
                "PyTorch and a driver. The backend `torch` runs on the CPU"
            )
        self.version = f"{torch.__version__} on {torch.cuda.get_device_name()}"
        if not self._defaults:
            tf32_in = "products of floats" if self._tf32 else "False"
            self.settings = {**self.settings, "allow_tf32": tf32_in}
            for name in _NARROW_SUMS.values():
                setattr(torch.backends.cuda.matmul, name, False)
                self.settings[name] = "False"

    def prepare_layer(self, layer: Layer, constants: Mapping[int, Array]) -> Runnable:
        # Its refusal is a plain RuntimeError, which cannot be told from a failure.
        if layer.op in _CONVOLUTIONS and not layer.inputs[0].is_real:
            raise Unsupported("cuDNN has no convolution of plain integers")
        return super().prepare_layer(layer, constants)

    def numerics(self, layer: Layer) -> Numerics:
        dtype: Any = layer.outputs[0].dtype
        # Tensor cores take TF32 and 16-bit floats, and cut their sums.
        halves = is_product(layer) and all(x.dtype in _NARROW_SUMS for x in layer.operands)
        matrices = is_product(layer) and layer.op not in _CONVOLUTIONS
        narrow = self._defaults and matrices and dtype in _NARROW_SUMS
        return Numerics(
            operands="tf32" if self._uses_tf32(layer) else "float32",
            accumulator=dtype.name if narrow else "float32",
            truncates_sums=halves or self._uses_tf32(layer),
            # cuDNN chooses the algorithm.
            fast_convolution=layer.op in _CONVOLUTIONS,
        )

    def _uses_tf32(self, layer: Layer) -> bool:
        if self._defaults:
            return layer.op in _CONVOLUTIONS
        # Decoded codes need more bits than TF32 has, and no integer kernel would lose them.
        return self._tf32 and is_product(layer) and layer.inputs[0].is_float

    def _compute(self, layer: Layer, *stored: Tensor) -> list[Tensor]:
        if not self._defaults:
            allowed = self._uses_tf32(layer)
            torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = allowed
        return super()._compute(layer, *stored)
