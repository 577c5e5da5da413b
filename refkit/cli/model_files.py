"""What `import`, `support` and `export` share."""

from collections.abc import Iterable
from pathlib import Path

from refkit.backends.registry import Registration
from refkit.cli.arguments import AddOption
from refkit.core.errors import RefkitError

_FORMAT_PACKAGES = {
    "onnx": Registration("", "", "onnx", ("onnx",)),
    "tflite": Registration("", "", "litert", ("ai_edge_litert", "flatbuffers")),
}


def require_format(name: str) -> None:
    if name in _FORMAT_PACKAGES and (lacking := _FORMAT_PACKAGES[name].lacking):
        raise RefkitError(f"the {name} format {lacking}")


def add_destination(add: AddOption) -> None:
    add("--out", type=Path, required=True, metavar="DIR", help="the folder to write to")
    add("--force", action="store_true", help="replace files that are already there")


def require_unused(paths: Iterable[Path], force: bool) -> None:
    for path in paths:
        if path.is_symlink():
            raise RefkitError(f"{path} is a link, which refkit does not write through")
        if path.exists() and not force:
            raise RefkitError(f"{path} exists already; choose another --out, or give --force")
