"""Graphs aimed at what compilers rewrite. Each module of `families` is found unlisted."""

import importlib
import pkgutil

from refkit.search.drawing.patterns import families
from refkit.search.drawing.patterns.declaration import PATTERNS, GraphPattern

for _module in pkgutil.iter_modules(families.__path__):
    importlib.import_module(f"{families.__name__}.{_module.name}")

__all__ = ["PATTERNS", "GraphPattern"]
