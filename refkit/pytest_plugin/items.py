"""Cases as pytest items, in whichever process runs them.

An item is one entry on one backend, since an item costs xdist as much as a small case does.
"""

import os
from collections import defaultdict
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import msgspec
import pytest

from refkit.backends.base import BackendError
from refkit.backends.loading import BackendChoice
from refkit.core.errors import RefkitError, printable
from refkit.runner.bench import Bench
from refkit.runner.results import Result
from refkit.runner.runs import BackendInfo
from refkit.suite import Case, load_suite

_PROBLEMS_PRINTED = 3


class Conformance:
    """The cases in these files and folders, or the shipped suite, as a module's tests."""

    def __init__(self, *paths: str | os.PathLike[str]) -> None:
        self.paths = paths


class Collected(msgspec.Struct):
    """What the results' header needs to know from a process that has collected the cases."""

    suite: str = ""
    # Whether the selection took any case, before shards and finished cases were left out.
    matched: bool = False
    backends: list[BackendInfo] = []


class Delivery(msgspec.Struct):
    """Rides on an item's report, whose attributes xdist carries back to the controller."""

    collected: Collected
    results: list[Result]
    whole: bool


class Items:
    """The plugin that collects and runs. `describes` is set where no controller can."""

    def __init__(self, bench: Bench, finished: set[tuple[str, str]], describes: bool) -> None:
        self.bench, self._finished, self._describes = bench, finished, describes
        self.collected = Collected()
        # The backends that could not be started again after a crash.
        self.lost: set[BackendChoice] = set()

    def pytest_pycollect_makeitem(
        self, collector: pytest.Collector, name: str, obj: object
    ) -> pytest.Collector | None:
        if not isinstance(obj, Conformance):
            return None
        return _Entries.from_parent(collector, name=name, plugin=self, source=obj)

    def entries(
        self, paths: Any, keywords: list[str]
    ) -> dict[tuple[str, BackendChoice], list[Case]]:
        settings, collected = self.bench.settings, self.collected
        suite = load_suite(paths, settings.selection, [*settings.labels, *keywords])
        work = settings.work(suite.cases, *keywords)
        collected.suite = "+".join(filter(None, (collected.suite, suite.digest)))
        collected.matched |= bool(work)
        if self._describes:
            collected.backends = list(map(self.bench.describe, settings.backends))
        entries = defaultdict(list)
        for choice, cases in settings.share(work, self._finished).items():
            for case in cases:
                entries[case.origin.id, choice].append(case)
        return entries

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, _Entry) and report.when == "call":
            delivery = Delivery(self.collected, item.results, len(item.results) == len(item.cases))
            report.refkit = msgspec.json.encode(delivery)  # type: ignore[attr-defined]
            item.results = []
        return report


def id_ending(label: str) -> str:
    """`::` separates the parts of a node id."""
    return f"[{label}]".replace("::", ":")


class _Entries(pytest.Collector):
    def __init__(self, *, plugin: Items, source: Conformance, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._plugin, self._source = plugin, source

    def collect(self) -> Iterator[pytest.Item]:
        # -k also matches the names of the folders and the module, as it does for any test.
        names = [node.name for node in self.listchain()[2:]]
        try:
            entries = self._plugin.entries(self.config.option.cases or self._source.paths, names)
        except RefkitError as error:
            raise self.CollectError(printable(str(error))) from None
        for (entry, choice), cases in entries.items():
            name = entry.replace("::", ":") + id_ending(choice.label)
            # Given whole, so that pytest parses it as it does the ids that --lf has stored.
            item = _Entry.from_parent(self, name=name, nodeid=f"{self.nodeid}::{name}")
            item.plugin, item.cases, item.choice = self._plugin, cases, choice
            item.results = []
            # -k has chosen among the entry's cases. pytest then judges the item by one of those.
            item.extra_keyword_matches.update(cases[0].keywords)
            yield item


class _Problems(Exception):
    pass


class _Entry(pytest.Item):
    plugin: Items
    choice: BackendChoice
    cases: list[Case]
    results: list[Result]

    def runtest(self) -> None:
        if self.choice in self.plugin.lost:
            pytest.skip("the backend could not be started again")
        try:
            for case in self.cases:
                self.results.append(self.plugin.bench.run(case, self.choice))
        except BackendError as error:
            self.plugin.lost.add(self.choice)
            raise _Problems(printable(f"refkit: {error}\nGo on with --resume.")) from None
        if problems := [result for result in self.results if result.surprise]:
            heading = f"{len(problems)} of {len(self.results)} cases are not as expected"
            shown = (result.explained() for result in problems[:_PROBLEMS_PRINTED])
            raise _Problems("\n".join([heading, *shown]))
        if known := sum(result.is_problem for result in self.results):
            pytest.xfail(f"{known} known failures")
        if all(result.verdict == "unsupported" for result in self.results):
            pytest.skip(printable(self.results[0].message))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, _Problems):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        origin = self.cases[0].origin
        return origin.path, origin.line - 1, self.name
