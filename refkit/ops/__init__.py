"""The ops. Each module here declares a family, and is found without being listed."""

import importlib
import pkgutil

from refkit.ops.base.declaration import OPS, Op, OutputSpec, find_op
from refkit.ops.base.evaluation import accept, compute
from refkit.ops.base.layers import make_layer

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")

__all__ = ["OPS", "Op", "OutputSpec", "accept", "compute", "find_op", "make_layer"]
