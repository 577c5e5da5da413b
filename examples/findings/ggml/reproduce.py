"""Run one case of cases.yaml on ggml's CPU kernels alone. Exits with 1 if it is wrong.

Usage: python reproduce.py CASE_ID FOLDER_OF_LIBGGML
"""

import ctypes as c
import sys

import numpy as np

F32, F16, Q8_0, PREC_F32 = 0, 1, 8, 10
library = c.CDLL(f"{sys.argv[2]}/libggml-cpu.so")


class Params(c.Structure):
    _fields_ = (("size", c.c_size_t), ("buffer", c.c_void_p), ("no_alloc", c.c_bool))


def call(name, *arguments):
    function = library[f"ggml_{name}"]
    function.restype = c.c_void_p
    return c.c_void_p(function(*arguments))


def tensor(kind, columns, rows, data):
    made = call("new_tensor_2d", context, kind, c.c_int64(columns), c.c_int64(rows))
    c.memmove(call("get_data", made), data, len(data))
    return made


def half_sums():
    q, ones = tensor(F32, 2, 2, bytes(16)), tensor(F16, 2, 8192, np.ones(16384, "f2").tobytes())
    y = call("flash_attn_ext", context, q, ones, ones, None, *map(c.c_float, (1, 0, 0)))
    renamed = hasattr(library, "ggml_prec_set_acc")
    call("prec_set_acc" if renamed else "flash_attn_ext_set_prec", y, PREC_F32)
    return y, 1


def half_step():
    weights = tensor(Q8_0, 32, 1, np.float16(1).tobytes() + bytes([1] * 32))
    x = tensor(F32, 32, 1, np.full(32, 1e7, "f4").tobytes())
    return call("mul_mat", context, weights, x), 3.2e8


call("cpu_init")
context = call("init", Params(2**24, None, False))
result, expected = {"ggml-half-sums": half_sums, "ggml-half-step": half_step}[sys.argv[1]]()
graph = call("new_graph", context)
call("build_forward_expand", graph, result)
call("graph_compute_with_ctx", context, graph, 1)
got = c.cast(call("get_data", result), c.POINTER(c.c_float))[0]
print(f"got      {got}\nexpected {expected}")
sys.exit(0 if abs(got / expected - 1) < 0.01 else 1)
