"""A tensor as a case file writes it."""

from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np

from refkit.core.dtypes import Array, DType, Shape, as_dtype
from refkit.core.errors import RefkitError, TensorError, unknown
from refkit.core.tensor import TensorInfo
from refkit.suite.document import Table, located, read_record
from refkit.suite.entries import Bits, Cycle, TensorRecord
from refkit.suite.generators import GENERATORS, Generator, Random
from refkit.suite.literals import fitted, from_bits, from_npy, from_numbers

MAX_TENSOR_BYTES = 2**30
AUTO = "auto"


@dataclass(frozen=True)
class Source:
    """A graph input or a constant, and where its data comes from."""

    info: TensorInfo
    data: Array | Generator
    # A bias whose scale is the product of its layer's input and weight scales.
    auto_scale: bool = False

    @property
    def is_random(self) -> bool:
        return isinstance(self.data, Generator) and self.data.is_random(self.info)


def read_source(table: Any, folder: Path, constant: bool = False) -> Source:
    tensor = read_record(table, TensorRecord, "tensor")
    if (Source, constant) not in table.readings:
        table.readings[Source, constant] = _source(tensor, table, folder, constant)
    return table.readings[Source, constant]


def _source(tensor: TensorRecord, table: Table, folder: Path, constant: bool) -> Source:
    with located(table, "dtype"):
        if tensor.dtype is None:
            raise TensorError("an input needs a dtype")
        dtype = as_dtype(str(tensor.dtype))
    with located(table, "data"):
        data = Random() if tensor.data is None else read_data(tensor.data, dtype, folder)
    with located(table):
        if tensor.shape is None and isinstance(data, Generator):
            raise TensorError("an input needs a shape, unless its data shows one")
        shape = np.shape(data) if tensor.shape is None else tensor.shape  # type: ignore[arg-type]
        check_size(TensorInfo(shape, dtype))
        info = TensorInfo(shape, dtype, *quantization(tensor, shape), constant or tensor.constant)
    with located(table, "data"):
        if isinstance(data, Generator):
            data.check(info)
        else:
            data = fitted(data, shape)
    return Source(info, data, tensor.scale == AUTO)


def check_size(info: TensorInfo, what: str = "") -> None:
    # Empty axes count as 1, since the others still size index and scale arrays.
    size = info.dtype.itemsize
    for length in info.shape:
        size *= length or 1
    if size > MAX_TENSOR_BYTES:
        raise TensorError(f"{what}{info} takes {size:,} bytes; the limit is {MAX_TENSOR_BYTES:,}")


def quantization(tensor: TensorRecord, shape: Shape) -> tuple[Any, Any, int | None]:
    """Scale, zero point and axis. An automatic scale stands at 1 until it is worked out."""
    scale: Any = tensor.scale
    if isinstance(scale, Cycle):
        if tensor.axis is None or not -len(shape) <= tensor.axis < len(shape):
            raise TensorError(f"a cycle of scales needs an axis of shape {list(shape)}")
        scale = tuple(islice(cycle(scale.cycle), shape[tensor.axis]))
    if scale == AUTO and tensor.axis is not None:
        raise TensorError("scale: auto takes no axis")
    return 1.0 if scale == AUTO else scale, tensor.zero_point or 0, tensor.axis


def read_data(data: Any, dtype: DType, folder: Path) -> Array | Generator:
    if isinstance(data, str):
        if data.lower().endswith(".npy"):
            return from_npy(data, folder, dtype, MAX_TENSOR_BYTES)
        return _generator(data, {})
    if not isinstance(data, Table):
        return from_numbers(data, dtype)
    if "bits" in data:
        return from_bits(read_record(data, Bits, "data").bits, dtype)
    if "generator" not in data:
        raise RefkitError("a mapping under data needs the key generator, or the key bits")
    return _generator(str(data["generator"]), data.without("generator"))


def _generator(name: str, settings: dict[str, Any]) -> Generator:
    if name.lower() not in GENERATORS:
        raise RefkitError(unknown("generator", name, GENERATORS))
    return read_record(settings, GENERATORS[name.lower()], f"generator {name}")


def read_expected(table: Table, info: TensorInfo, folder: Path) -> Array:
    """An output's data, which is an independent check on the reference."""
    with located(table, "data"):
        data = read_data(table["data"], info.dtype, folder)
        if isinstance(data, Generator):
            raise TensorError("an output's data is worked out, so it cannot be a generator")
        return fitted(data, info.shape)
