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


def check(got: np.ndarray, output: dict) -> None:
    expected, low, high = (read(output, part) for part in ("file", "low", "high"))
    print("got     ", got.shape, got.ravel())
    print("expected", expected.shape, expected.ravel())
    if got.shape != expected.shape:
        sys.exit("the shape is wrong")
    numbers = ~(np.isnan(got) & np.isnan(expected))
    got, low, high = (each[numbers] for each in (got, low, high))
    inside = ((low <= got) & (got <= high)).all()
    if low.tobytes() == high.tobytes() != got.tobytes() or not inside:
        sys.exit("the values are wrong")


interpreter = Interpreter(str(folder / "model.tflite"), experimental_op_resolver_type=kernels)
interpreter.allocate_tensors()
sources = [details["index"] for details in interpreter.get_input_details()]
if "--second-run" in sys.argv:
    for details in interpreter.get_input_details():
        interpreter.set_tensor(details["index"], np.ones(details["shape"], details["dtype"]))
    interpreter.invoke()
for size in (case, *case.get("sizes", ())):
    if size is not case:
        for index, tensor in zip(sources, size["inputs"], strict=True):
            interpreter.resize_tensor_input(index, tensor["shape"], strict=True)
        interpreter.allocate_tensors()
    for index, tensor in zip(sources, size["inputs"], strict=True):
        interpreter.set_tensor(index, read(tensor))
    interpreter.invoke()
    for details, output in zip(interpreter.get_output_details(), size["outputs"], strict=True):
        check(interpreter.get_tensor(details["index"]), output)
