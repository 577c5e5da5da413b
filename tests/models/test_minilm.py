"""A trained transformer, which is downloaded: Xenova's export of all-MiniLM-L6-v2."""

from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from refkit.backends.runtimes.telemetry import import_without_telemetry
from refkit.formats.reading import Inputs, read_model
from refkit.graph import run_graph
from tests.needs import missing

TOKENS = np.int64([[101, 7592, 1010, 2088, 999, 102, 0, 0]])
SAMPLES = {"input_ids": TOKENS, "attention_mask": TOKENS.clip(0, 1), "token_type_ids": TOKENS * 0}
# The file, an op that it must have, and the limit on the relative L2 distance from the runtime. In
# 8 bits, one code that rounds the other way spreads.
VARIANTS = {
    "float32": ("model.onnx", "FullyConnected", 1e-5),
    "optimized": ("model.onnx", "LayerNormalization", 1e-5),
    "int8": ("model_quantized.onnx", "IntegerMatMul", 0.1),
}


def downloaded(name):
    if not find_spec("huggingface_hub"):
        missing("needs huggingface_hub")
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download("Xenova/all-MiniLM-L6-v2", f"onnx/{name}"))
    except OSError as error:
        missing(f"cannot download MiniLM: {error}")


def optimized(path, saved):
    ort = import_without_telemetry("onnxruntime")
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(saved)
    ort.InferenceSession(path, options)
    return saved


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_is_read_whole_and_agrees_with_onnx_runtime(variant, onnx, run_onnx, tmp_path):
    name, op, limit = VARIANTS[variant]
    path = downloaded(name)
    path = optimized(path, tmp_path / name) if variant == "optimized" else path
    model, inputs = read_model(path, Inputs(samples=[*SAMPLES.items()])), [*SAMPLES.values()]
    assert model.lacking == [] and op in {node.op for node in model.graph.op_nodes}
    [ours], [theirs] = run_graph(model.graph, inputs), run_onnx(onnx.load(path), inputs).values()
    distance = np.linalg.norm(ours - theirs) / np.linalg.norm(theirs)
    print(f"MiniLM, {variant}: {distance:.2g}")
    assert distance <= limit
