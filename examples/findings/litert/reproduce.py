"""Runs an exported case on LiteRT alone.

Usage: python reproduce.py FOLDER [litert|litert-builtin|litert-ref [--second-run]]

With --second-run, the interpreter has first run once on inputs of ones.
"""

import json
import sys
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

KERNELS = {
    "litert": OpResolverType.AUTO,
    "litert-builtin": OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    "litert-ref": OpResolverType.BUILTIN_REF,
}
folder, kernels = Path(sys.argv[1]), KERNELS[sys.argv[2] if sys.argv[2:] else "litert"]
case = json.loads((folder / "case.json").read_text())


def read(tensor: dict, part: str = "file") -> np.ndarray:
    if tensor["dtype"] == "int4":
        return (np.fromfile(folder / tensor[part], "int8") << 4 >> 4).reshape(tensor["shape"])
    return np.fromfile(folder / tensor[part], tensor["dtype"]).reshape(tensor["shape"])


interpreter = Interpreter(str(folder / "model.tflite"), experimental_op_resolver_type=kernels)
interpreter.allocate_tensors()
if "--second-run" in sys.argv:
    for details in interpreter.get_input_details():
        interpreter.set_tensor(details["index"], np.ones(details["shape"], details["dtype"]))
    interpreter.invoke()
for details, tensor in zip(interpreter.get_input_details(), case["inputs"], strict=True):
    interpreter.set_tensor(details["index"], read(tensor))
interpreter.invoke()

(output,) = case["outputs"]
got = interpreter.get_tensor(interpreter.get_output_details()[0]["index"])
expected, low, high = (read(output, part) for part in ("file", "low", "high"))
print("got     ", got.shape, got.ravel())
print("expected", expected.shape, expected.ravel())
if got.shape != expected.shape:
    sys.exit("the shape is wrong")
numbers = ~(np.isnan(got) & np.isnan(expected))
got, low, high = (each[numbers] for each in (got, low, high))
if low.tobytes() == high.tobytes() != got.tobytes() or not ((low <= got) & (got <= high)).all():
    sys.exit("the values are wrong")
