"""From Python to machine code, through the cache."""

import ctypes
import threading
from collections.abc import Callable
from functools import cache
from typing import Any

import llvmlite.binding as llvm

from refkit.backends.vector import kernel_cache, target
from refkit.backends.vector.emitting import emit_loop
from refkit.backends.vector.loops import Loop

_lock = threading.Lock()
_METH_O = 8
_new_builtin = ctypes.PYFUNCTYPE(
    ctypes.py_object, ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p
)(("PyCFunction_NewEx", ctypes.pythonapi))
_allocate = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_size_t)(("PyMem_Malloc", ctypes.pythonapi))


class _PyMethodDef(ctypes.Structure):
    _fields_ = (
        ("ml_name", ctypes.c_void_p),
        ("ml_meth", ctypes.c_void_p),
        ("ml_flags", ctypes.c_int),
        ("ml_doc", ctypes.c_void_p),
    )


@cache
def loop_address(loop: Loop) -> int:
    symbol = f"loop_{kernel_cache.digest(_describe(loop))}"
    return _address("loops", symbol, lambda: (symbol, loop_module(symbol, loop)))


@cache
def driver_address(name: str) -> int:
    """The address of a compiled function of `drivers.py`."""

    def compile_driver() -> tuple[str, Any]:
        from refkit.backends.vector.drivers import driver_module

        return driver_module(name)

    # Numba's symbols are unique only within one process, so drivers do not share an engine.
    return _address(name, name, compile_driver)


def builtin(name: str, bound: object = None) -> Callable[[Any], Any]:
    """A driver of (bound, argument) as a built-in function. ctypes is slower to call."""
    return _new_builtin(_definition(name), bound, None)


@cache
def _definition(name: str) -> int:
    text = _lasting(name.encode() + b"\0")
    return _lasting(bytes(_PyMethodDef(text, driver_address(name), _METH_O)))


def _lasting(data: bytes) -> int:
    """A copy that is never freed. A built-in function reads its definition even as Python exits."""
    if not (address := _allocate(len(data))):
        raise MemoryError
    return ctypes.memmove(address, data, len(data))


def _address(family: str, name: str, make_module: Callable[[], tuple[str, Any]]) -> int:
    """A function's entry point. It is compiled if no process has done so yet."""
    with _lock:
        if (stored := kernel_cache.read(name)) is None:
            symbol, module = make_module()
            stored = f"{symbol}\n".encode() + target_machine(target.CPU).emit_object(module)
            kernel_cache.write(name, stored)
        engine, (entry, code) = _engine(family), stored.split(b"\n", 1)
        if not engine.get_function_address(entry.decode()):
            engine.add_object_file(llvm.ObjectFileRef.from_data(code))
            engine.finalize_object()
        return engine.get_function_address(entry.decode())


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


def _new_target_machine(cpu: target.Processor) -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    architecture = llvm.Target.from_triple(cpu.triple)
    return architecture.create_target_machine(cpu.name, cpu.features, opt=2, jit=True)


target_machine = cache(_new_target_machine)


@cache
def _engine(family: str) -> Any:
    # The engine owns its machine, so it cannot have the shared one.
    return llvm.create_mcjit_compiler(llvm.parse_assembly(""), _new_target_machine(target.CPU))
