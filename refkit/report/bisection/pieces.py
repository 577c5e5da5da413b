"""A failing piece as files: a model in the user's own operators, its data, and a case."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from refkit import __version__
from refkit.core.coding import encode
from refkit.core.dtypes import FLOAT32, Array
from refkit.core.tensor import TensorInfo
from refkit.report.bisection import words
from refkit.report.export import FORMATS, MANIFEST, Files, acceptable_outputs, described_tensor
from refkit.runner.tensor_files import TensorFiles
from refkit.search.bisection.accounts import ModelFault
from refkit.search.bisection.oracle import Oracle
from refkit.search.bisection.probing import is_one_layer, sample_of
from refkit.search.bisection.scoring import NoiseScore
from refkit.suite.writing import case_entry, case_file_text

CASE_FILE, SCRIPT = "cases.yaml", "check.py"
# The runtimes that the script knows, by format. The first is the default.
_RUNTIMES = {"onnx": ("onnxruntime", "openvino"), "tflite": ("litert",)}


def piece_files(oracle: Oracle, fault: ModelFault, source: str, spec: str, number: int) -> Files:
    """`source` is the name of the user's file."""
    model, piece, files = oracle.model, fault.piece, Files()
    file, cutout = model.file, model.cutout(piece)
    target, runtimes = FORMATS[file.format](), _RUNTIMES[file.format]
    inputs = [
        described_tensor(name, data, file=target.add(files, f"input_{index}", name, data))
        for index, x in enumerate(cutout.inputs)
        for name, data in [(file.tensor_name(x), oracle.stored(x))]
    ]
    outputs = []
    for index, (x, arrays, limit) in enumerate(_outputs(oracle, fault)):
        paths = {
            "file" if role == "output" else role: target.add(files, f"{role}_{index}", x, data)
            for role, data in arrays.items()
        }
        outputs.append(described_tensor(x, arrays["output"], **paths) | limit)
    description = f"{words.headline(model, fault)}, in {source} on {spec}"
    manifest = {
        "format": 1,
        "bisected": source,
        "description": description,
        "refkit": __version__,
        "model": f"model.{file.format}",
        "runtime": next((x for x in runtimes if spec.startswith(x)), runtimes[0]),
        "verdict": fault.probe.verdict,
        "account": list(words.account(model, fault)),
        "finished": fault.finished,
        "nodes": [file.nodes[place].name for place in cutout.nodes],
        "inputs": inputs,
        "outputs": outputs,
    }
    files[f"model.{file.format}"] = [file.cut([cutout])]
    files[MANIFEST] = [msgspec.json.format(msgspec.json.encode(manifest)), b"\n"]
    files[SCRIPT] = [Path(__file__).with_name(SCRIPT).read_bytes()]
    if fault.finished and piece.layers and not piece.is_lacking:
        files |= _case_files(oracle, fault, f"piece-{number}", description)
    return files


def _outputs(
    oracle: Oracle, fault: ModelFault
) -> Iterator[tuple[str, dict[str, Array], dict[str, Any]]]:
    """Each one's name, its arrays by role, and the limit of its error over its noise."""
    model, piece = oracle.model, fault.piece
    by_intervals = fault.finished and is_one_layer(piece)
    intervals = acceptable_outputs(sample_of(oracle, piece)) if by_intervals else []
    for index, tensor in enumerate(model.outputs(piece)):
        arrays, limit, info = {"output": oracle.stored(tensor)}, {}, model.info(tensor)
        if fault.scores:
            score = fault.scores[index]
            arrays |= _noise_bounds(oracle.decoded(model.held[tensor]), info, score)
            limit = {"limit": round(score.limit, 3)}
        if intervals:
            arrays.pop("nan", None)
            arrays |= intervals[index] | {"output": arrays["output"]}
        yield model.file.tensor_name(tensor), arrays, limit


@np.errstate(all="ignore")
def _noise_bounds(true: Array, info: TensorInfo, score: NoiseScore) -> dict[str, Array]:
    """The noise is on the scale of what is stored: in steps, if that is quantized."""
    unknown = np.isnan(score.noise) | np.isinf(score.peak_limit)
    reach, centre = (
        np.where(unknown, np.inf, score.peak_limit * score.noise),
        np.where(unknown, 0, true),
    )
    noise = np.where(unknown, 0, score.noise / np.abs(info.scales)).astype(FLOAT32)
    low, high = (encode(centre + sign * reach, info) for sign in (-1, 1))
    if not info.is_real:
        low, high = (np.where(reach > 0, end, encode(true, info)) for end in (low, high))
    arrays = {"low": low, "high": high, "noise": noise}
    return arrays | ({"nan": unknown} if info.element.has_nan and unknown.any() else {})


def _case_files(oracle: Oracle, fault: ModelFault, name: str, description: str) -> Files:
    sample = sample_of(oracle, fault.piece)
    # The folder of the search decides what may be written there.
    with tempfile.TemporaryDirectory() as temporary:
        store = TensorFiles(folder := Path(temporary))
        entry = case_entry(name, sample.graph, sample.inputs, description=description, store=store)
        (folder / CASE_FILE).write_text(case_file_text([entry]), "utf-8")
        paths = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): [path.read_bytes()] for path in paths}
