"""Finding an execution provider of ONNX Runtime: one that is built in, or a plugin."""

import importlib
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from refkit.backends.runtimes.telemetry import import_without_telemetry
from refkit.core.errors import RefkitError, unknown

ort = import_without_telemetry("onnxruntime")

CPU = "CPUExecutionProvider"


class Provider:
    """`library` is a plugin's file, or the Python package that ships one."""

    def __init__(
        self, name: str | None, library: str | None, device: str | None, options: Mapping[str, str]
    ) -> None:
        self.options, self.version = dict(options), ""
        self.library: Path | None = None
        self._devices: list[Any] = []
        if library is None:
            self.name = name or CPU
            if self.name not in (available := ort.get_available_providers()):
                problem = unknown("provider", name, available)
                raise RefkitError(f"{problem}. A plugin needs library=PATH or library=PACKAGE")
            if device is not None:
                raise RefkitError("device= chooses among a plugin's devices, and needs library=")
            return
        self.library, self.name = _plugin(library, name)
        self._devices = _chosen(_register(self.name, self.library), device)
        self.name, metadata = self._devices[0].ep_name, self._devices[0].ep_metadata
        self.version = f" with {self.library.name} {metadata.get('version', '')}".rstrip()

    def session(self, model: bytes, options: Any) -> Any:
        # With the fallback, the Python package would answer a provider's error from the CPU.
        if not self._devices:
            providers = [(self.name, self.options)]
            return ort.InferenceSession(model, options, providers, enable_fallback=False)
        options.add_provider_for_devices(self._devices, self.options)
        return ort.InferenceSession(model, options, enable_fallback=False)


def _plugin(library: str, name: str | None) -> tuple[Path, str]:
    path = Path(library).expanduser()
    if library.isidentifier() and not path.is_file() and find_spec(library):
        package = importlib.import_module(library)
        if not hasattr(package, "get_library_path"):
            raise RefkitError(f"{library} has no get_library_path(); give its library's path")
        path, names = Path(package.get_library_path()), package.get_ep_names()
        if name is not None and name not in names:
            raise RefkitError(unknown("provider", name, names))
        name = name or names[0]
    if not path.is_file():
        raise RefkitError(f"library={library}: no such file, and no such Python package")
    if name is None:
        raise RefkitError("name the library's provider too, with provider=NAME")
    return path.absolute(), name


@cache
def _register(name: str, library: Path) -> list[Any]:
    """Register a plugin library, and return its devices.

    A process can register a name only once.
    """
    before = {device.ep_name for device in ort.get_ep_devices()}
    ort.register_execution_provider_library(name, str(library))
    devices = ort.get_ep_devices()
    if own := [device for device in devices if device.ep_name == name]:
        return own
    if offered := sorted({device.ep_name for device in devices} - before):
        raise RefkitError(unknown("provider", name, offered))
    raise RefkitError(f"{library.name} finds no device that it can use")


def _chosen(devices: list[Any], wanted: str | None) -> list[Any]:
    """The devices that `wanted` names by type, such as NPU, or by position in the list.

    If there are several, the provider picks among them.
    """
    if wanted is None:
        return devices
    names = [(device.device.type.name, str(place)) for place, device in enumerate(devices)]
    chosen = [device for device, own in zip(devices, names, strict=True) if wanted.upper() in own]
    if not chosen:
        raise RefkitError(unknown("device", wanted, (name for own in names for name in own)))
    return chosen
