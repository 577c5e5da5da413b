"""Keeping what has been worked out about an immutable object, for as long as that lives."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

_Subject = TypeVar("_Subject")
_Value = TypeVar("_Value")

if TYPE_CHECKING or sys.version_info >= (3, 12):
    from functools import cached_property as cached_property
else:

    class cached_property:
        """Like `functools.cached_property`, whose lock in Python 3.11 costs a small case 3%."""

        def __init__(self, function: Callable[[Any], Any]) -> None:
            self._function, self.__doc__ = function, function.__doc__

        def __get__(self, subject: Any, owner: type | None = None) -> Any:
            if subject is None:
                return self
            value = subject.__dict__[self._function.__name__] = self._function(subject)
            return value


def remembered(function: Callable[[_Subject], _Value]) -> Callable[[_Subject], _Value]:
    """Like `cached_property`, for a function outside the class. Callers must not change the value.

    `functools.cache` would hash a layer on every call, and keep a graph's weights alive.
    """
    key = f"{function.__module__}.{function.__qualname__}"

    @wraps(function)
    def recall(subject: _Subject) -> _Value:
        known = subject.__dict__
        if key not in known:
            known[key] = function(subject)
        return known[key]

    return recall
