"""PyTorch in eager mode, on float tensors and 4-bit weights. It allocates its outputs."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch

from benchmarks.kernels.problem import Prepared, Problem
from benchmarks.timing import Call
from refkit.backends.runtimes.torch_ops import OPERATORS
from refkit.core.dtypes import INT4
from refkit.core.errors import Unsupported

# For these the adapter takes extra steps, which the benchmark's layers do not need.
_DIRECT: dict[str, Callable[..., Any]] = {
    "Softmax": lambda layer, x: x.softmax(layer.attrs.axis),
    "CumSum": lambda layer, x: x.cumsum(layer.attrs.axis),
    "Gather": lambda layer, x, indices: x.index_select(layer.attrs.axis, indices),
    "GatherElements": lambda layer, x, indices: x.gather(layer.attrs.axis, indices),
}


def _int4_product(problem: Problem) -> Call:
    (x, codes), weights = problem.inputs, problem.layer.inputs[1]
    unsigned = torch.from_numpy(codes.astype(np.int32) + 8)
    packed = torch.ops.aten._convert_weight_to_int4pack_for_cpu(unsigned, 1)
    scales = torch.tensor(weights.scale).T
    groups = torch.stack((scales, torch.zeros_like(scales)), -1)
    product = torch.ops.aten._weight_int4pack_mm_for_cpu
    return partial(product, torch.from_numpy(x), packed, weights.block_size, groups)


def prepare_torch(problem: Problem, threads: int) -> Prepared:
    torch.set_num_threads(threads)
    layer = problem.layer
    if layer.op == "FullyConnected" and layer.inputs[1].dtype == INT4:
        call: Callable[[], Any] = _int4_product(problem)
    elif any(info.quantized for info in layer.tensors):
        raise Unsupported("PyTorch has deprecated its quantized tensors")
    else:
        call = partial(
            (OPERATORS | _DIRECT)[layer.op], layer, *map(torch.from_numpy, problem.inputs)
        )
    return call, lambda: [call().numpy()]
