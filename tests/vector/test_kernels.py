"""Each kind of kernel: its results, the memory that it reads, and its code for other processors."""

import ctypes
import mmap
import os
import re
import subprocess
import sys
from pathlib import Path

import llvmlite.binding as llvm
import numpy as np
import pytest

from refkit import TensorInfo, make_layer
from refkit.backends.vector import native, plan, program, target
from refkit.backends.vector.target import Processor
from tests.vector.checking import check_layer, mismatch, random_inputs
from tests.vector.layers import LAYERS

every_kernel = pytest.mark.parametrize("name", LAYERS)

X86, ARM = "x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"
AVX512 = "+avx2,+fma,+f16c,+avx512f,+avx512bw,+avx512vl,+avx512vbmi,+avx512vnni"
# Each with how its assembly spells a whole vector, and its dot product of bytes.
PROCESSORS = {
    "avx512": (Processor(X86, "icelake-server", AVX512), r"%zmm", "vpdpbusd"),
    "avx2": (Processor(X86, "haswell", "+avx2,+fma,+f16c"), r"%ymm", "vpmaddwd"),
    "neon": (Processor(ARM, "cortex-a76", "+neon,+dotprod"), r"\bv\d+\.(4s|[48]h|16b)", "sdot"),
}


@every_kernel
def test_results(backend, name):
    check_layer(backend, LAYERS[name])


def fenced(array, at_end):
    """A copy that touches a page which cannot be read."""
    pages = -(-array.nbytes // mmap.PAGESIZE)
    memory = np.frombuffer(mmap.mmap(-1, (pages + 2) * mmap.PAGESIZE), np.uint8)
    for page in (0, pages + 1):
        start = ctypes.c_void_p(memory.ctypes.data + page * mmap.PAGESIZE)
        assert ctypes.CDLL(None).mprotect(start, mmap.PAGESIZE, 0) == 0
    offset = (pages + 1) * mmap.PAGESIZE - array.nbytes if at_end else mmap.PAGESIZE
    copy = np.ndarray(array.shape, array.dtype, memory, offset)
    copy[...] = array
    return copy


@every_kernel
@pytest.mark.skipif(os.name != "posix", reason="needs mprotect")
def test_nothing_outside_the_inputs_is_read(backend, name):
    layer = LAYERS[name]
    inputs = random_inputs(np.random.default_rng(0), layer)
    for at_end in (False, True):
        outputs = backend.run_layer(layer, [fenced(x, at_end) for x in inputs])
        assert mismatch(layer, inputs, outputs) is None


@pytest.mark.skipif(os.name != "posix", reason="needs mprotect")
def test_an_index_beyond_its_axis_becomes_the_nearest_end(backend):
    x = np.arange(1024, dtype=np.float32).reshape(4, 256)
    indices, ends = np.array([[4], [2**63 - 1], [-5], [-(2**63)]]), [3, 3, 0, 0]

    def run(op, *inputs):
        layer = make_layer(op, [TensorInfo(each.shape, each.dtype) for each in inputs])
        return backend.run_layer(layer, [fenced(each, True) for each in inputs])[0]

    np.testing.assert_array_equal(run("Gather", x, indices[:, 0]), x[ends])
    np.testing.assert_array_equal(run("GatherNd", x, indices), x[ends])
    np.testing.assert_array_equal(run("GatherElements", x, indices), x[ends, :1])
    np.testing.assert_array_equal(run("ScatterNd", x, indices, -x), [-x[3], x[1], x[2], -x[1]])


@pytest.mark.parametrize("processor", PROCESSORS)
def test_code_is_vectorized_with_ieee_rules(backend, processor, monkeypatch):
    cpu, whole_vector, dot_product = PROCESSORS[processor]
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    loops = []
    monkeypatch.setattr(target, "CPU", cpu)
    monkeypatch.setattr(program, "loop_address", lambda loop: loops.append(loop) or 0)
    monkeypatch.setattr(plan, "runner", lambda *_: list)
    for name, layer in LAYERS.items():
        loops.clear()
        backend.prepare_layer(layer, {})
        # The last loop writes the output, but for QuantizeSymmetric's scales.
        module = native.loop_module("kernel", loops[-2 if name == "symmetric" else -1])
        assert not re.search(r"\b(fast|nnan|ninf|nsz|reassoc|contract)\b", str(module)), name
        assembly = native.target_machine(cpu).emit_assembly(module)
        assert name == "narrow rows" or re.search(whole_vector, assembly), name
        assert name not in ("int8 matmul", "hybrid") or dot_product in assembly
        assert not re.search(r"\s(callq?|blr?)\s", assembly), name


# Between them, these take every portable form that Arm takes, and those of old x86 processors.
@pytest.mark.parametrize(("name", "features"), [("generic", ""), ("haswell", "+avx2,+fma,+f16c")])
def test_on_an_older_processor(name, features):
    if target.CPU.is_arm or (features and not target.CPU.has("avx2")):
        pytest.skip(f"this processor cannot run code for {name}")
    folder, chosen = Path(__file__).parent, "test_results or outside or float16_ or 16_bit"
    tests = [folder / "test_kernels.py", folder / "test_values.py", "-q", "-k", chosen]
    environment = os.environ | {"NUMBA_CPU_NAME": name, "NUMBA_CPU_FEATURES": features}
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *tests]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
