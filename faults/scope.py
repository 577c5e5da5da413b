"""The layers to which a fault is confined, in a few words."""

from dataclasses import dataclass
from functools import cache
from typing import get_args

from refkit.core.dtypes import DTYPES
from refkit.core.layer import Layer
from refkit.ops import OPS
from refkit.ops.base.windows import Layout

_TYPES = (*DTYPES, "qint8", "quint8", "qint16", "qint32")
_SHORTHANDS = {
    "float": "float32 float16 bfloat16",
    "q8": "qint8 quint8",
    "quantized": "qint8 quint8 qint16",
    "Conv": "Convolution2d",
    "Depthwise": "DepthwiseConvolution2d",
    "Binary": "ElementwiseBinary",
    "Hybrid": "FullyConnectedHybrid",
}


@dataclass(frozen=True)
class Scope:
    """Ops, and the variants, types of first input and layouts to which they are confined."""

    ops: frozenset[str]
    variants: frozenset[str]
    types: frozenset[str]
    layouts: frozenset[str]

    @classmethod
    @cache
    def parse(cls, text: str) -> "Scope":
        """Read a scope from words in any order, such as "Pooling2d max average qint8 nchw"."""
        words = frozenset(" ".join(_SHORTHANDS.get(word, word) for word in text.split()).split())
        ops, types, layouts = (words.intersection(x) for x in (OPS, _TYPES, get_args(Layout)))
        return cls(ops, words - ops - types - layouts, types, layouts)

    def holds(self, layer: Layer) -> bool:
        return (
            layer.op in self.ops
            and (not self.variants or layer.variant in self.variants)
            and (not self.types or layer.inputs[0].short_type in self.types)
            and (not self.layouts or getattr(layer.attrs, "layout", "") in self.layouts)
        )
