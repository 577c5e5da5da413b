"""What xdist's controller does for its workers, which may be on other hosts, and may die."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import pytest
from execnet.gateway_bootstrap import HostNotFound
from xdist.scheduler import LoadScopeScheduling
from xdist.workermanage import make_reltoroot

from refkit.pytest_plugin.items import id_ending
from refkit.runner.runs import BackendInfo

_REPEATED = "repeated"


class Workers:
    """`briefing` reaches each worker, which shares no disk with this process."""

    def __init__(
        self,
        config: pytest.Config,
        controller: Any,
        backends: Sequence[BackendInfo],
        briefing: msgspec.Struct,
    ) -> None:
        self._limits = {id_ending(b.label): b.max_workers for b in backends if b.max_workers}
        self._briefing = msgspec.json.encode(briefing)
        self._repeated: set[str] = set()
        self._controller = controller
        # xdist has no hook for these two, and ends the run with an internal error in both:
        # when a lost host cannot be reached again, and when an argument is a relative path.
        self._clone_node, patch = controller._clone_node, pytest.MonkeyPatch()
        patch.setattr(controller, "_clone_node", self._replace_worker)
        patch.setattr("xdist.workermanage.make_reltoroot", _on_the_host)
        config.add_cleanup(patch.undo)

    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["refkit"] = self._briefing

    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        """Keep a backend that limits its instances to that many workers."""
        limits = self._limits

        class WithinLimits(LoadScopeScheduling):  # type: ignore[misc]
            def _split_scope(self, nodeid: str) -> str:
                for ending, limit in limits.items():
                    if nodeid.endswith(ending):
                        return f"slot {zlib.crc32(nodeid.encode()) % limit}"
                return nodeid

        return WithinLimits(config, log) if limits else None

    def pytest_handlecrashitem(self, crashitem: str, report: Any, sched: Any) -> None:
        """A lost worker is no verdict on its item, which is given one more try."""
        if crashitem not in self._repeated:
            self._repeated.add(crashitem)
            report.outcome = _REPEATED
            # Scheduling by scope puts the item back by itself.
            if not isinstance(sched, LoadScopeScheduling):
                sched.mark_test_pending(crashitem)

    def pytest_report_teststatus(self, report: Any) -> tuple[str, str, str] | None:
        return (_REPEATED, "R", "WORKER LOST") if report.outcome == _REPEATED else None

    def _replace_worker(self, node: Any) -> None:
        try:
            self._clone_node(node)
        except (OSError, EOFError, HostNotFound) as error:
            self._controller.report_line(f"going on without it: {error}")
            if all(other.shutting_down for other in self._controller.sched.nodes):
                self._controller.shouldstop = "no worker is left to take its cases; use --resume"


def _on_the_host(copied: Sequence[Path], arguments: Sequence[str]) -> list[str]:
    """A path into a folder that xdist copies follows it there. All else goes as it was typed."""
    paths = (Path(argument.partition("::")[0]).resolve() for argument in arguments)
    return [
        make_reltoroot(copied, [str(path) + "".join(argument.partition("::")[1:])])[0]
        if any(map(path.is_relative_to, copied)) and not argument.startswith("-")
        else argument
        for argument, path in zip(arguments, paths, strict=True)
    ]
