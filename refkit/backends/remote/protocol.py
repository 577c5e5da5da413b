"""The wire format that docs/reference/protocol.md describes: a line of JSON, then raw tensors."""

import math
from collections.abc import Callable, Sequence
from typing import IO, Annotated, Any

import msgspec
import numpy as np

from refkit.core.dtypes import NAMES, Array, as_dtype, clear_spare_bits
from refkit.core.errors import RefkitError
from refkit.core.spelling import Spelling
from refkit.core.tensor import MAX_RANK

VERSIONS = (1, 2)
MAX_HEADER_BYTES = 64 * 2**20
MAX_PAYLOAD_BYTES = 4 * 2**30


class ProtocolError(RefkitError):
    """The other end sent something that the protocol does not allow."""


class Payload(msgspec.Struct, frozen=True):
    dtype: str
    shape: Annotated[
        tuple[Annotated[int, msgspec.Meta(ge=0, le=2**31)], ...], msgspec.Meta(max_length=MAX_RANK)
    ]


class Message(msgspec.Struct, kw_only=True, omit_defaults=True):
    """Any request or reply. Unknown keys are ignored, so that a version can gain optional ones."""

    type: str
    tensors: tuple[Payload, ...] = ()
    # hello
    protocol: int | None = None
    protocols: tuple[int, ...] = ()
    version: str = ""
    max_workers: int | None = None
    graphs: bool = False
    answers_support: bool = True
    settings: dict[str, str] = {}
    fingerprints: dict[str, str] = {}
    model_format: str = ""
    takes_dynamic_shapes: bool = False
    takes_views: bool = False
    spellings: tuple[str, ...] = ()
    opsets: tuple[int, ...] = ()
    runs_ahead: bool = False
    # supports, prepare, load and run
    id: int | None = None
    layer: dict[str, Any] | None = None
    graph: list[dict[str, Any]] | None = None
    spelling: Spelling | None = None
    sizes: tuple[list[dict[str, Any]], ...] = ()
    # The runs that follow a prepare unasked: each one's inputs, by their places in `tensors`.
    runs: tuple[tuple[int, ...], ...] = ()
    numerics: dict[str, Any] = {}
    note: str = ""
    seconds: Annotated[float, msgspec.Meta(ge=0, le=1e9)] | None = None
    # a reply that is not ok
    message: str = ""
    log: str = ""
    # From `refkit serve`: this refusal holds even after a yes to `supports`.
    stands: bool = False


_decode = msgspec.json.Decoder(Message).decode


def send(stream: IO[bytes], message: Message, arrays: Sequence[Array] = ()) -> None:
    message.tensors = tuple([Payload(NAMES[array.dtype], array.shape) for array in arrays])
    stream.write(msgspec.json.encode(message) + b"\n")
    for array in arrays:
        stream.write(array.tobytes() if array.size < 2**16 else array.ravel().view(np.uint8).data)
    stream.flush()


def receive(
    stream: IO[bytes], on_noise: Callable[[bytes], object] = len
) -> tuple[Message, list[Array]]:
    """The next message. A line that is no header, such as a login banner, goes to `on_noise`."""
    while not (line := stream.readline(MAX_HEADER_BYTES)).startswith(b"{"):
        if not line:
            raise EOFError
        on_noise(line)
    if not line.endswith(b"\n"):
        if len(line) < MAX_HEADER_BYTES:
            raise EOFError
        raise ProtocolError(f"a header is limited to {MAX_HEADER_BYTES:,} bytes")
    try:
        message = _decode(line)
        dtypes = [as_dtype(tensor.dtype) for tensor in message.tensors]
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise ProtocolError(f"{error}, in the header {line[:120]!r}") from None
    arrays, room = [], MAX_PAYLOAD_BYTES
    for tensor, dtype in zip(message.tensors, dtypes, strict=True):
        # Empty axes count as 1, since NumPy refuses a huge shape even if it holds nothing.
        room -= dtype.itemsize * math.prod(filter(None, tensor.shape))
        if room < 0:
            raise ProtocolError(f"a message's tensors are limited to {MAX_PAYLOAD_BYTES:,} bytes")
        arrays.append(np.empty(tensor.shape, dtype))
    for array in arrays:
        if stream.readinto(array.reshape(-1).view(np.uint8)) < array.nbytes:  # type: ignore[attr-defined]
            raise EOFError
        clear_spare_bits(array)
    return message, arrays
