"""Runs an exported case on TFLite Micro alone: reproduce.py FOLDER"""

import json
import sys
from pathlib import Path

import numpy as np
from tflite_micro.python.tflite_micro.runtime import Interpreter

folder = Path(sys.argv[1])
case = json.loads((folder / "case.json").read_text())


def read(tensor: dict, part: str = "file") -> np.ndarray:
    return np.fromfile(folder / tensor[part], tensor["dtype"]).reshape(tensor["shape"])


interpreter = Interpreter.from_file(str(folder / "model.tflite"), arena_size=1 << 22)
for index, tensor in enumerate(case["inputs"]):
    interpreter.set_input(read(tensor), index)
interpreter.invoke()

(output,) = case["outputs"]
got = interpreter.get_output(0)
print("got     ", got.ravel())
print("expected", read(output).ravel())
if not ((read(output, "low") <= got) & (got <= read(output, "high"))).all():
    sys.exit("the values are wrong")
