"""What the user declares of a backend without code, with `--declare`."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeAlias

import msgspec

from refkit.core.dtypes import NAMES, type_name
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics

# Ends the reason of a case that the user, and not the backend, has declined.
BY_THE_USER = " (--declare)"

DECLINE = "decline"
SCOPES = ("ops", "variants", "types", "backends")
_BARE_TEXT = re.compile(r"[a-zA-Z]\w*( \w+)*", re.ASCII)


class DeclaredLine(msgspec.Struct, frozen=True, omit_defaults=True):
    """Some fields of `Numerics`, or a reason to decline. A scope that is empty confines nothing."""

    numerics: dict[str, Any] = {}
    decline: str = ""
    ops: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    # A layer is in this scope if any of its tensors is.
    types: tuple[str, ...] = ()
    backends: tuple[str, ...] = ()

    def covers(self, layer: Layer) -> bool:
        types = (type_name(NAMES[info.dtype], info.quantized) for info in layer.tensors)
        return (
            (not self.ops or layer.op in self.ops)
            and (not self.variants or layer.variant in self.variants)
            and (not self.types or any(name in self.types for name in types))
        )

    def __str__(self) -> str:
        """The line as it is written in a file, without its leading dash."""
        given = {DECLINE: self.decline} if self.decline else self.numerics
        scopes = {name: getattr(self, name) for name in SCOPES if getattr(self, name)}
        return f"{{{', '.join(f'{k}: {_written(v)}' for k, v in (given | scopes).items())}}}"


DeclaredLines: TypeAlias = tuple[DeclaredLine, ...]


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_written, value))}]"
    return value if isinstance(value, str) and _BARE_TEXT.fullmatch(value) else json.dumps(value)


def lines_for(label: str, lines: Iterable[DeclaredLine]) -> DeclaredLines:
    return tuple(line for line in lines if label in line.backends or not line.backends)


def decline_as_declared(lines: DeclaredLines, layer: Layer) -> None:
    for line in lines:
        if line.decline and line.covers(layer):
            raise Unsupported(line.decline + BY_THE_USER)


def as_declared(lines: DeclaredLines, layer: Layer, own: Numerics) -> Numerics:
    """A line overrides the backend's own declaration, and those before it, field by field."""
    changes = {k: v for line in lines if line.covers(layer) for k, v in line.numerics.items()}
    return replace(own, **changes) if changes else own
