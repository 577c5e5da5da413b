"""Faulty backends, each the reference with one small mistake, that measure the suite's strength.

`python -m faults` hunts them all, and `--backend 'faults:Faulty?name=NAME'` loads one.
"""

import importlib
import pkgutil

from faults import planted
from faults.fault import FAULTS, Fault, Faulty

for _module in pkgutil.iter_modules(planted.__path__):
    importlib.import_module(f"{planted.__name__}.{_module.name}")

__all__ = ["FAULTS", "Fault", "Faulty"]
