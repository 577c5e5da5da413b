"""Names from a model or a case file, made unique and fit for a file system."""

import re
import unicodedata
from collections.abc import Callable

_LONGEST_FILE_NAME = 120
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


class Names:
    """Hands out each name once. Names with the same `key` count as one."""

    def __init__(self, key: Callable[[str], str] = str) -> None:
        self._key = key
        self._repeats: dict[str, int] = {}

    def unique(self, wanted: str) -> str:
        name = wanted
        while self._key(name) in self._repeats:
            self._repeats[self._key(wanted)] += 1
            name = f"{wanted}~{self._repeats[self._key(wanted)]}"
        self._repeats[self._key(name)] = 1
        return name


def file_stem(name: str) -> str:
    """Turn a name into one path component that is not hidden and needs no quotes in a shell."""
    stem = re.sub(r"[^\w.,=+-]+", "_", unicodedata.normalize("NFC", name))
    stem = stem.encode()[:_LONGEST_FILE_NAME].decode(errors="ignore").strip("_.-")
    return f"_{stem}" if not stem or _DEVICES.match(stem) else stem
