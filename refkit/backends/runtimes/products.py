"""The layers that runtimes hand to their matrix kernels, which have settings of their own."""

from refkit.core.layer import Layer
from refkit.ops import OPS, axes_of


def is_product(layer: Layer) -> bool:
    """A convolution or a matrix product of its operands as they are, so no hybrid one."""
    return axes_of(layer).multiplies and not OPS[layer.op].quantizes_activations
