"""How much arithmetic a layer holds."""

from refkit.core.layer import Layer
from refkit.ops import OPS
from refkit.ops.base.weighted import Weighted


def multiply_adds(layer: Layer) -> int:
    """Those of convolutions and matrix products. Other layers count as none."""
    if isinstance(op := OPS[layer.op], Weighted):
        return op.term_count(layer) * layer.outputs[0].size
    if layer.op in ("BatchMatMul", "FullyConnectedHybrid"):
        depth = layer.inputs[0].shape[-2 if getattr(layer.attrs, "transpose_a", False) else -1]
        return depth * layer.outputs[0].size
    return 0
