"""From a spec, as the user types it, to a backend."""

import inspect
import os
import re
import shlex
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from refkit.backends import fingerprints
from refkit.backends.base import Backend, BackendError, settings_of, version_of
from refkit.backends.fingerprints import Fingerprints
from refkit.backends.registry import SHIPPED, TRUSTED, lacking_for_format, registered
from refkit.backends.remote.client import DEFAULT_TIMEOUT, RemoteBackend
from refkit.core.errors import RefkitError, encodable, unknown
from refkit.core.importing import import_object

_EXEC = "exec:"


@dataclass(frozen=True)
class BackendChoice:
    """One `--backend` argument: `SPEC` or `LABEL=SPEC`."""

    label: str
    spec: str

    @classmethod
    def parse(cls, argument: str) -> "BackendChoice":
        labelled = re.fullmatch(r"([\w.+-]+)=(.+)", argument, re.DOTALL)
        return cls(*labelled.groups()) if labelled else cls(encodable(argument), argument)

    def __str__(self) -> str:
        return self.spec if self.label == encodable(self.spec) else f"{self.label}={self.spec}"


def load_backend(spec: str, *, isolated: bool = False, timeout: float = DEFAULT_TIMEOUT) -> Backend:
    """A new backend from a name, `package.module:Class`, `path/file.py:Class` or `exec:COMMAND`.

    Options, as in `name?key=value&key=value`, go to the constructor as strings. `isolated` puts a
    third party's Python backend in a worker process, where each call has `timeout` seconds.
    """
    target, _, query = spec.partition("?")
    try:
        if spec.startswith(_EXEC):
            return RemoteBackend(spec, _command(spec.removeprefix(_EXEC)), timeout)
        location, options = _location(target), _options(query)
        if isolated and target not in TRUSTED:
            return RemoteBackend.isolating(spec, timeout)
        make = import_object(location)
        opset = options.pop("opset", None) if _leaves_opset(make) else None
        _check_options(make, options)
        backend = make(**options)
        if not isinstance(backend, Backend):
            raise RefkitError(f"{target} does not extend refkit.Backend")
        if opset is not None:
            backend.opsets = (_opset(opset, backend),)
        if lacking := lacking_for_format(backend.model_format):
            raise RefkitError(f"it {lacking}")
        # Asked here, where an exception becomes a message.
        version_of(backend), settings_of(backend)
        limit = backend.max_workers
        if limit is not None and not (isinstance(limit, int) and limit >= 1):
            raise RefkitError(f"max_workers is None, or 1 or more; got {limit!r}")
    except BackendError:
        raise
    except RefkitError as error:
        raise BackendError(f"backend {spec!r} cannot start: {error}") from None
    except (Exception, SystemExit) as error:
        problem = f"{type(error).__name__}: {error}"
        raise BackendError(f"backend {spec!r} cannot start: {problem}") from error
    return backend


def code_behind(spec: str, backend: Backend) -> Fingerprints:
    """Digests of a started backend's own code, what it has loaded, and the files in its spec."""
    if isinstance(backend, RemoteBackend):
        found = backend.fingerprints()
    elif spec.partition("?")[0] in TRUSTED:
        found = fingerprints.of_class(type(backend))
    else:
        found = fingerprints.of_own_modules() | fingerprints.of_libraries(os.getpid())
        found |= fingerprints.of_class(type(backend))
    if not spec.startswith(_EXEC):
        found |= fingerprints.of_files(_options(spec.partition("?")[2]).values())
    return {encodable(name): digest for name, digest in found.items()}


def _leaves_opset(make: Any) -> bool:
    """Whether it loads ONNX, and has no option of that name itself."""
    return bool(getattr(make, "opsets", ())) and "opset" not in inspect.signature(make).parameters


def _check_options(make: Any, options: dict[str, str]) -> None:
    parameters = inspect.signature(make).parameters.values()
    if any(each.kind == each.VAR_KEYWORD for each in parameters):
        return
    known = [each.name for each in parameters if each.kind != each.VAR_POSITIONAL]
    for name in options:
        if name not in known:
            raise RefkitError(unknown("option", name, known))


def _opset(text: str, backend: Backend) -> int:
    if text not in (loaded := [str(opset) for opset in sorted(backend.opsets)]):
        raise RefkitError(f"it loads the opsets {', '.join(loaded)}; got opset={text}")
    return int(text)


def _command(text: str) -> list[str]:
    if not (words := shlex.split(text)):
        raise RefkitError(f"write a command after {_EXEC}")
    return words


def _location(target: str) -> str:
    if ":" in target:
        return target
    if target.endswith(".py"):
        raise RefkitError(f"name the class too, as in {target}:MyBackend")
    names = SHIPPED if target in SHIPPED else registered()
    if target not in names:
        raise RefkitError(unknown("backend", target, names))
    if lacking := names[target].lacking:
        raise RefkitError(f"it {lacking}")
    return names[target].target


def _options(query: str) -> dict[str, str]:
    # Not parse_qs, which would turn the + in a path into a space.
    pairs = [option.partition("=") for option in query.split("&") if option]
    if not all(equals for _, equals, _ in pairs):
        raise RefkitError("write options as ?key=value&key=value")
    keys = [key for key, _, _ in pairs]
    if repeated := next((key for key in keys if keys.count(key) > 1), None):
        raise RefkitError(f"the option {repeated!r} is given twice")
    return {key: unquote(value) for key, _, value in pairs}
