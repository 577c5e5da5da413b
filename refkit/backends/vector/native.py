"""From Python to machine code, through a cache on disk.

Numba's own cache misses an edit to a function that was inlined from another file, and numbers the
variants of a kernel in an index that two processes can overwrite. Here each kernel is one object
file, in a folder named after everything that could change it. Loading one needs no Numba.
"""

import hashlib
import os
import threading
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import llvmlite
import llvmlite.binding as llvm

from refkit.backends.vector import target
from refkit.backends.vector.emitting import emit_loop
from refkit.backends.vector.loops import Loop

NUMBA_VERSION = version("numba")
# Read on import, so that a later edit cannot file this process's kernels under the new text.
_SOURCES = [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py"))]
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_lock = threading.Lock()


@cache
def loop_address(loop: Loop) -> int:
    symbol = f"loop_{_digest(_describe(loop))}"
    return _address(symbol, lambda: loop_module(symbol, loop))


@cache
def driver_address(name: str) -> int:
    """Of a function in `drivers.py`."""

    def compile_driver() -> Any:
        from refkit.backends.vector.drivers import driver_module

        return driver_module(name)

    return _address(name, compile_driver)


def _address(symbol: str, make_module: Callable[[], Any]) -> int:
    """A function's entry point. It is compiled if no process has done so yet."""
    with _lock:
        engine, path = _engine(), _cache_folder() / symbol
        if not engine.get_function_address(symbol):
            code = _read(path)
            if code is None:
                code = target_machine(target.CPU).emit_object(make_module())
                _write(path, code)
            engine.add_object_file(llvm.ObjectFileRef.from_data(code))
            engine.finalize_object()
        return engine.get_function_address(symbol)


def loop_module(symbol: str, loop: Loop) -> Any:
    machine, module = target_machine(target.CPU), llvm.parse_assembly(emit_loop(symbol, loop))
    module.triple, module.data_layout = target.CPU.triple, str(machine.target_data)
    _passes(target.CPU).run(module.get_function(symbol), _pass_builder(target.CPU))
    return module


def _pass_builder(cpu: target.Processor) -> Any:
    # A loop is already as wide and as unrolled as it should be.
    options = llvm.create_pipeline_tuning_options(speed_level=1)
    options.loop_unrolling = False
    return llvm.create_pass_builder(target_machine(cpu), options)


@cache
def _passes(cpu: target.Processor) -> Any:
    # Made once, since llvmlite never frees one.
    return _pass_builder(cpu).getFunctionPassManager()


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


def _new_target_machine(cpu: target.Processor) -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    architecture = llvm.Target.from_triple(cpu.triple)
    return architecture.create_target_machine(cpu.name, cpu.features, opt=2, jit=True)


target_machine = cache(_new_target_machine)


@cache
def _engine() -> Any:
    # The engine owns its machine, so it cannot have the shared one.
    return llvm.create_mcjit_compiler(llvm.parse_assembly(""), _new_target_machine(target.CPU))


@cache
def _cache_folder() -> Path:
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    root = Path(os.environ.get("REFKIT_CACHE_DIR") or Path(user_cache, "refkit"))
    return root / "kernels" / _digest(_SOURCES, NUMBA_VERSION, llvmlite.__version__, target.CPU)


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
