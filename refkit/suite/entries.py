"""The records that every kind of entry shares. The JSON Schema is derived from these."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

FORMAT = 1


def nested(record: str, description: str, within: str | None = None) -> Meta:
    """A part that is read on its own, so that its mistakes keep their lines."""
    schema: dict[str, Any] = {"$ref": f"#/$defs/{record}"}
    if within:
        key = {"array": "items", "object": "additionalProperties"}[within]
        schema = {"type": within, key: schema}
    return Meta(description=description, extra_json_schema=schema)


def about(description: str) -> Meta:
    return Meta(description=description)


class FileRecord(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class CaseFile(FileRecord, frozen=True, kw_only=True):
    format: Annotated[int, Meta(ge=1, description="The version of this file format.")] = FORMAT
    cases: Annotated[Any, nested("Entry", "The entries.", "array")]
    define: Annotated[Any, about("Ignored: a place for YAML anchors.")] = None


class Cycle(FileRecord, frozen=True):
    """Scales that repeat along the quantized axis, however long it is."""

    cycle: Annotated[tuple[float, ...], Meta(min_length=1)]


class TensorRecord(FileRecord, frozen=True):
    dtype: Annotated[Any, nested("DType", "The storage type.")] = None
    shape: tuple[int, ...] | None = None
    scale: Annotated[
        float | tuple[float, ...] | Literal["auto"] | Cycle | None,
        about("auto fits an output to the data, and gives a bias input scale times weight scale."),
    ] = None
    zero_point: int | tuple[int, ...] | None = None
    axis: Annotated[int | None, about("The axis that scales, or blocks, run along.")] = None
    block_size: Annotated[
        Annotated[int, Meta(ge=1)] | None, about("How many elements along the axis share a scale.")
    ] = None
    offset: Annotated[
        Any, nested("BlockData", "Added to each block's values, after the scale.")
    ] = None
    constant: Annotated[bool, about("Known when the layer is prepared.")] = False
    data: Annotated[Any, nested("Data", "Stored values, a generator or an .npy file.")] = None


class BlockedTensorRecord(TensorRecord, frozen=True):
    """With a block size, a scale and a zero point take whatever data takes."""

    scale: Annotated[Any, nested("BlockData", "One number, or one for each block.")] = None
    zero_point: Annotated[Any, nested("BlockData", "One code, or one for each block.")] = None


class Bits(FileRecord, frozen=True):
    """Stored values as bit patterns, for NaN payloads and exact ties."""

    bits: Any


class Entry(FileRecord, frozen=True, kw_only=True):
    id: Annotated[str, Meta(pattern=r"^[^\[\]\x00-\x1f]+$", description="Unique in a run.")]
    description: Annotated[str, about("What this entry is there to catch.")] = ""
    tags: tuple[str, ...] = ()


OpField = Annotated[Any, nested("OpName", "The op.")]
AttrsField = Annotated[Any, about("The op's attributes.")]
OutputsField = Annotated[
    Any, nested("TensorRecord", "What the op does not imply, and data.", "array")
]
SpellingField = Annotated[
    Any, nested("Spelling", "The one way to put it to a backend. Left out, several are dealt.")
]
ConstantOutputField = Annotated[
    bool, about("One value throughout the output is this case's point.")
]
