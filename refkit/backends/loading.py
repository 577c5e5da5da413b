"""From a spec, as the user types it, to a backend."""

import re
from dataclasses import dataclass
from importlib.metadata import entry_points
from urllib.parse import unquote

from refkit.backends.base import Backend
from refkit.core.errors import RefkitError, unknown
from refkit.core.importing import import_object

ENTRY_POINT_GROUP = "refkit.backends"
_SHIPPED = {
    "reference": "refkit.backends.reference:ReferenceBackend",
    "vector": "refkit.backends.vector:VectorBackend",
}


class BackendError(RefkitError):
    """A backend cannot be found, or cannot start."""


@dataclass(frozen=True)
class BackendChoice:
    """One `--backend` argument: `SPEC` or `LABEL=SPEC`."""

    label: str
    spec: str

    @classmethod
    def parse(cls, argument: str) -> "BackendChoice":
        labelled = re.fullmatch(r"([\w.+-]+)=(.+)", argument, re.DOTALL)
        return cls(*labelled.groups()) if labelled else cls(argument, argument)

    def __str__(self) -> str:
        return self.spec if self.label == self.spec else f"{self.label}={self.spec}"


def registered_backends() -> dict[str, str]:
    """Each name that can be used as a spec, and the `module:Class` behind it."""
    return {point.name: point.value for point in entry_points(group=ENTRY_POINT_GROUP)} | _SHIPPED


def load_backend(spec: str) -> Backend:
    """A new backend from a registered name, `package.module:Class` or `path/file.py:Class`.

    Options, as in `name?key=value&key=value`, go to the constructor as strings.
    """
    target, _, query = spec.partition("?")
    options = _options(spec, query)
    if ":" not in target:
        names = _SHIPPED if target in _SHIPPED else registered_backends()
        if target.endswith(".py"):
            raise BackendError(f"backend {spec!r}: name the class too, as in {target}:MyBackend")
        if target not in names:
            raise BackendError(unknown("backend", target, sorted(names)))
        target = names[target]
    try:
        backend = import_object(target)(**options)
    except Exception as error:
        problem = error if isinstance(error, RefkitError) else f"{type(error).__name__}: {error}"
        raise BackendError(f"backend {spec!r} cannot start: {problem}") from error
    if not isinstance(backend, Backend):
        raise BackendError(f"backend {spec!r}: {target} does not extend refkit.Backend")
    return backend


def _options(spec: str, query: str) -> dict[str, str]:
    # Not parse_qs, which would turn the + in a path into a space.
    pairs = [option.partition("=") for option in query.split("&") if option]
    if not all(equals for _, equals, _ in pairs):
        raise BackendError(f"backend {spec!r}: write options as ?key=value&key=value")
    return {key: unquote(value) for key, _, value in pairs}
