"""The pytest front. A conftest.py switches it on, and a test module holds a `Conformance`:

    from refkit.pytest_plugin import pytest_addoption, pytest_configure    # conftest.py
    test_suite = Conformance()                                             # test_suite.py

An item is one entry on one backend, since an item costs xdist as much as a small case does.
"""

import os
import sys
import zlib
from collections import defaultdict
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import msgspec
import pytest

from refkit.backends.base import BackendError
from refkit.backends.loading import BackendChoice
from refkit.cli.arguments import add_run_options
from refkit.core.errors import RefkitError, printable
from refkit.report import write_report
from refkit.runner.bench import Bench
from refkit.runner.recorder import Recorder
from refkit.runner.results import Result
from refkit.runner.runs import BackendInfo, Run
from refkit.runner.schedule import share_cores
from refkit.runner.scores import exit_status, summary
from refkit.runner.settings import Settings
from refkit.suite import Case, load_suite
from refkit.suite.selection import keyword_matcher, select

_PROBLEMS_PRINTED = 3
_BAD_USAGE = 2


class Conformance:
    """The cases in these files and folders, or the shipped suite, as a module's tests."""

    def __init__(self, *paths: str | os.PathLike[str]) -> None:
        self.paths = paths


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("refkit").addoption
    # --timeout belongs to pytest-timeout, which many projects have.
    add_run_options(add, timeout_flag="--backend-timeout")
    add(
        "--cases",
        action="append",
        default=[],
        metavar="PATH",
        help="case files or folders to run instead of the module's own; may be repeated",
    )


def pytest_configure(config: pytest.Config) -> None:
    if not config.pluginmanager.has_plugin("refkit-run"):
        config.pluginmanager.register(_Plugin(config), "refkit-run")


class _Plugin:
    """Under xdist, workers run the items and the controller keeps the results."""

    settings: Settings
    bench: Bench

    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self._is_worker = hasattr(config, "workerinput")
        self._backends: list[BackendInfo] = []
        self._recorder: Recorder | None = None
        self._run: Run | None = None
        self._report: Path | None = None
        self._cut_short = self._bad_file = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        try:
            self.settings = Settings.from_options(self.config.option)
            self.bench = Bench(self.settings)
            self.config.add_cleanup(self.bench.close)
            if self._is_worker:
                share_cores(self.config.workerinput["workercount"])  # type: ignore[attr-defined]
            elif not self.config.option.collectonly:
                self._backends = [self.bench.describe(choice) for choice in self.settings.backends]
        except RefkitError as error:
            # pytest prints its own reason for leaving twice.
            print(printable(f"refkit: {error}"), file=sys.stderr)
            pytest.exit("no case was run", _BAD_USAGE)
        if self.config.pluginmanager.has_plugin("dsession"):
            # An instance that is held here would count against the backend's limit.
            self.bench.close()

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        """Keep a backend that limits its instances to that many workers."""
        limits = {f"[{b.label}]": b.max_workers for b in self._backends if b.max_workers}
        if not limits:
            return None
        from xdist.scheduler import LoadScopeScheduling

        class WithinLimits(LoadScopeScheduling):  # type: ignore[misc]
            def _split_scope(self, nodeid: str) -> str:
                for ending, limit in limits.items():
                    if nodeid.endswith(_id_text(ending)):
                        return f"slot {zlib.crc32(nodeid.encode()) % limit}"
                return nodeid

        return WithinLimits(config, log)

    def pytest_pycollect_makeitem(
        self, collector: pytest.Collector, name: str, obj: object
    ) -> pytest.Collector | None:
        if not isinstance(obj, Conformance):
            return None
        return _Entries.from_parent(collector, name=name, plugin=self, source=obj)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._bad_file |= report.failed

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, _Entry) and report.when == "call":
            # xdist carries a report's attributes back to the controller.
            finished = len(item.results) == len(item.cases)
            report.refkit = (item.digest, msgspec.json.encode(item.results), finished)  # type: ignore[attr-defined]
            item.results = []
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # xdist reports an item whose worker died in a phase of its own.
        self._cut_short |= report.when not in ("setup", "call", "teardown")
        if self._is_worker or not hasattr(report, "refkit"):
            return
        digest, results, finished = report.refkit
        self._cut_short |= not finished
        if self._recorder is None:
            self._recorder = Recorder(self.settings, digest, self._backends)
        self._recorder.add(msgspec.json.decode(results, type=list[Result]))

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        if self._bad_file and not self._is_worker:
            session.exitstatus = _BAD_USAGE
        if self._recorder is None:
            return
        stopped = session.shouldfail or session.shouldstop or exitstatus > 1
        self._run = self._recorder.finish(complete=not (stopped or self._cut_short))
        self._report = write_report(self._run, self.settings.out)
        session.exitstatus = session.exitstatus or exit_status(self._run)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._run is not None:
            terminalreporter.section("refkit")
            for line in (*summary(self._run), f"report: {self._report}"):
                terminalreporter.line(printable(line))


def _id_text(text: str) -> str:
    """`::` separates the parts of a node id."""
    return text.replace("::", ":")


class _Entries(pytest.Collector):
    def __init__(self, *, plugin: _Plugin, source: Conformance, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._plugin, self._source = plugin, source

    def collect(self) -> Iterator[pytest.Item]:
        option = self.config.option
        try:
            suite = load_suite(option.cases or self._source.paths)
            chosen = select(suite.cases, option.tags, option.case)
            matches = keyword_matcher(option.keyword)
        except RefkitError as error:
            raise self.CollectError(printable(str(error))) from None
        entries: dict[tuple[str, BackendChoice], list[Case]] = defaultdict(list)
        for case in chosen:
            for choice in self._plugin.settings.backends_for(case):
                entries[case.origin.id, choice].append(case)
        for (entry, choice), cases in entries.items():
            # -k chooses among an entry's cases. pytest then judges the item by one of those.
            cases = [c for c in cases if matches((*c.keywords, choice.label))] or cases
            name = _id_text(f"{entry}[{choice.label}]")
            # Given whole, so that pytest parses it as it does the ids that --lf has stored.
            item = _Entry.from_parent(self, name=name, nodeid=f"{self.nodeid}::{name}")
            item.bench, item.digest = self._plugin.bench, suite.digest
            item.cases, item.choice, item.results = cases, choice, []
            item.extra_keyword_matches.update(cases[0].keywords)
            yield item


class _Problems(Exception):
    pass


class _Entry(pytest.Item):
    bench: Bench
    digest: str
    choice: BackendChoice
    cases: list[Case]
    results: list[Result]

    def runtest(self) -> None:
        try:
            for case in self.cases:
                self.results.append(self.bench.run(case, self.choice))
        except BackendError as error:
            # Said once, and not by every item that is left.
            self.session.shouldstop = printable(f"refkit: {error}")
            raise _Problems(self.session.shouldstop) from None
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
