"""ggml's C interface, as far as refkit uses it."""

import ctypes
from collections.abc import Iterator
from ctypes import c_bool, c_char_p, c_float, c_int, c_size_t, c_void_p
from itertools import count, takewhile
from pathlib import Path
from typing import Any, TypeAlias

from refkit.core.errors import RefkitError, unknown

Handle: TypeAlias = c_void_p


class _InitParams(ctypes.Structure):
    _fields_ = (("mem_size", c_size_t), ("mem_buffer", c_void_p), ("no_alloc", c_bool))


class Library:
    """`folder` holds libggml. Without one, the system's loader looks for it."""

    def __init__(self, folder: str) -> None:
        found = sorted(Path(folder).expanduser().glob("libggml.*")) if folder else []
        try:
            self._functions = ctypes.CDLL(str(found[0] if found else Path(folder, "libggml.so")))
        except OSError as error:
            raise RefkitError(f"{error}; name the folder of libggml: ggml?library=DIR") from None
        if folder:
            # Some builds keep each device's code in a library that is loaded on demand.
            self.call("backend_load_all_from_path", bytes(found[0].parent), result=None)

    def call(self, name: str, *arguments: Any, result: Any = c_void_p) -> Any:
        """A Python float goes as a C float, and a pointer comes back as a handle."""
        function = self._functions[f"ggml_{name}"]
        function.restype = result
        value = function(*(c_float(a) if isinstance(a, float) else a for a in arguments))
        return c_void_p(value) if result is c_void_p else value

    def has(self, name: str) -> bool:
        return hasattr(self._functions, f"ggml_{name}")

    def text(self, name: str, *arguments: Any) -> str:
        return self.call(name, *arguments, result=c_char_p).decode(errors="replace")

    def new_context(self, tensors: int) -> Handle:
        """Make a context that holds only tensors' descriptions.

        Their data goes in a device's buffer.
        """
        size = tensors * self.call("tensor_overhead", result=c_size_t)
        size += self.call("graph_overhead", result=c_size_t)
        return self.call("init", _InitParams(size, None, True))


class Device:
    def __init__(self, library: Library, name: str) -> None:
        indices = range(library.call("backend_dev_count", result=c_size_t))
        handles = [library.call("backend_dev_get", c_size_t(index)) for index in indices]
        devices = {library.text("backend_dev_name", handle): handle for handle in handles}
        if name not in devices:
            raise RefkitError(unknown("device", name, devices))
        self.library, self.handle = library, devices[name]
        self.description = library.text("backend_dev_description", self.handle)
        self.backend = library.call("backend_dev_init", self.handle, None)
        if not self.backend:
            raise RefkitError(f"ggml lists the device {name}, but cannot start it")
        self.buffer_type = library.call("backend_dev_buffer_type", self.handle)

    def _extension(self, name: str, *signature: Any) -> Any:
        registry = self.library.call("backend_dev_backend_reg", self.handle)
        address = self.library.call("backend_reg_get_proc_address", registry, name.encode())
        return address.value and ctypes.CFUNCTYPE(*signature)(address.value)

    def use_threads(self, threads: int) -> None:
        if setter := self._extension("ggml_backend_set_n_threads", None, c_void_p, c_int):
            setter(self.backend, threads)

    def repacking_buffer_types(self) -> Iterator[Handle]:
        """The buffer types that reorder weights for faster kernels. llama.cpp tries these first."""
        name, listing = "ggml_backend_dev_get_extra_bufts", ctypes.POINTER(c_void_p)
        if (getter := self._extension(name, listing, c_void_p)) and (types := getter(self.handle)):
            yield from map(c_void_p, takewhile(bool, (types[index] for index in count())))

    def close(self) -> None:
        self.library.call("backend_free", self.backend, result=None)
