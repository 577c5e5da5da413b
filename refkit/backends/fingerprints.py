"""Digests of the code behind a backend, by which a resumed run notices that it has changed."""

import hashlib
import os
import re
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeAlias

# From the name of a file or a package to its digest.
Fingerprints: TypeAlias = dict[str, str]

# Reading a runtime's libraries would take seconds, so a larger file is known by its size and date.
_MOST_READ = 4 * 2**20
_CODE = (".py", ".so", ".dylib", ".dll", ".pyd")


def of_files(paths: Iterable[str | Path]) -> Fingerprints:
    """Digests of these files, keyed by name so that a checkout may move.

    A path that is not a file is skipped.

    A link keeps its own name and a library loses its version, so a new build has the old one's.
    """
    by_name = defaultdict(set)
    for path in set(map(Path, filter(os.path.isfile, paths))):
        with suppress(OSError):
            by_name[re.sub(r"(?<=\.so)[.\d]+$", "", path.name)].add(_digest(path))
    return {name: _joined(digests) for name, digests in by_name.items()}


def of_command(words: Iterable[str]) -> Fingerprints:
    """The programs and scripts that a command names, also as in `--library=FILE`."""
    names = [word.rpartition("=")[2] for word in words]
    programs = filter(None, map(shutil.which, names))
    return of_files([*programs, *(name for name in names if Path(name).suffix in (*_CODE, ".sh"))])


def of_libraries(pid: int) -> Fingerprints:
    """The machine code that a process has loaded. Only Linux says."""
    with suppress(OSError):
        lines = os.fsdecode(Path(f"/proc/{pid}/maps").read_bytes()).splitlines()
        regions = [line.split(maxsplit=5) for line in lines]
        return of_files({region[-1] for region in regions if "x" in region[1]})
    return {}


def of_class(kind: type) -> Fingerprints:
    """The packages or the lone files that define a class and its bases."""
    found: Fingerprints = {}
    for name in {base.__module__.partition(".")[0] for base in kind.__mro__}:
        module = sys.modules.get(name)
        if folders := getattr(module, "__path__", None):
            digest = _of_refkit if name == "refkit" else _of_package
            found[f"the package {name}"] = digest(*folders)
        else:
            found |= of_files([getattr(module, "__file__", None) or ""])
    return found


def _of_package(*folders: str) -> str:
    places = (place for folder in folders for place in os.walk(folder))
    files = (f"{root}/{name}" for root, _, names in places for name in names)
    return _joined(of_files(file for file in files if file.endswith(_CODE)).values())


# Every backend has a base in it, and what this process has imported of it cannot change.
_of_refkit = cache(_of_package)


def of_own_modules() -> Fingerprints:
    """What this process has imported from outside its Python installation, refkit aside."""
    modules = [m for name, m in sys.modules.copy().items() if name.partition(".")[0] != "refkit"]
    files = (vars(m).get("__file__") or "" for m in modules if hasattr(m, "__dict__"))
    return of_files(file for file in files if not file.startswith((sys.prefix, sys.base_prefix)))


def changed(before: Fingerprints, now: Fingerprints) -> list[str]:
    """A name that only one side has says nothing: libraries come and go with the machine."""
    return sorted(name for name in before.keys() & now.keys() if before[name] != now[name])


def _digest(path: Path) -> str:
    status = path.stat()
    if status.st_size > _MOST_READ:
        return f"{status.st_size} {status.st_mtime_ns}"
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _joined(digests: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(sorted(digests)).encode()).hexdigest()[:12]
