"""A case as files that need no refkit: a model, its inputs, its outputs and their bounds."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from refkit import __version__
from refkit.backends.base import Backend, Runnable
from refkit.backends.remote.descriptions import Describer
from refkit.backends.runtimes.onnx_base import OnnxBackend
from refkit.backends.runtimes.tflite_base import TfliteBackend
from refkit.bounds.acceptance import Acceptance
from refkit.core.coding import widen
from refkit.core.dtypes import NAMES, Array
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph, accept_graph, run_graph
from refkit.judging.trial import disagreement
from refkit.suite import GraphCase
from refkit.suite.literals import stored_as

Files = dict[str, bytes]
MANIFEST = "case.json"
# As the manifest quotes them.
_FILE_NAMES = re.compile(
    r'"(model\.onnx|model\.tflite|[a-z]+_\d+\.bin|test_data_set_0/[a-z]+_\d+\.pb)"'
)


class RawFormat(Backend):
    """A format is a backend that runs nothing, so it has the conventions of those that load it."""

    model = b""

    def load(self, model: bytes) -> Runnable:
        self.model = model
        return lambda _: []

    def graph_files(self, graph: Graph) -> tuple[Files, dict[str, Any]]:
        """The files that hold the graph, and what case.json says of them."""
        files: Files = {}
        constants = [
            _described(name, data, file=self.add(files, f"constant_{index}", name, data))
            for index, (name, data) in enumerate(graph.constants.items())
        ]
        describer = Describer(graph.constants.values())
        described = {"graph": describer.graph(graph), "constants": constants}
        # The graph refers to block scales by their place in this list, as the protocol does.
        for index, data in list(enumerate(describer.tensors))[len(constants) :]:
            name = f"blocks_{index}"
            constants.append(_described(name, data, file=self.add(files, name, name, data)))
        return files, described

    def add(self, files: Files, stem: str, name: str, data: Array) -> str:
        files[f"{stem}.bin"] = data.tobytes()
        return f"{stem}.bin"

    def data_names(self, graph: Graph) -> tuple[Sequence[str], Sequence[str]]:
        return graph.inputs, graph.outputs


class _Tflite(RawFormat, TfliteBackend):
    def graph_files(self, graph: Graph) -> tuple[Files, dict[str, Any]]:
        self.prepare(graph)
        return {"model.tflite": self.model}, {"model": "model.tflite"}


class _Onnx(RawFormat, OnnxBackend):
    def graph_files(self, graph: Graph) -> tuple[Files, dict[str, Any]]:
        self.prepare(graph)
        return {"model.onnx": self.model}, {"model": "model.onnx"}

    def add(self, files: Files, stem: str, name: str, data: Array) -> str:
        from onnx import numpy_helper

        path = f"test_data_set_0/{stem}.pb"
        files[path] = numpy_helper.from_array(data, name).SerializeToString()
        return path

    def data_names(self, graph: Graph) -> tuple[Sequence[str], Sequence[str]]:
        """Test runners match data to the model by name, and the writer names outputs itself."""
        import onnx

        body = onnx.load_from_string(self.model).graph
        return [each.name for each in body.input], [each.name for each in body.output]


FORMATS: dict[str, Callable[[], RawFormat]] = {"onnx": _Onnx, "tflite": _Tflite, "raw": RawFormat}


def case_files(
    case: GraphCase, seed: int, target: RawFormat, numerics: Callable[[Layer], Numerics]
) -> Files:
    """Raises `Unsupported` if the format cannot hold the case, or the case is invalid."""
    graph, inputs = case.graph(seed), case.template.inputs(seed, 0)
    if wrong := disagreement(case, graph, seed):
        raise Unsupported(wrong.message)
    files, model = target.graph_files(graph)
    input_names, output_names = target.data_names(graph)
    declared = {node.layer: numerics(node.layer) for node in graph.op_nodes}
    acceptances = accept_graph(graph, inputs, declared.__getitem__)
    results = zip(output_names, acceptances, run_graph(graph, inputs), strict=True)
    outputs = []
    for index, (name, acceptance, result) in enumerate(results):
        paths = {
            "file" if role == "output" else role: target.add(files, f"{role}_{index}", name, data)
            for role, data in _output_arrays(acceptance, result)
        }
        outputs.append(_described(name, result, **paths))
    manifest = {
        "case": case.id,
        "description": case.origin.description,
        "refkit": __version__,
        "seed": seed,
        "layers": [str(node.layer) for node in graph.op_nodes],
        "numerics": sorted(set(map(repr, declared.values()))),
        "inputs": [
            _described(name, data, file=target.add(files, f"input_{index}", name, data))
            for index, (name, data) in enumerate(zip(input_names, inputs, strict=True))
        ],
        "outputs": outputs,
        **model,
    }
    return files | {MANIFEST: msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"}


def exported_files(folder: Path) -> list[Path]:
    """What an earlier export wrote to a case's folder, by its own account."""
    manifest = folder / MANIFEST
    text = manifest.read_text("utf-8", errors="replace") if manifest.is_file() else ""
    return [folder / name for name in _FILE_NAMES.findall(text)]


def _described(name: str, data: Array, **paths: str) -> dict[str, Any]:
    return {"name": name, "dtype": NAMES[data.dtype], "shape": data.shape, **paths}


@np.errstate(all="ignore")
def _output_arrays(acceptance: Acceptance, result: Array) -> Iterator[tuple[str, Array]]:
    bounds, dtype = acceptance.stored, result.dtype
    low, high = stored_as(bounds.lo, dtype), stored_as(bounds.hi, dtype)
    # The reference rounds a tie away from zero, where a format may promise another rule.
    wide = widen(result)
    yield "output", np.where(wide < bounds.lo, low, np.where(wide > bounds.hi, high, result))
    yield "low", low
    yield "high", high
    if acceptance.info.element.has_nan and np.any(
        may_be_nan := bounds.or_nan | np.isnan(bounds.lo)
    ):
        yield "nan", np.broadcast_to(may_be_nan, result.shape)
