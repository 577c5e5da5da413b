"""From Python to machine code, through a cache on disk.

Numba's own cache misses an edit to a function that was inlined from another file, and numbers the
variants of a kernel in an index that two processes can overwrite. Here each kernel is one object
file, in a folder named after everything that could change it.
"""

import hashlib
import os
import threading
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import llvmlite
import llvmlite.binding as llvm
import numba
import numpy as np
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])
# Makes one variant of a kernel. Gives the function to compile and its Numba signature.
Template = Callable[..., tuple[Callable[..., None], Any]]

# Fusing a multiplication and an addition is the only licence taken: it keeps NaN and infinity.
_OPTIONS = {"error_model": "numpy", "fastmath": {"contract"}, "forceinline": True}
# Read on import, so that a later edit cannot file this process's kernels under the new text.
_SOURCES = [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py"))]
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_lock = threading.Lock()


def inlined(function: Function) -> Function:
    """Let kernels call a function. It is compiled for whatever types they pass."""
    return register_jitable(**_OPTIONS)(function)


@cache
def kernel_address(template: Template, *variant: object) -> int:
    """The entry point of template(*variant), which is compiled if no process has done so yet."""
    symbol = f"{template.__name__}_{_digest(_describe((template, *variant)))}"
    with _lock:
        engine, path = _engine(), _cache_folder() / symbol
        if not engine.get_function_address(symbol):
            code = _read(path)
            if code is None:
                code = _target_machine().emit_object(compile_module(symbol, template, *variant))
                _write(path, code)
            engine.add_object_file(llvm.ObjectFileRef.from_data(code))
            engine.finalize_object()
        return engine.get_function_address(symbol)


def compile_module(symbol: str, template: Template, *variant: object) -> Any:
    """Optimized LLVM code that exports `symbol` alone, and needs nothing of Numba's to run."""
    function, signature = template(*variant)
    compiled = numba.cfunc(signature, **_OPTIONS)(function)
    module = llvm.parse_assembly(compiled.inspect_llvm())
    for item in (*module.functions, *module.global_variables):
        if item.name == compiled.native_name:
            item.name = symbol
        elif not item.is_declaration:
            item.linkage = "internal"
        elif not item.name.startswith("llvm."):
            raise TypeError(
                f"{_describe((template, *variant))} needs {item.name}; "
                "a kernel may not allocate or raise"
            )
    return module


def _describe(part: Any) -> str:
    if isinstance(part, tuple):
        return f"({', '.join(map(_describe, part))})"
    if not callable(part):
        return str(part)
    if "<" in part.__qualname__:
        raise TypeError(f"kernels are cached by name, so define {part} at the top of a module")
    return f"{part.__module__}.{part.__qualname__}"


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


@cache
def processor() -> tuple[str, str]:
    """The name and features that Numba compiles for."""
    name, features = numba.config.CPU_NAME, numba.config.CPU_FEATURES
    return (
        llvm.get_host_cpu_name() if name is None else name,
        llvm.get_host_cpu_features().flatten() if features is None else features,
    )


def _target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(*processor(), opt=3, jit=True)


@cache
def _engine() -> Any:
    return llvm.create_mcjit_compiler(llvm.parse_assembly(""), _target_machine())


@cache
def _cache_folder() -> Path:
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    root = Path(os.environ.get("REFKIT_CACHE_DIR") or Path(user_cache, "refkit"))
    versions = [module.__version__ for module in (numba, llvmlite, np)]
    return root / "kernels" / _digest(_SOURCES, versions, llvm.get_process_triple(), processor())


def _read(path: Path) -> bytes | None:
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if hashlib.sha256(code).digest() == checksum:
            return code
    return None


def _write(path: Path, code: bytes) -> None:
    # Without a cache that can be written, each process compiles for itself.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{uuid.uuid4().hex}")
        draft.write_bytes(hashlib.sha256(code).digest() + code)
        draft.replace(path)
