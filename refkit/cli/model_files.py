"""Opening the model that a command names, and saying what could not be read of it."""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from refkit.backends.model_values import read_with_values
from refkit.backends.registry import lacking_for_format
from refkit.backends.remote.client import DEFAULT_TIMEOUT
from refkit.cli.arguments import AddOption, positive
from refkit.core.dtypes import Array, Shape
from refkit.core.errors import RefkitError
from refkit.formats.reading import ImportedModel, ImportedOperator, Inputs, model_format
from refkit.suite.literals import open_npy

_NAMES_SHOWN = 3
_PARTICULARS = re.compile(
    r"; got .*|\[[\d, -]*\]|(?<![a-zA-Z\d])-?\d[\d.,]*(e[-+]?\d+)?", re.DOTALL
)


def require_format(name: str) -> None:
    # `export` also writes ONNX with ONNX Runtime's own operators.
    if lacking := lacking_for_format("onnx" if name == "onnxruntime" else name):
        raise RefkitError(f"the {name} format {lacking}")


def add_model(add: AddOption) -> None:
    add("model", type=Path, metavar="MODEL", help="a .tflite or .onnx file")
    add("--batch", type=positive, metavar="N", help="for a dynamic batch size (default: 1)")
    add(
        "--shape",
        type=_named_shape,
        action="append",
        default=[],
        metavar="[NAME=]1,3,224,224",
        help="for an input with other dynamic axes; may be repeated",
    )
    add(
        "--input",
        action="append",
        default=[],
        metavar="[NAME=]FILE.npy",
        help="a sample for an input, in place of seeded data; may be repeated",
    )


def add_values_from(add: AddOption) -> None:
    add(
        "--values-from",
        metavar="SPEC",
        help="the backend that runs the file, for the results of operators that refkit lacks and "
        "for shapes that depend on data; or none (default: the format's own runtime)",
    )


def _named_shape(text: str) -> tuple[str, Shape]:
    name, _, lengths = text.rpartition("=")
    return name, tuple(map(positive, re.split(r"\s*[,x]\s*", lengths.strip("[]() ,"))))


def _named_sample(text: str) -> tuple[str, Array]:
    name, _, file = (
        text.partition("=") if "=" in text and not Path(text).exists() else ("", "", text)
    )
    try:
        return name, open_npy(Path(file).expanduser())
    except ValueError as error:
        raise RefkitError(f"cannot read {file} as a .npy file: {error}") from None


def open_model(options: argparse.Namespace, spec: str | None = None) -> ImportedModel:
    """`spec` names the backend that gives what refkit cannot work out."""
    require_format(model_format(options.model))
    samples = list(map(_named_sample, options.input))
    given = Inputs(options.batch, options.shape, samples)
    timeout = getattr(options, "backend_timeout", DEFAULT_TIMEOUT)
    return read_with_values(options.model, given, getattr(options, "seed", 0), spec, timeout)


def shortcomings(model: ImportedModel) -> Iterator[str]:
    """What the reader assumed, the operators that it lacks, and those that the file has wrong."""
    yield from (f"note: {note}" for note in model.notes)
    total = f"of {model.operator_count:,} operators"
    if lacking := [operator for operator in model.lacking if not operator.invalid]:
        yield f"{len(lacking):,} {total} were not imported:"
        yield from _by_reason(lacking)
    if model.values_from:
        yield f"{model.values_from} ran the file, for the values and shapes that follow."
    if invalid := model.invalid:
        yield f"The file is at fault: {len(invalid):,} {total} break the rules of its format."
        yield from _by_reason(invalid)
        yield "A runtime may compute anything for those, so they are left out. Convert it again."


def _by_reason(operators: Iterable[ImportedOperator]) -> Iterator[str]:
    return by_reason((each.type, each.lack, each.name) for each in operators)


def by_reason(items: Iterable[tuple[str, str, str]]) -> Iterator[str]:
    """A line for each type and reason, the commonest first, from those and a name for each item.

    Reasons that differ only in their numbers, or in the value that they end with, count as one.
    """
    groups = defaultdict(list)
    for kind, reason, name in items:
        groups[kind, _PARTICULARS.sub("", reason)].append((name, reason))
    for (kind, _), group in sorted(groups.items(), key=lambda item: -len(item[1])):
        names, reasons = zip(*group, strict=True)
        shown = ", ".join(names if len(names) <= _NAMES_SHOWN else [*names[:_NAMES_SHOWN], "..."])
        varied = ", and the like" if len(set(reasons)) > 1 else ""
        yield f"  {len(group):,} {kind}: {reasons[0]}{varied} ({shown})"
