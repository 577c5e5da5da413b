"""Results of format 1, in which an outline was text.

A layer read `OP i8qz[2,3] > i8qz[2,5] padding=((0,0),(1,1))`: op, inputs, outputs, and the
attributes that were not at their defaults. After a dtype, q meant one scale, p a scale for each
channel, z a zero point, r another quantization than the first input's, and k constant.
"""

import re
from functools import lru_cache

import msgspec

from refkit.diagnosis.outline import (
    AttributeOutline,
    LayerOutline,
    ScalesOutline,
    TensorOutline,
    Value,
    with_roles,
)
from refkit.diagnosis.results import Result
from refkit.ops import OPS

_KINDS = {"bool": "bool", "bf": "bfloat", "f": "float", "i": "int", "u": "uint"}


class _ResultOfFormat1(Result, frozen=True, kw_only=True):
    outline: str = ""  # type: ignore[assignment]


def from_format_1(line: bytes) -> Result:
    """Raises `msgspec.DecodeError` if the line is not a result."""
    old = msgspec.json.decode(line, type=_ResultOfFormat1)
    layers = tuple(map(_layer, filter(None, old.outline.split("; "))))
    fields = msgspec.structs.asdict(old)
    fields["outline"] = layers
    return Result(**fields)


@lru_cache(maxsize=2**15)
def _layer(text: str) -> LayerOutline:
    before, _, after = text.partition(" > ")
    (op, *read), words = before.split(" "), after.split(" ")
    inputs = tuple(map(_tensor, read))
    outputs = tuple(_tensor(word) for word in words if "=" not in word)
    pairs = (word.split("=", 1) for word in words if "=" in word)
    given = {name: _value(value) for name, value in pairs}
    if not (inputs and outputs):
        raise msgspec.DecodeError(f"{text!r:.60} is no outline of a layer")
    if op in OPS:
        return with_roles(OPS[op], inputs, outputs, given)
    return LayerOutline(op, inputs, outputs, tuple(AttributeOutline(*a) for a in given.items()))


def _tensor(word: str) -> TensorOutline:
    if not (match := re.fullmatch(r"(bool|bf|f|i|u)(\d*)([qpzrk]*)\[([\d,]*)\]", word)):
        raise msgspec.DecodeError(f"{word!r:.60} is no outline of a tensor")
    kind, bits, flags, lengths = match.groups()
    scales = None
    if flags.startswith(("q", "p")):
        scales = ScalesOutline("axis" if "p" in flags else "tensor", "z" in flags, "r" in flags)
    shape = tuple(map(int, filter(None, lengths.split(","))))
    return TensorOutline(_KINDS[kind] + bits, shape, scales, "k" in flags)


def _value(text: str) -> Value:
    """Parse an attribute's value as an old results file wrote it, by turning it into JSON."""
    text = text.replace("(", "[").replace(")", "]")
    words = {"none": "null", "true": "true", "false": "false"}
    quoted = re.sub(r"-?\b[a-z]\w*", lambda word: words.get(word[0], f'"{word[0]}"'), text)
    return msgspec.json.decode(f'["",{quoted}]', type=AttributeOutline).value
