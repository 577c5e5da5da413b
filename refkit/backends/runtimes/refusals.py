"""Telling a runtime's explicit refusal from any other failure, by what it says."""

import os
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, TypeVar

from refkit.backends.base import Noted, Runnable
from refkit.core.dtypes import Array
from refkit.core.errors import Unsupported

_Result = TypeVar("_Result")

# From kernels that LiteRT and TFLite Micro share. The last is HARD_SWISH's limit on its scales.
KERNEL_REFUSALS = (r"Output type is \w+, requires", "multiplier_exponent <= 0")


def refusal_pattern(*others: str) -> re.Pattern[str]:
    """The usual words for a refusal, and a runtime's own."""
    usual = r"(?i:not (currently |yet )?(support|implemented)|unsupported|only.*support)"
    return re.compile("|".join((usual, *others)))


def failure(text: str, refusal: re.Pattern[str], runtime: str) -> Exception:
    """`Unsupported` if a line of the runtime's text is a refusal. Anything else is an error."""
    for line in text.splitlines():
        if refusal.search(line):
            return Unsupported(f"{runtime}: {line.strip()}")
    return RuntimeError(text.strip())


def checked_runs(loaded: Runnable, check: Callable[[list[Array]], None]) -> Runnable:
    """A loaded model that gives its inputs to `check` first."""

    def run(inputs: list[Array]) -> Sequence[Array]:
        check(inputs)
        return loaded(inputs)

    # What is not callable goes back as it is, for the runner to explain.
    return Noted(run, getattr(loaded, "note", "")) if callable(loaded) else loaded


def attempt(action: Callable[[], _Result], refusal: re.Pattern[str], runtime: str) -> _Result:
    """Run an action of a runtime that raises a bare RuntimeError and prints the reason natively.

    Only a failed action is repeated to capture that. Capturing always would lose the last words
    of a runtime that aborts.
    """
    try:
        return action()
    except RuntimeError as error:
        with _captured_output() as printed, suppress(RuntimeError):
            action()
        raise failure(f"{''.join(printed)}\n{error}", refusal, runtime) from None


@contextmanager
def _captured_output() -> Iterator[list[str]]:
    printed: list[str] = []
    with tempfile.TemporaryFile("w+", errors="replace") as file:
        with _redirected(1, file), _redirected(2, file):
            yield printed
        file.seek(0)
        printed += file


@contextmanager
def _redirected(descriptor: int, file: IO[str]) -> Iterator[None]:
    original = os.dup(descriptor)
    os.dup2(file.fileno(), descriptor)
    try:
        yield
    finally:
        os.dup2(original, descriptor)
        os.close(original)
