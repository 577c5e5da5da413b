"""What the drivers need and Numba's language lacks. Every address is an int64."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from llvmlite import ir
from numba import types
from numba.extending import intrinsic as numba_intrinsic
from numba.extending import register_jitable

from refkit.backends.vector import target
from refkit.backends.vector.records import MOST_VIEWS

# A pointer to int64.
Words: TypeAlias = Any

_WORD, _INT = ir.IntType(64), types.int64

OPTIONS = {"error_model": "numpy", "forceinline": True}
_Function = TypeVar("_Function")
inlined: Callable[[_Function], _Function] = register_jitable(**OPTIONS)


def _intrinsic(definition: Callable[..., Any]) -> Callable[..., Any]:
    return numba_intrinsic(definition)


@_intrinsic
def words_at(_: Any, address: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.inttoptr(args[0], context.get_value_type(signature.return_type))

    return types.CPointer(_INT)(_INT), emit


@_intrinsic
def room_for_views(_: Any) -> Any:
    """The address of a word for each view or counter, on the stack. A `Py_buffer` fits too."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        with builder.goto_entry_block():
            room = builder.alloca(_WORD, MOST_VIEWS)
        return builder.ptrtoint(room, _WORD)

    return _INT(), emit


def _unpacked(builder: Any, arguments: Any, count: int) -> tuple[Any, list[Any]]:
    """The type of a function of so many words, and the words in a tuple."""
    words = [builder.extract_value(arguments, place) for place in range(count)]
    return ir.FunctionType(_WORD, [_WORD] * count), words


@_intrinsic
def call(_: Any, address: Any, arguments: Any) -> Any:
    """Call the function at an address with a tuple of words. Its result, if any, is a word."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind, words = _unpacked(builder, args[1], len(arguments))
        return builder.call(builder.inttoptr(args[0], kind.as_pointer()), words)

    return _INT(_INT, types.UniTuple(_INT, len(arguments))), emit


@_intrinsic
def observe(_: Any, address: Any) -> Any:
    """A word that another thread writes. What it wrote before is then visible too."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load_atomic(builder.inttoptr(args[0], _WORD.as_pointer()), "acquire", 8)

    return _INT(_INT), emit


@_intrinsic
def publish(_: Any, address: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store_atomic(args[1], builder.inttoptr(args[0], _WORD.as_pointer()), "release", 8)

    return types.void(_INT, _INT), emit


@_intrinsic
def swap_if(_: Any, address: Any, old: Any, new: Any) -> Any:
    """Replace a word if it is `old`, and say whether it was."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        word = builder.inttoptr(args[0], _WORD.as_pointer())
        return builder.extract_value(builder.cmpxchg(word, *args[1:], "acq_rel", "acquire"), 1)

    return types.boolean(_INT, _INT, _INT), emit


@_intrinsic
def claim(_: Any, address: Any) -> Any:
    """Add one to a word that other threads add to, and give what it was."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        word = builder.inttoptr(args[0], _WORD.as_pointer())
        return builder.atomic_rmw("add", word, _WORD(1), "monotonic")

    return _INT(_INT), emit


@_intrinsic
def pause(_: Any) -> Any:
    """Idle for some tens of cycles."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        if target.CPU.is_arm:
            name, operands = "llvm.aarch64.isb", [ir.IntType(32)(15)]
        elif target.CPU.triple.startswith("x86"):
            name, operands = "llvm.x86.sse2.pause", []
        else:
            return
        kind = ir.FunctionType(ir.VoidType(), [operand.type for operand in operands])
        builder.call(builder.module.declare_intrinsic(name, (), kind), operands)

    return types.void(), emit


def _call_python(_: Any, name: Any, arguments: Any) -> Any:
    """Call a function of CPython's C interface, by its literal name, with a tuple of words."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind, words = _unpacked(builder, args[1], len(arguments))
        return builder.call(builder.module.declare_intrinsic(name.literal_value, (), kind), words)

    return _INT(name, arguments), emit


call_python: Callable[..., int] = numba_intrinsic(prefer_literal=True)(_call_python)
