"""The package's source."""

import ast
from pathlib import Path

import pytest

import refkit
from refkit.backends.vector.program import Program
from refkit.backends.vector.values import apply, known
from refkit.core.dtypes import FLOAT32

ROOT = Path(refkit.__file__).parent
PACKAGE = ROOT / "backends/vector"
# Types, errors and shapes. None of these computes on a tensor's values.
SHARED = {
    "refkit": {"__version__"},
    "refkit.backends.base": {"Backend", "Runnable"},
    "refkit.core.errors": {"RefkitError", "TensorError"},
    "refkit.core.layer": {"Layer", "MaybeNone"},
    "refkit.core.machine": {"usable_cores"},
    "refkit.core.numerics": {"Numerics"},
    "refkit.core.tensor": {"TensorInfo"},
    "refkit.graph.expansion": {"expand", "graph_of"},
    "refkit.ops.conversion": {"may_saturate"},
    "refkit.ops.permute": {"axis_order"},
    "refkit.ops.base.windows": {"Layout", "nhwc_shape", "to_nhwc"},
}


def imports(path):
    """(module, name) pairs. A plain import has no name."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from ((node.module, alias.name) for alias in node.names)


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


def test_a_kernel_without_a_lasting_name_is_refused():
    with pytest.raises(TypeError, match="top of a module"):
        Program(apply(lambda x: x, known(1, FLOAT32)), known(0, FLOAT32), lambda _: 1)
