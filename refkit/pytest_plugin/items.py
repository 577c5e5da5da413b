"""Cases as pytest items, in whichever process runs them.

An item is one entry on one backend, since an item costs xdist as much as a small case does. The
generated files have an entry for each case, so there it is the entries of a hundred lines.
"""

import gc
import os
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import pytest

from refkit.backends.loading import BackendChoice
from refkit.core.errors import RefkitError, printable
from refkit.diagnosis.results import Result
from refkit.runner.case_runner import CaseRunner
from refkit.runner.runs import BackendInfo
from refkit.runner.settings import Tally
from refkit.runner.sharing import SharedWork
from refkit.suite import Case, load_suite
from refkit.suite.cases import Origin, shipped_suite
from refkit.suite.loading import shown_path

_PROBLEMS_PRINTED = 3
_GENERATED_LINES = 100


class Conformance:
    """The cases in these files and folders, or the shipped suite, as a module's tests."""

    def __init__(self, *paths: str | os.PathLike[str]) -> None:
        self.paths = paths


class Collected(msgspec.Struct):
    """What the results' header needs to know from a process that has collected the cases."""

    suite: str = ""
    tally: Tally = {}
    # How many items were made, before pytest's own ways of leaving some out.
    items: int = 0
    # Whether pytest, a plugin or a conftest.py has then left some out.
    thinned: bool = False
    backends: list[BackendInfo] = []

    @property
    def identity(self) -> object:
        """What all hosts must agree on. Their libraries may well differ."""
        return self.suite, [(backend.label, backend.version) for backend in self.backends]


class Delivery(msgspec.Struct):
    """Rides on an item's report, whose attributes xdist carries back to the controller."""

    collected: Collected
    results: list[Result]
    whole: bool


class Farewell(msgspec.Struct):
    """A worker's last words, which are all that comes from one that had nothing to run."""

    collected: Collected
    # From `CaseRunner.close`.
    results: list[Result]


class Items:
    """The plugin that collects and runs. `describes` is set where no controller can."""

    def __init__(self, runner: CaseRunner, finished: set[tuple[str, str]], describes: bool) -> None:
        self.runner, self._finished, self._describes = runner, finished, describes
        self.collected = Collected()
        self._files: dict[str, Path] = {}
        self._made: set[tuple[str, BackendChoice]] = set()
        self._shared = "", SharedWork()

    def shared_by(self, group: str) -> SharedWork | None:
        if self._shared[0] != group:
            self._shared = group, SharedWork()
        return self._shared[1] if len(self.runner.settings.backends) > 1 else None

    def farewell(self) -> Farewell:
        return Farewell(self.collected, self.runner.close())

    def pytest_pycollect_makeitem(
        self, collector: pytest.Collector, name: str, obj: object
    ) -> pytest.Collector | None:
        if not isinstance(obj, Conformance):
            return None
        return _Entries.from_parent(collector, name=name, plugin=self, source=obj)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, config: pytest.Config, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        """-k and -m have chosen among the cases, as the command does. pytest must not again."""
        options, ours = config.option, [item for item in items if isinstance(item, _Entry)]
        if not ours or not (options.keyword or options.markexpr):
            return (yield)
        if others := [item for item in items if not isinstance(item, _Entry)]:
            config.hook.pytest_collection_modifyitems(session=session, config=config, items=others)
        items[:] = [*ours, *others]
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(options, "keyword", "")
            patch.setattr(options, "markexpr", "")
            return (yield)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        ours = (item for item in session.items if isinstance(item, _Entry))
        kept = {(item.group, item.choice) for item in ours}
        self.collected.thinned = not self._made <= kept
        if kept and all(isinstance(item, _Entry) for item in session.items):
            # pytest searches all objects for garbage ten times as it ends, and these will be none.
            gc.freeze()

    def entries(self, paths: Any, marks: list[str]) -> dict[tuple[str, BackendChoice], list[Case]]:
        settings, collected = self.runner.settings, self.collected
        suite = load_suite(paths, settings.selection, settings.labels)
        self._require_own_ids(suite.cases)
        work = settings.work(suite.cases, marks)
        collected.suite = "+".join(filter(None, (collected.suite, suite.digest)))
        for label, known in settings.tally(work).items():
            collected.tally[label] = known or collected.tally.get(label, False)
        if self._describes:
            collected.backends = list(map(self.runner.describe, settings.backends))
        groups: dict[str, dict[BackendChoice, list[Case]]] = defaultdict(lambda: defaultdict(list))
        for choice, cases in settings.share(work, self._finished).items():
            for case in cases:
                groups[_group(case.origin)][choice].append(case)
        # A group's items follow one another, so that one worker is likely to get them all.
        entries = {(name, c): cases for name in groups for c, cases in groups[name].items()}
        self._made.update(entries)
        collected.items = len(self._made)
        return entries

    def _require_own_ids(self, cases: Sequence[Case]) -> None:
        """Every `Conformance` of a session writes to the one file of results."""
        for origin in (case.origin for case in cases):
            if (first := self._files.setdefault(origin.id, origin.path)) != origin.path:
                place = f"{shown_path(origin.path)}:{origin.line}"
                raise RefkitError(
                    f"{place}: id {origin.id!r} is already used in {shown_path(first)}"
                )

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        # An item that a mark skips is never called, and delivers that it has no results.
        if isinstance(item, _Entry) and (report.when == "call" or not report.passed):
            delivery = Delivery(self.collected, item.results, len(item.results) == len(item.cases))
            report.refkit = msgspec.json.encode(delivery)  # type: ignore[attr-defined]
            item.results = []
        return report


