"""The kinds of entry. Each module here that has a `KIND` declares one."""

import importlib
import pkgutil
from pathlib import Path

from refkit.suite.cases import Case
from refkit.suite.document import Table, located
from refkit.suite.kinds.kind import EntryKind

_MODULES = [importlib.import_module(f"{__name__}.{m.name}") for m in pkgutil.iter_modules(__path__)]
KINDS: list[EntryKind] = [module.KIND for module in _MODULES if hasattr(module, "KIND")]


def read_entry(table: Table, suffix: str, path: Path) -> list[Case]:
    fitting = (kind for kind in KINDS if all(key in table for key in kind.keys))
    with located(table):
        return max(fitting, key=lambda kind: len(kind.keys)).read(table, suffix, path)
