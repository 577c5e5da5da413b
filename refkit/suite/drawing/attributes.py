"""Random attributes, from nothing but the types and defaults of an op's record."""

from functools import cache
from typing import Any

from msgspec import NODEFAULT, inspect

from refkit.ops.declaration import Attrs
from refkit.ops.sketch import Dice

_NUMBERS = (0.5, 2, 1, 0, -1, 0.1, 0.25, -0.3, 1.7, 3, 10, 0.003)


@cache
def record_fields(record: type[Attrs]) -> tuple[inspect.Field, ...]:
    described = inspect.type_info(record)
    assert isinstance(described, inspect.StructType)
    return described.fields


def draw_attrs(dice: Dice, record: type[Attrs]) -> dict[str, Any]:
    """Most are at their defaults, since that is where the fast paths are."""
    return {
        field.name: _value(dice, field.type)
        if field.default is NODEFAULT or dice.chance(0.45)
        else field.default
        for field in record_fields(record)
    }


def _value(dice: Dice, kind: inspect.Type) -> Any:
    match kind:
        case inspect.LiteralType():
            return dice.choice(kind.values)
        case inspect.BoolType():
            return dice.chance(0.8)
        case inspect.FloatType():
            return dice.choice(_NUMBERS)
        case inspect.IntType():
            return dice.randint(0, 3)
        case inspect.UnionType():
            return _value(dice, dice.choice(kind.types))
        case inspect.TupleType(item_types=(inspect.FloatType(), inspect.FloatType())):
            return dice.bounds()
        case inspect.TupleType():
            return tuple(_value(dice, item) for item in kind.item_types)
        case inspect.VarTupleType():
            return tuple(_value(dice, kind.item_type) for _ in range(dice.randint(0, 4)))
    return None
