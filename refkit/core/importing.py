"""Importing what a user names on the command line."""

import importlib
import importlib.util
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from refkit.core.errors import RefkitError, unknown


def import_object(target: str) -> Any:
    """The object at `package.module:name` or `path/file.py:name`."""
    location, _, name = target.rpartition(":")
    module = import_location(location)
    if not hasattr(module, name):
        public = (known for known in dir(module) if not known.startswith("_"))
        raise RefkitError(f"{location}: {unknown('name', name, public)}")
    return getattr(module, name)


def import_location(location: str) -> ModuleType:
    try:
        return _imported(location)
    except SystemExit as error:
        # Otherwise the imported script's exit status would become refkit's.
        raise RefkitError(f"{location} exits when it is imported: {error!r}") from None


def _imported(location: str) -> ModuleType:
    if not location.endswith(".py"):
        # As under `python -m`, a package in the working directory can be named.
        _search_too(Path.cwd())
        return importlib.import_module(location)
    path = Path(location).expanduser().resolve()
    if not path.is_file():
        raise RefkitError(f"{location}: no such file")
    name = "refkit_user_" + re.sub(r"\W", "_", str(path))
    if name not in sys.modules:
        _search_too(path.parent)
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec is not None
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            # Cached bytecode misses an edit that keeps the file's size and second.
            exec(compile(path.read_bytes(), path, "exec"), vars(sys.modules[name]))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _search_too(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
