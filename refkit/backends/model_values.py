"""A model's true values and shapes, from a backend that runs its file."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from refkit.backends import guard
from refkit.backends.base import Backend, BackendError, Ruling
from refkit.backends.loading import load_backend
from refkit.backends.remote.client import DEFAULT_TIMEOUT
from refkit.core.dtypes import Array
from refkit.core.errors import RefkitError, abridged
from refkit.formats.reading import (
    FileTensor,
    FileValues,
    ImportedModel,
    Inputs,
    model_format,
    read_model,
    with_outputs,
)
from refkit.suite.model_data import ModelData

# Each format's own runtime on the CPU, without its optimizer.
OWN_RUNTIMES = {"onnx": "onnxruntime?optimizer=false", "tflite": "litert-builtin"}
# In place of a spec: no runtime is asked.
NOBODY = "none"
# True shapes may leave out an operator that guessed ones let in, and its values are then wanted.
_MOST_RUNS = 3
_LONGEST_CAUSE = 300


def file_values(
    path: Path, backend: Backend, inputs: FileValues, wanted: Sequence[FileTensor], seed: int = 0
) -> dict[FileTensor, Array]:
    """Run the model file once, and return the wanted tensors.

    `seed` is for the file's random operators. Raises `Ruling` if the backend cannot run it.
    """
    if backend.model_format != (kind := model_format(path)):
        raise Ruling("unsupported", f"it loads no {kind} files")
    try:
        model, order = with_outputs(path, inputs, wanted, seed)
    except Exception as error:  # A file may be too large to hold its data, or damaged unseen.
        raise Ruling("unsupported", f"refkit cannot hand it the file: {error}") from None
    if lacking := [name for name in order if name not in inputs]:
        raise Ruling("unsupported", f"refkit has no data of the type of input {lacking[0]!r}")
    results = guard.prepare_model(backend, model)([inputs[name] for name in order])
    if wanted and len(results) != len(wanted):
        raise Ruling("fail", f"returned {len(results)} outputs; expected {len(wanted)}")
    return dict(zip(wanted, results, strict=False))


def inputs_of(model: ImportedModel, seed: int) -> dict[FileTensor, Array]:
    return dict(zip(model.file_inputs, ModelData(model, seed).inputs(), strict=True))


def in_a_line(problem: Exception) -> str:
    return " ".join(abridged(str(problem), _LONGEST_CAUSE).split())


def read_with_values(
    path: Path, given: Inputs, seed: int, spec: str | None = None, timeout: float = DEFAULT_TIMEOUT
) -> ImportedModel:
    """The model, with a runtime's values and shapes for what refkit cannot work out.

    Without `spec` that is the format's own, and seeded data stands in if it cannot run the file.
    """
    model = read_model(path, given)
    if spec == NOBODY or not (model.wanted or spec):
        return model
    runtime = spec or OWN_RUNTIMES[model_format(path)]
    name = spec or runtime.partition("?")[0]
    inputs, asked = inputs_of(model, seed), list[FileTensor]()
    try:
        with closing(load_backend(runtime, isolated=True, timeout=timeout)) as backend:
            for _ in range(_MOST_RUNS):
                if not (new := sorted({*model.wanted} - {*asked}, key=model.wanted.index)):
                    break
                asked += new
                inner = [x for x in asked if x not in inputs]
                values = inputs | file_values(path, backend, inputs, inner, seed)
                model = replace(read_model(path, given, values), values_from=name)
    except (Ruling, BackendError) as problem:
        cause = f"{name} cannot run {path.name}: {in_a_line(problem)}"
        if spec:
            raise RefkitError(cause) from None
        return replace(model, notes=[*model.notes, f"seeded data stands in, since {cause}"])
    return model
