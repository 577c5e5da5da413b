"""Workers on other hosts, for which two of xdist's private names are patched.

xdist has no hook for either, and ends the run with an internal error in both: when a lost host
cannot be reached again, and when an argument is a relative path.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pytest
import xdist
from execnet.gateway_bootstrap import HostNotFound
from xdist import workermanage

from refkit.core.errors import RefkitError


def require_of_xdist(owner: object, name: str, purpose: str) -> Any:
    if not hasattr(owner, name):
        raise RefkitError(
            f"cannot {purpose} with pytest-xdist {xdist.__version__}, which lacks {name}. "
            "Install pytest-xdist 3.9, or use `refkit run`, with --shard for several hosts"
        )
    return getattr(owner, name)


def allow_for_hosts(config: pytest.Config, controller: Any) -> None:
    """Until the session ends."""
    purpose = "run on other hosts"
    clone = require_of_xdist(controller, "_clone_node", purpose)
    relocate = require_of_xdist(workermanage, "make_reltoroot", purpose)
    patch = pytest.MonkeyPatch()
    patch.setattr(controller, "_clone_node", partial(_replace_worker, controller, clone))
    patch.setattr(workermanage, "make_reltoroot", partial(_on_the_host, relocate))
    config.add_cleanup(patch.undo)


def _replace_worker(controller: Any, clone: Callable[[Any], object], node: Any) -> None:
    try:
        clone(node)
    except (OSError, EOFError, HostNotFound) as error:
        controller.report_line(f"going on without it: {error}")
        if all(other.shutting_down for other in controller.sched.nodes):
            controller.shouldstop = "no worker is left to take its cases; use --resume"


def _on_the_host(
    relocate: Callable[..., list[str]], copied: Sequence[Path], arguments: Sequence[str]
) -> list[str]:
    """A path into a folder that xdist copies follows it there. All else goes as it was typed."""
    paths = (Path(argument.partition("::")[0]).resolve() for argument in arguments)
    return [
        relocate(copied, [str(path) + "".join(argument.partition("::")[1:])])[0]
        if any(map(path.is_relative_to, copied)) and not argument.startswith("-")
        else argument
        for argument, path in zip(arguments, paths, strict=True)
    ]
