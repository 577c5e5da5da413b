"""A case as files that need no refkit: a model, its inputs, its outputs and their bounds."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from refkit import __version__
from refkit.backends.base import Backend, Runnable
from refkit.backends.remote.descriptions import Describer
from refkit.backends.runtimes.onnx_base import MICROSOFT_OPERATORS, OnnxBackend
from refkit.backends.runtimes.tflite_base import TfliteBackend
from refkit.bounds.acceptance import Acceptance
from refkit.core.coding import widen
from refkit.core.dtypes import ELEMENT_TYPES, NAMES, Array
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.spelling import OLDEST_OPSET
from refkit.graph import Graph, run_graph
from refkit.graph.parts import graph_parts
from refkit.graph.spelling import spelled
from refkit.judging.dealing import own_spelling, runs_of
from refkit.judging.samples import Sample, samples
from refkit.judging.trial import disagreement
from refkit.suite import GraphCase
from refkit.suite.literals import stored_as

# Each file's content in pieces, so that a large array is not copied to be written.
Files = dict[str, list[bytes | memoryview]]
MANIFEST = "case.json"
# A wire type of protobuf.
_LENGTH_DELIMITED = 2
# As the manifest quotes them.
_FILE_NAMES = re.compile(
    r'"(model\.onnx|model\.tflite|(?:size_\d/)?[a-z]+_\d+\.bin|test_data_set_\d/[a-z]+_\d+\.pb)"'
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
            described_tensor(name, data, file=self.add(files, f"constant_{index}", name, data))
            for index, (name, data) in enumerate(graph.constants.items())
        ]
        describer = Describer(graph.constants.values())
        described = {"graph": describer.graph(graph), "constants": constants}
        # The graph refers to block scales by their place in this list, as the protocol does.
        for index, data in list(enumerate(describer.tensors))[len(constants) :]:
            name = f"blocks_{index}"
            constants.append(described_tensor(name, data, file=self.add(files, name, name, data)))
        return files, described

    def add(self, files: Files, stem: str, name: str, data: Array, data_set: int = 0) -> str:
        files[path := f"size_{data_set}/" * bool(data_set) + f"{stem}.bin"] = [_bytes_of(data)]
        return path

    def _written(self, graph: Graph, name: str) -> tuple[Files, dict[str, Any]]:
        spelling = getattr(self.prepare(graph), "spelling", None)
        said = {"spelling": spelling.choices} if spelling else {}
        return {name: [self.model]}, {"model": name, **said}

    def data_names(self, graph: Graph) -> tuple[Sequence[str], Sequence[str]]:
        return graph.inputs, graph.outputs


class _Tflite(RawFormat, TfliteBackend):
    takes_dynamic_shapes = True

    def graph_files(self, graph: Graph) -> tuple[Files, dict[str, Any]]:
        return self._written(graph, "model.tflite")


class _Onnx(RawFormat, OnnxBackend):
    takes_dynamic_shapes = True
    # Any that the writer has.
    opsets = range(OLDEST_OPSET, 100)

    def graph_files(self, graph: Graph) -> tuple[Files, dict[str, Any]]:
        return self._written(graph, "model.onnx")

    def add(self, files: Files, stem: str, name: str, data: Array, data_set: int = 0) -> str:
        from onnx import TensorProto, helper, numpy_helper

        path = f"test_data_set_{data_set}/{stem}.pb"
        if ELEMENT_TYPES[data.dtype].is_low_bit:
            files[path] = [numpy_helper.from_array(data, name).SerializeToString()]
            return path
        # protobuf would hold three copies of the data, so its last field is appended here.
        kind = helper.np_dtype_to_tensor_dtype(data.dtype)
        head = TensorProto(name=name, dims=data.shape, data_type=kind).SerializeToString()
        tag = TensorProto.RAW_DATA_FIELD_NUMBER << 3 | _LENGTH_DELIMITED
        files[path] = [head, _varint(tag), _varint(data.nbytes), _bytes_of(data)]
        return path

    def data_names(self, graph: Graph) -> tuple[Sequence[str], Sequence[str]]:
        """Test runners match data to the model by name, and the writer names outputs itself."""
        import onnx

        body = onnx.load_from_string(self.model).graph
        return [each.name for each in body.input], [each.name for each in body.output]


class _OnnxRuntime(_Onnx):
    microsoft_operators = MICROSOFT_OPERATORS


FORMATS: dict[str, Callable[[], RawFormat]] = {
    "onnx": _Onnx,
    "onnxruntime": _OnnxRuntime,
    "tflite": _Tflite,
    "raw": RawFormat,
}


def case_files(
    case: GraphCase, seed: int, target: RawFormat, numerics: Callable[[Layer], Numerics]
) -> Files:
    """Raises `Unsupported` if the format cannot hold the case, and `RefkitError` if invalid."""
    graph = case.graph(seed)
    declared = {node.layer: numerics(node.layer) for node in graph.op_nodes}
    # What is too large to judge is refused before its data is drawn.
    graph_parts(graph, declared.__getitem__)
    if wrong := disagreement(case, graph, seed):
        raise RefkitError(wrong.message)
    put = spelled(graph, own_spelling(case, target))
    files, model = target.graph_files(put)
    own = Sample(graph, case.template.inputs(seed, 0), declared.__getitem__)
    manifest = {
        "case": case.id,
        "description": case.origin.description,
        "refkit": __version__,
        "seed": seed,
        "layers": [str(node.layer) for node in graph.op_nodes],
        "numerics": sorted(set(map(repr, declared.values()))),
        **_data_set(own, target, files, 0),
        **model,
    }
    if put.sizes:
        _, *others, _ = runs_of(put, *samples(case, graph, seed, own.numerics), cache(numerics))
        manifest["sizes"] = [_data_set(x, target, files, n) for n, x in enumerate(others, 1)]
    return files | {MANIFEST: [msgspec.json.format(msgspec.json.encode(manifest)), b"\n"]}


def _data_set(sample: Sample, target: RawFormat, files: Files, number: int) -> dict[str, Any]:
    """Add the files of one run, and give what case.json says of them."""
    input_names, output_names = target.data_names(sample.graph)
    add, outputs = partial(target.add, files, data_set=number), []
    for index, (name, arrays) in enumerate(
        zip(output_names, acceptable_outputs(sample), strict=True)
    ):
        paths = {
            "file" if role == "output" else role: add(f"{role}_{index}", name, data)
            for role, data in arrays.items()
        }
        outputs.append(described_tensor(name, arrays["output"], **paths))
    inputs = [
        described_tensor(name, data, file=add(f"input_{index}", name, data))
        for index, (name, data) in enumerate(zip(input_names, sample.inputs, strict=True))
    ]
    return {"inputs": inputs, "outputs": outputs}


def exported_files(folder: Path) -> list[Path]:
    """What an earlier export wrote to a case's folder, by its own account."""
    manifest = folder / MANIFEST
    text = manifest.read_text("utf-8", errors="replace") if manifest.is_file() else ""
    return [folder / name for name in _FILE_NAMES.findall(text)]


def described_tensor(name: str, data: Array, **paths: str) -> dict[str, Any]:
    return {"name": name, "dtype": NAMES[data.dtype], "shape": data.shape, **paths}


def _bytes_of(data: Array) -> memoryview:
    return data.ravel().view(np.uint8).data


def _varint(number: int) -> bytes:
    """Seven bits to a byte, the lowest first. The top bit says that more follow."""
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def acceptable_outputs(sample: Sample) -> list[dict[str, Array]]:
    """For each output, its arrays by role. A large output is filled in a part at a time."""
    shapes = [sample.graph.tensors[name].shape for name in sample.graph.outputs]
    results: list[dict[str, Array]] = [{} for _ in shapes]
    for piece in sample.pieces():
        computed = run_graph(piece.graph, piece.inputs)
        for at, acceptance, y in zip(piece.positions, piece.acceptances, computed, strict=True):
            for role, data in _output_arrays(acceptance, y):
                if role not in results[at]:
                    results[at][role] = np.zeros(shapes[at], data.dtype)
                piece.share(results[at][role])[...] = data
    return results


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
