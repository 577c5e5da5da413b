"""Faulty backends, each the reference with one small mistake, that measure the suite's strength.

Those in `planted` are invented, and those in `field` are rebuilt from real bugs.
`python -m faults` hunts them all, and `--backend 'faults:Faulty?name=NAME'` loads one.
"""

import importlib
import pkgutil

from faults import field, planted
from faults.fault import EVERY_FAULT, FAULTS, FIELD_FAULTS, Fault, Faulty

for _package in (planted, field):
    for _module in pkgutil.iter_modules(_package.__path__):
        importlib.import_module(f"{_package.__name__}.{_module.name}")

__all__ = ["EVERY_FAULT", "FAULTS", "FIELD_FAULTS", "Fault", "Faulty"]
