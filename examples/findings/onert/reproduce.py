"""Runs an exported case on onert's C API alone: reproduce.py FOLDER [input|output]

`input` or `output` hands that buffer over as NCHW, which must not change the result.
"""

import ctypes
import json
import sys
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

CHANNELS_FIRST = 2
folder, nchw_side = Path(sys.argv[1]), sys.argv[2] if sys.argv[2:] else None
case = json.loads((folder / "case.json").read_text())
library = ctypes.CDLL(str(distribution("onert").locate_file("onert/native/libonert.so")))
session = ctypes.c_void_p()


def read(tensor: dict, part: str = "file") -> np.ndarray:
    return np.fromfile(folder / tensor[part], tensor["dtype"]).reshape(tensor["shape"])


def call(name: str, *arguments: object) -> None:
    if status := getattr(library, f"nnfw_{name}")(session, *arguments):
        sys.exit(f"nnfw_{name} returned {status}")


def bind(side: str, index: int, array: np.ndarray) -> np.ndarray:
    """Gives onert a buffer, and returns it with the axes in the model's order."""
    info = (ctypes.c_int * 8)()
    call(f"{side}_tensorinfo", index, info)
    code, rank, *lengths = info
    if tuple(lengths[:rank]) != array.shape:
        sys.exit(f"the {side} has shape {tuple(lengths[:rank])}; expected {array.shape}")
    if side == nchw_side:
        call(f"set_{side}_layout", index, CHANNELS_FIRST)
        array = array.transpose(0, 3, 1, 2).copy().transpose(0, 2, 3, 1)
    address, length = ctypes.c_void_p(array.ctypes.data), ctypes.c_size_t(array.nbytes)
    call(f"set_{side}", index, code, address, length)
    return array


library.nnfw_create_session(ctypes.byref(session))
call("load_model_from_file", bytes(folder / "model.tflite"))
call("set_available_backends", b"cpu")
call("prepare")
output = case["outputs"][0]
inputs = [bind("input", index, read(tensor)) for index, tensor in enumerate(case["inputs"])]
got, *others = (bind("output", i, np.zeros_like(read(y))) for i, y in enumerate(case["outputs"]))
call("run")

print("got     ", got.ravel())
print("expected", read(output).ravel())
if not ((read(output, "low") <= got) & (got <= read(output, "high"))).all():
    sys.exit("the values are wrong")
