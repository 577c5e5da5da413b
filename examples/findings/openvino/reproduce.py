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
request = ov.Core().compile_model(folder / "model.onnx", "CPU", settings).create_infer_request()
# Tensors travel as bytes, since OpenVINO gives other labels to the types that NumPy lacks.
for tensor, each in zip(request.input_tensors, case["inputs"], strict=True):
    stored = onnx.load_tensor(folder / each["file"])
    tensor.shape = list(stored.dims)
    tensor.data.reshape(-1).view(np.uint8)[:] = np.frombuffer(stored.raw_data, np.uint8)
request.infer()
y, kind = request.output_tensors[0], onnx.helper.np_dtype_to_tensor_dtype(expected.dtype)
got = onnx.numpy_helper.to_array(onnx.helper.make_tensor("", kind, y.shape, y.data.tobytes(), True))

print(f"got      {got.tolist()}\nexpected {expected.tolist()}")
if got.shape != expected.shape:
    sys.exit(f"the shape is {got.shape}, not {expected.shape}")
inside = (low <= got) & (got <= high) | np.isnan(got) & np.isnan(expected)
lost_sign = (expected == 0) & np.signbit(expected) & ~np.signbit(got)
sys.exit(0 if np.all(inside & ~lost_sign) else 1)
