"""refkit: a conformance kit for neural-network inference backends."""

import importlib
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from refkit.backends.base import Backend as Backend
    from refkit.backends.base import Noted as Noted
    from refkit.backends.loading import load_backend as load_backend
    from refkit.backends.runtimes.onnx_base import OnnxBackend as OnnxBackend
    from refkit.backends.runtimes.tflite_base import TfliteBackend as TfliteBackend
    from refkit.core.errors import ConstraintError as ConstraintError
    from refkit.core.errors import RefkitError as RefkitError
    from refkit.core.errors import Unsupported as Unsupported
    from refkit.core.layer import Layer as Layer
    from refkit.core.numerics import Numerics as Numerics
    from refkit.core.tensor import TensorInfo as TensorInfo
    from refkit.graph import Graph as Graph
    from refkit.graph import GraphBuilder as GraphBuilder
    from refkit.ops import make_layer as make_layer
    from refkit.passes import optimize as optimize
    from refkit.support import RuleSet as RuleSet
    from refkit.support import load_rules as load_rules

# Imported on first use, so that the command starts without NumPy.
_HOMES = {
    "Backend": "backends.base",
    "ConstraintError": "core.errors",
    "Graph": "graph",
    "GraphBuilder": "graph",
    "Layer": "core.layer",
    "Noted": "backends.base",
    "Numerics": "core.numerics",
    "OnnxBackend": "backends.runtimes.onnx_base",
    "TfliteBackend": "backends.runtimes.tflite_base",
    "RefkitError": "core.errors",
    "RuleSet": "support",
    "TensorInfo": "core.tensor",
    "load_rules": "support",
    "Unsupported": "core.errors",
    "load_backend": "backends.loading",
    "make_layer": "ops",
    "optimize": "passes",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'refkit' has no attribute {name!r}")
    return getattr(importlib.import_module(f"refkit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