def _group(origin: Origin) -> str:
    if file := _generated_file(origin.path):
        return f"{file}:{origin.line - origin.line % _GENERATED_LINES}"
    return origin.id


@cache
def _generated_file(path: Path) -> str:
    generated = path.is_relative_to(shipped_suite() / "generated")
    return path.relative_to(shipped_suite()).as_posix() if generated else ""


def id_ending(label: str) -> str:
    """`::` separates the parts of a node id."""
    return f"[{label}]".replace("::", ":")


class _Entries(pytest.Collector):
    def __init__(self, *, plugin: Items, source: Conformance, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._plugin, self._source = plugin, source

    def collect(self) -> Iterator[pytest.Item]:
        marks = [mark.name for mark in self.iter_markers()]
        try:
            entries = self._plugin.entries(self.config.option.cases or self._source.paths, marks)
        except RefkitError as error:
            raise self.CollectError(printable(str(error))) from None
        for (entry, choice), cases in entries.items():
            name = entry.replace("::", ":") + id_ending(choice.label)
            # Given whole, so that pytest parses it as it does the ids that --lf has stored.
            item = _Entry.from_parent(self, name=name, nodeid=f"{self.nodeid}::{name}")
            item.plugin, item.cases, item.choice = self._plugin, cases, choice
            item.group, item.results = entry, []
            yield item


class _Problems(Exception):
    pass


class _Entry(pytest.Item):
    plugin: Items
    group: str
    choice: BackendChoice
    cases: list[Case]
    results: list[Result]

    def runtest(self) -> None:
        runner, choice = self.plugin.runner, self.choice
        if choice in runner.lost:
            pytest.skip("the backend could not be started again")
        shared = self.plugin.shared_by(self.group)
        self.results.extend(runner.run_all((case, choice, shared) for case in self.cases))
        if choice in runner.lost:
            raise _Problems(printable(f"refkit: {runner.lost[choice]}\nGo on with --resume."))
        places = {case.id: place for place, case in enumerate(self.cases)}
        self.results.sort(key=lambda result: places[result.case])
        if problems := [result for result in self.results if result.surprise]:
            heading = f"{len(problems)} of {len(self.results)} cases are not as expected"
            shown = (result.explained() for result in problems[:_PROBLEMS_PRINTED])
            raise _Problems("\n".join([heading, *shown]))
        if known := sum(result.is_problem for result in self.results):
            pytest.xfail(f"{known} known failures")
        if not any(result.verdict == "pass" for result in self.results):
            pytest.skip(printable(self.results[0].message))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, _Problems):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        origin = self.cases[0].origin
        return origin.path, origin.line - 1, self.name
