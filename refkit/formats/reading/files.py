"""Telling a model's format, and calling its reader."""

import importlib
import struct
from collections.abc import Sequence
from pathlib import Path

from refkit.core.errors import RefkitError
from refkit.formats.reading.inputs import Inputs
from refkit.formats.reading.model import FileTensor, FileValues, ImportedModel, ModelError

# Neither format's parser checks what a file's numbers point to.
_DAMAGE = (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, struct.error)


def model_format(path: Path) -> str:
    with path.open("rb") as stream:
        start = stream.read(32)
    if start[4:8] == b"TFL3":
        return "tflite"
    # ONNX has no signature, but writers put the field ir_version first.
    if start.startswith(b"\x08"):
        return "onnx"
    if start.startswith(b"version https://git-lfs"):
        raise ModelError(f"{path} is a Git LFS pointer; fetch the model with `git lfs pull`")
    raise ModelError(f"{path} is {'not a TFLite or ONNX model' if start else 'empty'}")


def read_model(
    path: Path, inputs: Inputs | None = None, values: FileValues | None = None
) -> ImportedModel:
    """Raises `ModelError`. An operator that refkit lacks is no error: the model records it.

    `values`, from one run of the file, give such an operator's results, and the shapes and
    settings that depend on data.
    """
    kind = model_format(path)
    reader = importlib.import_module(f"refkit.formats.{kind}.reading")
    try:
        return reader.read(path, inputs or Inputs(), values or {})
    except RefkitError as error:
        raise ModelError(f"{path}: {error}") from None
    except _DAMAGE as error:
        cause = f"{type(error).__name__}: {error}"
        raise ModelError(f"{path}: the {kind} model is truncated or damaged ({cause})") from error


def with_outputs(
    path: Path, inputs: FileValues, outputs: Sequence[FileTensor], seed: int
) -> tuple[bytes, list[FileTensor]]:
    """The file for inputs of these shapes, with these outputs if any, and its inputs' order."""
    module = importlib.import_module(f"refkit.formats.{model_format(path)}.reading.exposing")
    return module.with_outputs(path, inputs, outputs, seed)
