"""What an adapter sets in its runtime. Each takes `defaults=true`, which leaves all of that unset.

No setting may make a wrong result go away. One that turns off a documented loss of precision is
allowed, and under `defaults=true` that loss is declared instead.
"""

from refkit.core.errors import RefkitError, unknown
from refkit.core.machine import thread_share

_SWITCH = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}


def switch(name: str, value: bool | str) -> bool:
    """An option of a spec that is on or off."""
    if (choice := str(value).lower()) not in _SWITCH:
        raise RefkitError(unknown(f"{name} setting", value, _SWITCH))
    return _SWITCH[choice]


def thread_setting(name: str, defaults: bool | str) -> dict[str, str]:
    """The instance's share of the cores, under the runtime's name for it, if a run gives one."""
    keeps_default = switch("defaults", defaults)
    return {name: str(thread_share())} if thread_share() and not keeps_default else {}
