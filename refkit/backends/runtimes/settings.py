"""What an adapter sets in its runtime. Each takes `defaults=true`, which leaves all of that unset.

No setting may make a wrong result go away. One that turns off a documented loss of precision is
allowed, and under `defaults=true` that loss is declared instead.
"""

import mmap
import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path

from refkit.core.errors import RefkitError, unknown
from refkit.core.machine import thread_share

_SWITCH = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}


def switch(name: str, value: bool | str) -> bool:
    """An option of a spec that is on or off."""
    if (choice := str(value).lower()) not in _SWITCH:
        raise RefkitError(unknown(f"{name} setting", value, _SWITCH))
    return _SWITCH[choice]


def refuse_misspelt(options: Iterable[str], own: Collection[str], passes_on: bool) -> None:
    """Where further options go to a vendor's code, only a near miss of ours is refused."""
    for name in options:
        if not passes_on or get_close_matches(name.lower(), own, cutoff=0.88):
            raise RefkitError(unknown("option", name, own))


def passed_on(options: Mapping[str, str], library: Path | None) -> dict[str, str]:
    """The options as settings, with a warning on any name that the vendor's library lacks.

    A library cannot be asked what it takes, and most ignore unknown options. A name that is not in
    its file may still be read by a library behind it, so this is not an error.
    """
    if not (options and library and library.is_file()):
        return dict(options)
    warning = f" (misspelt? {library.name} does not have this name)"
    with library.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as code:
        return {k: v + warning * (not _has_name(code, k)) for k, v in options.items()}


def _has_name(code: mmap.mmap, name: str) -> bool:
    """The start of a longer word in a C string does not count. Linkers share strings' ends."""
    return bool(re.search(re.escape(name.encode()) + rb"(?!\w[ -~]*\0)", code))


def thread_setting(name: str, defaults: bool | str) -> dict[str, str]:
    """The instance's share of the cores, under the runtime's name for it, if a run gives one."""
    keeps_default = switch("defaults", defaults)
    return {name: str(thread_share())} if thread_share() and not keeps_default else {}
