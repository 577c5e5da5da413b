"""Messages, as a report words them."""

import re

from refkit.diagnosis.results import Result

GIST_LENGTH = 110
_PARTICULAR = "|".join(
    (
        r"\[[^\]]*\]",  # a shape
        r"\b0x[\da-f]+",  # an address
        r"(?<![\w.])-?\d+(?:[.,]\d+)*(?:e[-+]?\d+)?",  # a number
        r"""(?<!\w)'(?![A-Z_\d]+')[^' ]*'|"[^" ]*\"""",  # a quoted name, unless it is an op's
        r"\b(?i:u?int|b?float)\d+\b",  # a type
    )
)
_PARTICULARS = re.compile(rf"(?:{_PARTICULAR})(?:[ :,]*(?:{_PARTICULAR}))*")


def gist(message: str) -> str:
    """A message's first line without what differs from case to case."""
    line = message.partition("\n")[0][: 4 * GIST_LENGTH]
    return shortened(_PARTICULARS.sub("…", line), GIST_LENGTH)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length].rsplit(' ', 1)[0].rstrip('… ')} …"


def with_verdict(result: Result, text: str) -> str:
    """The message of a failure or an error says which it is."""
    return text if result.verdict in ("fail", "error") else f"{result.verdict.title()}: {text}"
