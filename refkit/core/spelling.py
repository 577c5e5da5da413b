"""The ways in which one graph can be put to a backend. Runtimes take different code for each."""

from collections.abc import Container
from typing import Annotated, Any, Literal, Self, TypeAlias

import msgspec
from msgspec import Meta

from refkit.core.records import to_record

OLDEST_OPSET = 13
# Those of a plain model. The first is the newest that ONNX Runtime 1.20 and OpenVINO 2025 read.
USUAL_OPSETS = range(22, 26)
AutoPadding: TypeAlias = Literal["same_upper", "same_lower", "valid", "separate"]
Form: TypeAlias = Literal["decomposed", "exported", "fused"]
View: TypeAlias = Literal["transposed", "column_major", "sliced", "padded", "reversed", "broadcast"]
# The choices that only a model's writer can follow.
WRITTEN = ("opset", "padding", "quantized", "form", "axes")


class Spelling(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How a case is put to a backend. What is left out is written plainly."""

    opset: Annotated[
        Annotated[int, Meta(ge=OLDEST_OPSET)] | None, Meta(description="Of an ONNX model.")
    ] = None
    padding: Annotated[
        AutoPadding | None, Meta(description="Automatic, or an operator of its own.")
    ] = None
    quantized: Annotated[
        Literal["qlinear", "qdq"] | None,
        Meta(description="Integer operators, or QDQ even around what only moves codes."),
    ] = None
    form: Annotated[
        Form | None,
        Meta(description="The op's steps, an exporter's pattern, or a runtime's own operator."),
    ] = None
    axes: Annotated[
        Literal["negative", "positive"] | None, Meta(description="Which end axes count from.")
    ] = None
    dynamic: Annotated[
        Literal["batch", "all"] | None, Meta(description="The axes that vary from run to run.")
    ] = None
    view: Annotated[View | None, Meta(description="How the inputs lie in memory.")] = None

    @property
    def choices(self) -> dict[str, Any]:
        return {name: x for name, x in msgspec.structs.asdict(self).items() if x is not None}

    def changed(self, **choices: Any) -> Self:
        return msgspec.structs.replace(self, **choices)

    def only(self, names: Container[str]) -> Self:
        return type(self)(**{name: x for name, x in self.choices.items() if name in names})

    def __bool__(self) -> bool:
        return self != PLAIN

    def __str__(self) -> str:
        """The spelling as it is written in a case file."""
        return "{" + ", ".join(f"{name}: {x}" for name, x in self.choices.items()) + "}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a spelling from its `str`, which is how results store it. Raises `RecordError`."""
        pairs = (choice.partition(":") for choice in text.strip("{ }").split(",") if choice.strip())
        return to_record({name.strip(): x.strip() for name, _, x in pairs}, cls, "spelling")


PLAIN = Spelling()
