"""The package's source, and the machine code that comes of it."""

import ast
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

import pytest

import refkit
from refkit.backends.vector import codecs, halves, native, scalars, stages
from refkit.backends.vector.ops import PLANNERS, activation
from refkit.core.dtypes import FLOAT32, INT8, as_dtype
from refkit.ops import OPS

ROOT = Path(refkit.__file__).parent
PACKAGE = ROOT / "backends/vector"
# Types, errors and shapes. None of these computes on a tensor's values.
SHARED = {
    "refkit": {"__version__"},
    "refkit.backends.base": {"Backend", "Runnable"},
    "refkit.core.errors": {"RefkitError", "TensorError"},
    "refkit.core.layer": {"Layer"},
    "refkit.core.tensor": {"TensorInfo"},
    "refkit.ops.permute": {"axis_order"},
    "refkit.ops.windows": {"Layout", "layout_shape", "nhwc_shape", "to_nhwc"},
}


def imports(path):
    """(module, name) pairs. A plain import has no name."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from ((node.module, alias.name) for alias in node.names)


def test_every_op_has_a_planner():
    assert PLANNERS.keys() == OPS.keys()


def test_it_imports_no_arithmetic_from_the_reference():
    outside = {
        (module, name)
        for path in PACKAGE.rglob("*.py")
        for module, name in imports(path)
        if module.startswith("refkit")
        and not module.startswith(("refkit.backends.vector", "refkit.core.dtypes"))
    }
    assert outside == {(module, name) for module, names in SHARED.items() for name in names}


def test_no_other_package_imports_numba():
    users = {
        path
        for path in ROOT.rglob("*.py")
        if any(module.startswith(("numba", "llvmlite")) for module, _ in imports(path))
    }
    assert users and all(PACKAGE in path.parents for path in users)


STREAM, VALUE, BITS = (FLOAT32, True), (FLOAT32, False), as_dtype("int16")
MAIN_LOOPS = {
    "add": (stages.mapper, scalars.add, FLOAT32, STREAM, STREAM),
    "dequantize": (stages.mapper, codecs._dequantize, FLOAT32, (INT8, True), VALUE, VALUE),
    "quantize": (stages.mapper, codecs.quantize, INT8, STREAM, *[VALUE] * 4),
    "bfloat16": (stages.mapper, halves.to_bfloat16, BITS, STREAM),
    "gelu": (stages.mapper, activation._gelu, FLOAT32, STREAM),
    "depthwise": (stages.folder_across, scalars.multiply, scalars.add, FLOAT32),
    "row maximum": (stages.folder_along, scalars.first, scalars.maximum, FLOAT32),
}


@pytest.mark.parametrize("loop", MAIN_LOOPS)
def test_main_loops_are_vectorized_in_float32_with_ieee_rules(loop):
    code = str(native.compile_module("kernel", *MAIN_LOOPS[loop]))
    assert re.search(r"= f(add|mul|cmp) .*\d+ x float>", code)
    assert not re.search(r"\b(double|fast|nnan|ninf|nsz|reassoc)\b", code)


def test_a_kernel_without_a_lasting_name_is_refused():
    with pytest.raises(TypeError, match="top of a module"):
        native.kernel_address(stages.mapper, lambda x: x, FLOAT32, STREAM)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="compiles for an old x86 processor")
def test_conversions_on_a_processor_without_float16_instructions():
    tests = [Path(__file__).with_name("test_values.py"), "-q", "-k", "float16_ or 16_bit"]
    environment = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *tests]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
