"""The planners. Each module here plans a family of ops, and is found without being listed."""

import importlib
import pkgutil

from refkit.backends.vector.registry import PLANNERS

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")

__all__ = ["PLANNERS"]
