"""The entries of a generated file, found without parsing it.

Those files are most of the suite's text, and each worker needs only some of their entries.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from refkit.suite.cases import Origin
from refkit.suite.document import read_document
from refkit.suite.expanding import may_give_more

# As `append_entries` starts an entry: what it shares with others, under an anchor, and then its id.
_START = re.compile(
    r"^- \{?<<: (?P<merged>\*(?P<alias>\w+)|&(?P<anchor>\w+) (?P<shared>\{.*?\}))"
    r"(?:,|\n ) id: (?P<id>[\w.+-]+)[,\n]",
    re.MULTILINE,
)


def split_entries(text: str, file: Path) -> list[tuple[Origin, str]]:
    """Each with text that can be read alone. Empty unless all have that form, and one case each."""
    starts = list(_START.finditer(text))
    if not starts or len(starts) != text.count("\n- ") or may_give_more(text):
        return []
    return list(_entries(text, starts, file))


def _entries(text: str, starts: list[re.Match[str]], file: Path) -> Iterator[tuple[Origin, str]]:
    anchors, line = {}, 1 + text.count("\n", 0, starts[0].start())
    for start, end in zip(starts, [*(each.start() for each in starts[1:]), len(text)], strict=True):
        if start["anchor"]:
            table = read_document(start["shared"].encode(), [])
            origin = table.get("description", ""), tuple(table.get("tags", ()))
            anchors[start["anchor"]] = start["shared"], origin
        shared, origin = anchors[start["anchor"] or start["alias"]]
        own = text[start.start() : start.start("merged")] + shared + text[start.end("merged") : end]
        yield Origin(start["id"], file, line, *origin), own
        line += own.count("\n")
