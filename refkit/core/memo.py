"""Keeping what has been worked out about an immutable object, for as long as that lives."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

_Subject = TypeVar("_Subject")
_Value = TypeVar("_Value")


def remembered(function: Callable[[_Subject], _Value]) -> Callable[[_Subject], _Value]:
    """As `cached_property`, for a function outside the class. Callers must not change its value.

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
