"""Run one exported case on OpenVINO's CPU plugin. Exits with 1 if it is wrong.

Usage: python reproduce.py FOLDER
"""

import json
import os
import sys
from pathlib import Path

import numpy as np
import onnx

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
sys.modules["openvino_telemetry"] = None
import openvino as ov  # noqa: E402

folder = Path(sys.argv[1])
case = json.loads((folder / "case.json").read_bytes())


def read(path: str) -> np.ndarray:
    return onnx.numpy_helper.to_array(onnx.load_tensor(folder / path)).copy()


expected, low, high = (read(case["outputs"][0][key]) for key in ("file", "low", "high"))
settings = {"EXECUTION_MODE_HINT": "ACCURACY", "INFERENCE_NUM_THREADS": 1}
model = ov.Core().compile_model(folder / "model.onnx", "CPU", settings)
# OpenVINO labels the bits of a bfloat16 tensor as float16.
got = model([read(each["file"]) for each in case["inputs"]])[0].view(expected.dtype)

print(f"got      {got.tolist()}\nexpected {expected.tolist()}")
if got.shape != expected.shape:
    sys.exit(f"the shape is {got.shape}, not {expected.shape}")
inside = (low <= got) & (got <= high) | np.isnan(got) & np.isnan(expected)
lost_sign = (expected == 0) & np.signbit(expected) & ~np.signbit(got)
sys.exit(0 if np.all(inside & ~lost_sign) else 1)
