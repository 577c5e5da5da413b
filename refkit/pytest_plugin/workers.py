"""What xdist's controller does for its workers, which may die."""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
import pytest
from xdist.scheduler import LoadScopeScheduling

from refkit.pytest_plugin.hosts import require_of_xdist
from refkit.pytest_plugin.items import id_ending
from refkit.runner.runs import BackendInfo

_REPEATED = "repeated"


class Workers:
    """`briefing` reaches each worker, which shares no disk with this process."""

    def __init__(self, backends: Sequence[BackendInfo], briefing: msgspec.Struct) -> None:
        self._limits = {id_ending(b.label): b.max_workers for b in backends if b.max_workers}
        if self._limits:
            # It is how xdist's own schedulers group items, but it is not public.
            require_of_xdist(LoadScopeScheduling, "_split_scope", "keep to a backend's max_workers")
        self._briefing = msgspec.json.encode(briefing)
        self._repeated: set[str] = set()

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
