"""One model that can be resized, from the fixed models of a graph's sizes.

They must differ only in their shapes, and in lengths that an operator can work out for itself.
"""

from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import Array, same_bits
from refkit.core.errors import Unsupported
from refkit.formats.spelling import varying
from refkit.formats.tflite.model import Model, OperatorUse, Subgraph

_DIFFERS = "the TFLite writer has no one model of this for several sizes"


def merge(model: Model, others: Sequence[Model]) -> None:
    versions = [each.subgraphs for each in (model, *others)]
    if any(list(map(_outline, other)) != list(map(_outline, versions[0])) for other in versions):
        raise Unsupported(_DIFFERS)
    for sizes in zip(*versions, strict=True):
        for uses in zip(*(size.steps for size in sizes), strict=True):
            _leave_open(uses)
        for own, *rest in zip(*(size.tensors for size in sizes), strict=True):
            if own.data is not None and not all(_same(own.data, other.data) for other in rest):
                raise Unsupported(_DIFFERS)
            if any(varies := varying([x.info.shape for x in (own, *rest)])):
                own.signature = np.where(varies, -1, own.info.shape).tolist()


def _outline(subgraph: Subgraph) -> object:
    numbers = {tensor: number for number, tensor in enumerate(subgraph.tensors)}
    return [
        (
            use.operator,
            use.options,
            [x and (numbers[x], x.info.rank) for x in (*use.inputs, *use.outputs)],
        )
        for use in subgraph.steps
    ]


def _same(a: Array, b: Array | None) -> bool:
    return b is not None and a.shape == b.shape and same_bits(a, b)


def _leave_open(uses: Sequence[OperatorUse]) -> None:
    """−1 is what is left over in a RESHAPE, and up to the end in a SLICE."""
    if uses[0].operator not in ("RESHAPE", "SLICE"):
        return
    varies = np.array(varying([use.outputs[0].info.shape for use in uses]), np.bool_)
    for use in uses:
        x, *settings = filter(None, use.inputs)
        numbers = [np.asarray(each.data) for each in settings]
        is_open = varies & (
            varies.sum() == 1 if len(numbers) == 1 else sum(numbers) == x.info.shape
        )
        settings[-1].data = np.where(is_open, -1, numbers[-1]).astype(numbers[-1].dtype)
