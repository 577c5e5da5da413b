"""The folder that `import` and `export` write to, in which nothing is replaced unasked."""

from collections.abc import Iterable
from pathlib import Path

from refkit.cli.arguments import AddOption
from refkit.core.errors import RefkitError


def add_destination(add: AddOption) -> None:
    add("--out", type=Path, required=True, metavar="DIR", help="the folder to write to")
    add("--force", action="store_true", help="replace files that are already there")


def refuse_link(path: Path) -> None:
    if path.is_symlink():
        raise RefkitError(f"{path} is a link, which refkit does not write through")


def require_unused(paths: Iterable[Path], force: bool) -> None:
    for path in paths:
        refuse_link(path)
        if path.exists() and not force:
            raise RefkitError(f"{path} exists already; choose another --out, or give --force")
