"""What kernels need and Numba's language lacks, in portable LLVM instructions."""

from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.extending import intrinsic as numba_intrinsic

# A scalar or a pointer inside a kernel, whose type is settled when the kernel is compiled.
Number: TypeAlias = Any
Pointer: TypeAlias = Any

WORDS = types.CPointer(types.int64)


def intrinsic(definition: Callable[..., Any]) -> Callable[..., Any]:
    return numba_intrinsic(definition)


@intrinsic
def pointer(_: Any, address: Any, kind: Any) -> Any:
    """An address as a pointer to a scalar type, such as `np.float32`."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.inttoptr(args[0], context.get_value_type(signature.return_type))

    return types.CPointer(kind.instance_type)(types.int64, kind), emit


@intrinsic
def advance(_: Any, start: Any, count: Any) -> Any:
    """The pointer `count` elements further on."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.gep(args[0], [args[1]])

    return start(start, types.int64), emit


@intrinsic
def call(_: Any, address: Any, first: Any, second: Any) -> Any:
    """Call the kernel at an address with two pointers."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        kernel = ir.FunctionType(ir.VoidType(), [args[1].type, args[2].type])
        builder.call(builder.inttoptr(args[0], kernel.as_pointer()), args[1:])

    return types.void(types.int64, first, second), emit


@intrinsic
def like(_: Any, model: Any, x: Any) -> Any:
    """x, converted to the type of `model`. Numba would widen a mixed pair to 64 bits."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return context.cast(builder, args[1], x, model)

    return model(model, x), emit


def _float_instruction(name: str) -> Callable[..., Any]:
    """Numba's own version may call the C library, which keeps a loop from being vectorized."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.call(builder.module.declare_intrinsic(name, [args[0].type]), args)

    return intrinsic(lambda _, x: (x(x), emit))


floor, rint, sqrt = map(_float_instruction, ("llvm.floor", "llvm.rint", "llvm.sqrt"))


@intrinsic
def bits_of_float(_: Any, x: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(args[0], ir.IntType(32))

    return types.uint32(types.float32), emit


@intrinsic
def float_of_bits(_: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(args[0], ir.FloatType())

    return types.float32(types.uint32), emit


@intrinsic
def half_bits_of_float(_: Any, x: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(builder.fptrunc(args[0], ir.HalfType()), ir.IntType(16))

    return types.uint16(types.float32), emit


@intrinsic
def float_of_half_bits(_: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.fpext(builder.bitcast(args[0], ir.HalfType()), ir.FloatType())

    return types.float32(types.uint16), emit


@intrinsic
def elements(_: Any, operands: Any, index: Any) -> Any:
    """From a tuple, element `index` of each pointer, and each scalar as it is."""
    streams = [isinstance(kind, types.CPointer) for kind in operands]
    result = types.Tuple([k.dtype if s else k for k, s in zip(operands, streams, strict=True)])

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        values = [builder.extract_value(args[0], i) for i in range(len(streams))]
        for i, stream in enumerate(streams):
            if stream:
                values[i] = builder.load(builder.gep(values[i], [args[1]]))
        return context.make_tuple(builder, result, values)

    return result(operands, types.int64), emit


def unpacker(kinds: list[Any]) -> Callable[..., Any]:
    """Makes `unpack(registers, words)`, which gives a tuple of these types.

    A scalar is stored in its word. A pointer's word is the number of the register that holds it.
    """
    result = types.Tuple(kinds)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        registers, words = args
        values = []
        for i, kind in enumerate(kinds):
            place = builder.gep(words, [ir.Constant(ir.IntType(64), i)])
            if isinstance(kind, types.CPointer):
                address = builder.load(builder.gep(registers, [builder.load(place)]))
                values.append(builder.inttoptr(address, context.get_value_type(kind)))
            else:
                typed = builder.bitcast(place, context.get_value_type(kind).as_pointer())
                values.append(builder.load(typed))
        return context.make_tuple(builder, result, values)

    return intrinsic(lambda _, registers, words: (result(WORDS, WORDS), emit))
