"""Finding vendors' ops: in installed packages, and in files that the user names."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib.metadata import entry_points
from pathlib import Path

from refkit.core.errors import RefkitError
from refkit.core.importing import import_location

ENTRY_POINTS = "refkit.ops"
# Those that this process has loaded, and that a backend's worker must load too.
OP_FILES: dict[Path, None] = {}


def load_ops(files: Iterable[Path | str] = ()) -> None:
    """Register the installed ops, and those of these files."""
    _load_installed()
    for file in files:
        if Path(file).suffix != ".py":
            raise RefkitError(f"--ops takes a Python file; got {file}")
        _load(partial(import_location, str(file)), f"--ops {file}")
        OP_FILES[Path(file).expanduser().resolve()] = None


@cache
def _load_installed() -> None:
    for entry in entry_points(group=ENTRY_POINTS):
        _load(entry.load, f"the installed ops {entry.value}")


def _load(load: Callable[[], object], what: str) -> None:
    try:
        load()
    except Exception as error:
        kind = "" if isinstance(error, RefkitError) else f"{type(error).__name__}: "
        raise RefkitError(f"cannot load {what}: {kind}{error}") from error
