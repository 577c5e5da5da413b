"""The exceptions that refkit raises, and the one that backends raise to decline."""

from collections.abc import Iterable
from difflib import get_close_matches

_OPTIONS_SHOWN = 30


class RefkitError(Exception):
    """Bad usage or a bad file. The message is for the user, and needs no traceback."""


class TensorError(RefkitError, ValueError):
    """A tensor's description or data makes no sense."""


class GraphError(RefkitError, ValueError):
    """Nodes do not join into a graph."""


class ConstraintError(RefkitError, ValueError):
    """A layer breaks one of its op's named constraints."""

    def __init__(self, op: str, constraint: str, rule: str, found: str) -> None:
        super().__init__(op, constraint, rule, found)
        self.op, self.constraint, self.rule, self.found = op, constraint, rule, found

    def __str__(self) -> str:
        return f"{self.op} breaks {self.constraint}: {self.rule}; got {self.found}"


class Unsupported(Exception):
    """Raised by a backend to decline a layer. The message is the reason."""


class Inexpressible(Unsupported):
    """refkit cannot put a case in a backend's model format, whatever its `supports` has said."""


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """The message for a name that does not exist, with the nearest one that does."""
    by_lower_case = {option.lower(): option for option in known}
    near = get_close_matches(typed := str(name).lower(), by_lower_case)
    # One that is only spelled out further beats one with more letters in common.
    near.sort(key=lambda option: not typed.startswith(option))
    options = list(by_lower_case.values()) or ["(none)"]
    if near:
        # The nearest spelling may mean something else, as float16 does for float64.
        others = f" Choose from: {', '.join(options)}" * (1 < len(options) <= _OPTIONS_SHOWN // 2)
        return f"unknown {what} {name!r}; did you mean {by_lower_case[near[0]]!r}?{others}"
    if len(options) > _OPTIONS_SHOWN:
        options[_OPTIONS_SHOWN:] = ["..."]
    return f"unknown {what} {name!r}; choose from: {', '.join(options)}"


def encodable(text: str) -> str:
    """A backend's text may hold undecodable bytes, which JSON and files cannot."""
    return text.encode(errors="backslashreplace").decode()


def abridged(text: str, most: int = 4000) -> str:
    """A backend's text as it is stored: encodable, and with only its two ends if it is long."""
    if len(text) > most:
        text = (
            f"{text[: most // 2]}\n[{len(text) - most:,} characters left out]\n{text[-most // 2 :]}"
        )
    return encodable(text)


def printable(text: str) -> str:
    """Text from a case or a backend, with anything that a terminal would obey spelled out."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)
