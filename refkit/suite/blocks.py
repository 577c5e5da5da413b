"""Drawing a very large tensor a block at a time, which bounds the memory that it takes."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from refkit.core.dtypes import Array
from refkit.core.tensor import TensorInfo
from refkit.ops.base.axes import Span
from refkit.ops.base.declaration import Domain
from refkit.suite.generators import Generator, Ramp
from refkit.suite.stream import Stream

_BLOCK = 2**20
# Data that is dealt, or otherwise not plainly random, stays in one piece for longer.
_DEALT_WHOLE = 2**24


def generated(data: Generator, stream: Stream, info: TensorInfo, domain: Domain | None) -> Array:
    most = _BLOCK if data.is_random(info) and not data.put else _DEALT_WHOLE
    if info.size <= most or isinstance(data, Ramp):
        return data.generate(stream, info, domain)
    plain = replace(data, put={})
    drawn = in_blocks(info, lambda block: plain.generate(stream, block, domain))
    data.put_into(drawn.reshape(-1))
    return drawn


def in_blocks(info: TensorInfo, draw: Callable[[TensorInfo], Array]) -> Array:
    if info.size <= _BLOCK:
        return draw(info)
    drawn, axis = np.empty(info.shape, info.dtype), int(np.argmax(info.shape))
    step = max(1, _BLOCK * info.shape[axis] // info.size)
    for start in range(0, info.shape[axis], step):
        span = Span(axis, start, start + step)
        span.of(drawn)[...] = draw(span.of_info(info))
    return drawn
