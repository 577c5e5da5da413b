"""A tensor as a case file writes it."""

from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np

from refkit.core.dtypes import FLOAT32, Array, DType, Shape, as_dtype
from refkit.core.errors import RefkitError, TensorError, unknown
from refkit.core.quantization import block_shape
from refkit.core.tensor import TensorInfo
from refkit.ops.base.declaration import Domain
from refkit.suite.document import Table, located, read_record
from refkit.suite.entries import Bits, BlockedTensorRecord, Cycle, TensorRecord
from refkit.suite.generators import GENERATORS, Generator, Random
from refkit.suite.literals import fitted, from_bits, from_npy, from_numbers
from refkit.suite.stream import Stream

MAX_TENSOR_BYTES = 2**30
AUTO = "auto"
# What the `random` generator draws for blocks.
_BLOCK_DOMAINS = {"scale": Domain(0.01, 0.1), "offset": Domain(-1, 1)}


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


def read_tensor(table: Any, what: str) -> TensorRecord:
    blocked = isinstance(table, Table) and table.get("block_size") is not None
    return read_record(table, BlockedTensorRecord if blocked else TensorRecord, what)


def read_source(table: Any, folder: Path, constant: bool = False) -> Source:
    tensor = read_tensor(table, "tensor")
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
        fields = read_quantization(tensor, table, shape, dtype, folder)
        info = TensorInfo(shape, dtype, constant=constant or tensor.constant, **fields)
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


def read_quantization(
    tensor: TensorRecord, table: Table, shape: Shape, dtype: DType | None, folder: Path
) -> dict[str, Any]:
    """Read the arguments for `TensorInfo`. An automatic scale is 1 until it is worked out."""
    scale: Any = tensor.scale
    if tensor.block_size is not None:
        return _read_blocks(
            tensor, table, block_shape(shape, tensor.axis, tensor.block_size), dtype, folder
        )
    if tensor.offset is not None:
        raise TensorError("an offset needs a block_size")
    if isinstance(scale, Cycle):
        if tensor.axis is None or not -len(shape) <= tensor.axis < len(shape):
            raise TensorError(f"a cycle of scales needs an axis of shape {list(shape)}")
        scale = tuple(islice(cycle(scale.cycle), shape[tensor.axis]))
    if scale == AUTO and tensor.axis is not None:
        raise TensorError("scale: auto takes no axis")
    scale = 1.0 if scale == AUTO else scale
    return {"scale": scale, "zero_point": tensor.zero_point or 0, "axis": tensor.axis}


def _read_blocks(
    tensor: TensorRecord, table: Table, blocks: Shape, dtype: DType | None, folder: Path
) -> dict[str, Any]:
    if tensor.scale in (None, AUTO) or dtype is None:
        raise TensorError("a block_size needs a dtype and a scale, which cannot be auto")
    fields: dict[str, Any] = {"axis": tensor.axis, "block_size": tensor.block_size}
    for key, held in (("scale", FLOAT32), ("zero_point", dtype), ("offset", FLOAT32)):
        if table.get(key) is None:
            continue
        with located(table, key):
            try:
                fields[key] = _per_block(key, table[key], TensorInfo(blocks, held), folder)
            except TensorError as error:
                raise TensorError(f"{key}, for {list(blocks)} blocks: {error}") from None
    return fields


def _per_block(key: str, written: Any, info: TensorInfo, folder: Path) -> Array:
    if isinstance(written, Table) and "cycle" in written:
        values = from_numbers(read_record(written, Cycle, key).cycle, info.dtype)
        return np.resize(values, info.shape)
    data = read_data(written, info.dtype, folder)
    if not isinstance(data, Generator):
        return fitted(data, info.shape) if data.ndim else data
    data.check(info)
    # A case's layers are the same under any seed.
    return data.generate(Stream(key, info.shape), info, _BLOCK_DOMAINS.get(key))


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
