"""The manner in which a case fails: its message, without what differs from case to case."""

import re
from collections.abc import Collection
from typing import NamedTuple

from refkit.diagnosis.results import Result
from refkit.judging.trial import STATE_LEAKS
from refkit.judging.verdict import Verdict

WRONG_VALUES = "Wrong values"
GIST_LENGTH = 110
_WORDS_COMPARED = 30
_PARTICULAR = "|".join(
    (
        r"\[[^\]]*\]",  # a shape
        r"\b0x[\da-f]+",  # an address
        r"(?<![\w.])-?\d+(?:[.,]\d+)*(?:e[-+]?\d+)?",  # a number
        r"""(?<!\w)'(?![A-Z_\d]+')[^' ]*'|"[^" ]*\"""",  # a quoted name, unless it is an op's
        r"\b(?i:u?int|b?float)\d+\b",  # a type
    )
)
_PARTICULARS = rf"(?:{_PARTICULAR})(?:[ :,]*(?:{_PARTICULAR}))*"
# Shapes and lists, the paths of nodes and files, and a tensor's name or type in a signature.
_NAMES = r"""\[[^\]]*\]|\{[^}]*\}|(?<![\w.:/-])[\w.:-]*/[\w.:/-]*|"[^" ]*":|tensor\(\w+\)"""


class Manner(NamedTuple):
    """Equal for two cases that fail in the same way."""

    verdict: Verdict
    words: tuple[str, ...]
    # The names of the choices in its spelling.
    spelled: tuple[str, ...] = ()

    @classmethod
    def of(cls, result: Result, names: Collection[str] = ()) -> "Manner":
        """`names` are further names that the backend may have given the case's tensors."""
        if not result.is_problem or result.regression:
            return cls(result.verdict, (result.surprise,))
        if _has_wrong_values(result):
            leaks = STATE_LEAKS in result.message
            return cls(result.verdict, (STATE_LEAKS,) if leaks else (WRONG_VALUES,), result.spelled)
        own = (name for names in result.wiring for name in names)
        # A runtime raises the same error early or late, as its operands are constant or not.
        reason = re.sub(r"^(prepare|the run) (?=raised)", "", _reason(result.message))
        return cls(result.verdict, plain_words(reason, {*names, *own}), result.spelled)


def plain_words(text: str, names: Collection[str]) -> tuple[str, ...]:
    """The words of `text` without `names`, shapes, numbers and dtypes. "Conv2d" is kept."""
    words = re.findall(r"\w+", re.sub(_NAMES, " ", text))
    plain = (w for w in words if w not in names and re.fullmatch(r"\D+(\d[dD])?", w))
    # A message may list each of a layer's tensors.
    return tuple(dict.fromkeys(plain))[:_WORDS_COMPARED]


def _reason(message: str) -> str:
    """The first line, or if that ends in a colon, the line that it leads to."""
    first, *rest = [line.strip() for line in message.splitlines()] or [""]
    reason = next((line for line in rest if line and not line.endswith(":")), "")
    if first.endswith(":") and reason:
        first = f"{first.partition(':')[0]}: {reason}"
    return re.sub(r"^output \S+ (?=has|is a )", "output ", first)


def headline(result: Result) -> str:
    """What went wrong, in a line."""
    if not result.is_problem or result.regression:
        return result.surprise.capitalize()
    if _has_wrong_values(result):
        return result.diagnosis.headline if result.diagnosis else WRONG_VALUES
    return with_verdict(result, gist(result.message))


def _has_wrong_values(result: Result) -> bool:
    return result.verdict == "fail" and result.mismatch is not None


def has_wrong_rank(result: Result) -> bool:
    """Axes that are lost or gained come from other code than lengths that are miscounted."""
    shapes = re.search(r"has shape \[(.*?)\]; expected \[(.*?)\]", result.first_line)
    return bool(shapes and len(shapes[1].split()) != len(shapes[2].split()))


def gist(message: str) -> str:
    """A message's reason without what differs from case to case."""
    line = _reason(message)[: 4 * GIST_LENGTH]
    return shortened(re.sub(_PARTICULARS, "…", line), GIST_LENGTH)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length].rsplit(' ', 1)[0].rstrip('… ')} …"


def with_verdict(result: Result, text: str) -> str:
    """Prefixes the verdict, except for a failure or an error, whose message shows it."""
    return text if result.verdict in ("fail", "error") else f"{result.verdict.title()}: {text}"
