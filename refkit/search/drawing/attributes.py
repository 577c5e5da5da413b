"""Random attributes, from nothing but the types and defaults of an op's record."""

import math
from functools import cache
from typing import Any, get_args, get_type_hints

from msgspec import NODEFAULT, inspect

from refkit.core.attributes import Attrs
from refkit.ops.base.sampler import Dice

_NUMBERS = (0.5, 2, 1, 0, -1, 0.1, 0.25, -0.3, 1.7, 3, 10, 0.003, 1e4, -math.inf)


@cache
def record_fields(record: type[Attrs]) -> tuple[inspect.Field, ...]:
    described = inspect.type_info(record)
    assert isinstance(described, inspect.StructType)
    return described.fields


def draw_attrs(dice: Dice, record: type[Attrs], usual: bool) -> dict[str, Any]:
    """`usual` keeps near the defaults, and to the first few choices: what compilers fuse."""
    attrs = {}
    for field in record_fields(record):
        # Each of a few choices takes code of its own, whether or not it is the default.
        few = isinstance(field.type, inspect.LiteralType | inspect.BoolType)
        if field.default is not NODEFAULT and dice.chance(0.8 if usual else 0.1 if few else 0.55):
            attrs[field.name] = field.default
        elif usual and isinstance(field.type, inspect.LiteralType):
            attrs[field.name] = dice.choice(_declared_choices(record, field.name)[:3])
        else:
            attrs[field.name] = _value(dice, field.type)
    return attrs


@cache
def _declared_choices(record: type[Attrs], name: str) -> tuple[str, ...]:
    """An attribute's choices in their declared order, which msgspec does not keep."""
    return get_args(get_type_hints(record)[name])


def _value(dice: Dice, kind: inspect.Type) -> Any:
    match kind:
        case inspect.LiteralType():
            return dice.choice(kind.values)
        case inspect.BoolType():
            return dice.chance(0.5)
        case inspect.FloatType():
            return dice.choice(_NUMBERS)
        case inspect.IntType():
            return dice.randint(0, 3)
        case inspect.UnionType():
            return _value(dice, dice.choice([t for t in kind.types if t != inspect.NoneType()]))
        case inspect.TupleType(item_types=(inspect.FloatType(), inspect.FloatType())):
            return dice.bounds()
        case inspect.TupleType():
            return tuple(_value(dice, item) for item in kind.item_types)
        case inspect.VarTupleType():
            return tuple(_value(dice, kind.item_type) for _ in range(dice.randint(0, 4)))
    return None
