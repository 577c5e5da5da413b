"""Every cause of a run, for a script or a tracker."""

import zlib
from collections import Counter
from collections.abc import Sequence

import msgspec

from refkit.diagnosis.causes import Cause


def key_of(*words: str) -> str:
    """Stands for something in a link, and is the same in every report that has that thing."""
    return f"{zlib.crc32(chr(0).join(words).encode(errors='replace')):08x}"


def cause_keys(causes: Sequence[Cause]) -> dict[Cause, str]:
    """Causes that are described alike are told apart by their first cases."""
    words = {c: (c.backend, *sorted(c.ops), c.headline, c.when) for c in causes}
    counts = Counter(words.values())
    return {c: key_of(*own, c.results[0].case * (counts[own] > 1)) for c, own in words.items()}


def causes_json(causes: Sequence[Cause]) -> str:
    listed = [
        {
            "id": key,
            "backend": cause.backend,
            "ops": cause.ops,
            "title": cause.title,
            "conditions": list(map(str, cause.conditions)),
            "needs": cause.needs,
            "extent": cause.extent,
            "advice": cause.diagnosis.advice if cause.diagnosis else "",
            "unexpected": len(cause.unexpected),
            "cases": [result.case for result in cause.results],
            "command": cause.results[0].command,
        }
        for cause, key in cause_keys(causes).items()
    ]
    return msgspec.json.format(msgspec.json.encode(listed), indent=2).decode()
