"""PyTorch in eager mode, a layer at a time."""

import os
from collections.abc import Mapping

import numpy as np
import torch

from refkit.backends.base import Backend, Noted, Runnable
from refkit.backends.runtimes.torch_ops import OPERATORS, Tensor, clamp, takes_several_steps
from refkit.core.dtypes import BFLOAT16, Array, DType, integer_range
from refkit.core.errors import RefkitError, Unsupported, unknown
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops import OPS
from refkit.ops.conversion import Cast

# PyTorch has deprecated its quantized tensors, and their integer kernels with them.
_DECODED = "computed in float32 from decoded values"
_SWITCH = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}


class TorchBackend(Backend):
    version = str(torch.__version__)
    device = "cpu"

    def __init__(self) -> None:
        if threads := os.environ.get("REFKIT_THREADS"):
            torch.set_num_threads(int(threads))

    def prepare_layer(self, layer: Layer, constants: Mapping[int, Array]) -> Runnable:
        target = layer.outputs[0]
        converts = isinstance(OPS[layer.op], Cast) or layer.op in ("Quantize", "Dequantize")
        if not converts and layer.op not in OPERATORS:
            raise Unsupported(f"PyTorch has no operator for {layer.op}")
        if target.quantized and target.dtype.itemsize > 2:
            raise Unsupported(f"float32 cannot hold the codes of {target.dtype}")

        def run(inputs: list[Array]) -> list[Array]:
            values = [self._decode(*pair) for pair in zip(inputs, layer.inputs, strict=True)]
            return [_encode(values[0] if converts else _compute(layer, values), target)]

        return Noted(run, _DECODED if any(info.quantized for info in layer.tensors) else "")

    def _decode(self, array: Array, info: TensorInfo) -> Tensor:
        stored = array.view(np.int16) if array.dtype == BFLOAT16 else array
        x = torch.from_numpy(stored).view(_torch_type(array.dtype)).to(self.device)
        if not info.quantized:
            return x
        x = x.float()
        return (x - x.new_tensor(info.zero_points)) * x.new_tensor(info.scales)


def _torch_type(dtype: DType) -> object:
    return getattr(torch, dtype.name)


def _compute(layer: Layer, values: list[Tensor]) -> Tensor:
    tensors = layer.inputs if layer.op == "Comparison" else layer.tensors
    if len({info.dtype for info in tensors}) > 1 or takes_several_steps(layer):
        values = [x.float() if x.is_floating_point() else x for x in values]
    try:
        return clamp(OPERATORS[layer.op](layer, *values), getattr(layer.attrs, "clamp", None))
    except NotImplementedError as error:
        # How PyTorch says that an operator has no kernel for a dtype.
        raise Unsupported(str(error)) from None


def _encode(y: Tensor, info: TensorInfo) -> Array:
    if info.quantized:
        y = y.float()
        y = (y / y.new_tensor(info.scales)).round() + y.new_tensor(info.zero_points)
        y = y.clamp(*integer_range(info.dtype))
    y = y.to(_torch_type(info.dtype)).cpu().contiguous()
    return y.view(torch.int16).numpy().view(BFLOAT16) if info.dtype == BFLOAT16 else y.numpy()


class TorchCudaBackend(TorchBackend):
    """With `tf32=true`, products of float32 tensors run on tensor cores, and that is declared."""

    device = "cuda"
    max_workers = 1

    def __init__(self, tf32: bool | str = False) -> None:
        super().__init__()
        if (choice := str(tf32).lower()) not in _SWITCH:
            raise RefkitError(unknown("tf32 setting", tf32, _SWITCH))
        if not torch.cuda.is_available():
            raise RefkitError(f"PyTorch {torch.__version__} finds no CUDA GPU")
        self._tf32 = _SWITCH[choice]
        self.version = f"{torch.__version__} on {torch.cuda.get_device_name()}"
        matmul = torch.backends.cuda.matmul
        matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = self._tf32
        matmul.allow_fp16_reduced_precision_reduction = False
        matmul.allow_bf16_reduced_precision_reduction = False
