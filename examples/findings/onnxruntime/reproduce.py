"""Run one exported case on ONNX Runtime with its default settings. Exits with 1 if it is wrong.

Usage: python reproduce.py FOLDER [--no-optimizer]
"""

import json
import os
import sys
from pathlib import Path

import numpy as np
import onnx

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime as ort

folder = Path(sys.argv[1])
case = json.loads((folder / "case.json").read_bytes())


def read(path: str) -> np.ndarray:
    return onnx.numpy_helper.to_array(onnx.load_tensor(folder / path))


options = ort.SessionOptions()
if "--no-optimizer" in sys.argv:
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
session = ort.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
got, *_ = session.run(None, {each["name"]: read(each["file"]) for each in case["inputs"]})

expected, low, high = (read(case["outputs"][0][key]) for key in ("file", "low", "high"))
print(f"got      {got.tolist()}\nexpected {expected.tolist()}")
sys.exit(0 if got.shape == expected.shape and np.all((low <= got) & (got <= high)) else 1)
