"""Keeping the results, in the one process that has the terminal: xdist's controller, if any."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
import pytest

from refkit.core.errors import RefkitError, printable
from refkit.diagnosis.results import Result
from refkit.pytest_plugin.items import Collected, Delivery, Farewell, Items
from refkit.report import explain_problems, write_report
from refkit.report.unstarted import report_unstarted, reporting_failure
from refkit.runner.recorder import Recorder
from refkit.runner.runs import CUT_SHORT, BackendInfo
from refkit.runner.scores import exit_status, summary
from refkit.runner.settings import Settings

BAD_USAGE = 2


def _narrowing(config: pytest.Config, collected: Collected) -> str:
    given = vars(config.option)
    flags = {"--lf": "lf", "--sw": "stepwise", "--deselect": "deselect"}
    words = [flag for flag, name in flags.items() if given.get(name)]
    words += (argument for argument in config.args if "[" in argument)
    return " ".join(words) or "the items that pytest kept" * collected.thinned


class Keeper:
    """`backends` is empty when only the workers' hosts can start them."""

    def __init__(
        self,
        session: pytest.Session,
        settings: Settings,
        recorder: Recorder,
        backends: Sequence[BackendInfo],
    ) -> None:
        self._session, self._settings = session, settings
        self._recorder, self._backends = recorder, backends
        self._collected: Collected | None = None
        self._expected: set[str] = set()
        self._done: set[str] = set()
        self._cut_short = False
        self._bad_file = self._error = ""
        self._outcome: list[str] = []
        # The results of backends that went wrong while they were closing.
        self.closing: list[Result] = []

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed and not self._bad_file:
            first_line = report.longreprtext.partition("\n")[0]
            self._bad_file = f"cannot collect {report.nodeid}: {first_line}"

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._expected.update(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._expected.update(ids)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if sent := getattr(node, "workeroutput", {}).get("refkit"):
            self._part(msgspec.json.decode(sent, type=Farewell))

    def _part(self, farewell: Farewell) -> None:
        self._collected = self._collected or farewell.collected
        self.closing += farewell.results

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "teardown":
            self._done.add(report.nodeid)
        if self._error or not hasattr(report, "refkit"):
            return
        delivery = msgspec.json.decode(report.refkit, type=Delivery)
        self._cut_short |= not delivery.whole
        with self._stopping_on_error():
            if not self._recorder.started:
                self._start(delivery.collected)
            elif self._collected and delivery.collected.identity != self._collected.identity:
                raise RefkitError(
                    "the hosts differ in their case files or their backends' versions: "
                    f"{self._collected.identity} and {delivery.collected.identity}"
                )
            self._recorder.add(delivery.results)

    def _start(self, collected: Collected) -> None:
        self._collected = collected
        self._settings.require_work(collected.tally)
        config, backends = self._session.config, self._backends or collected.backends
        with reporting_failure(config.option):
            so_far = self._recorder.start(collected.suite, backends, _narrowing(config, collected))
            write_report(so_far, self._settings.out)

    @contextmanager
    def _stopping_on_error(self) -> Iterator[None]:
        try:
            yield
        except (RefkitError, OSError) as error:
            self._error = self._error or f"refkit: {error}"
            controller = self._session.config.pluginmanager.get_plugin("dsession")
            (controller or self._session).shouldstop = "refkit cannot go on"

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        items = session.config.pluginmanager.get_plugin("refkit-items")
        if isinstance(items, Items):
            self._part(items.farewell())
        with self._stopping_on_error():
            if not (self._recorder.started or self._error):
                self._end_without_results(session, exitstatus)
            if self._recorder.started:
                self._recorder.add(self.closing)
                unfinished = self._cut_short or self._error or self._expected - self._done
                run = self._recorder.finish(CUT_SHORT if unfinished else self._bad_file)
                self._outcome = [explain_problems(run), *summary(run)]
                self._outcome.append(f"report: {write_report(run, self._settings.out)}")
                session.exitstatus = session.exitstatus or exit_status(run)
        if self._bad_file or self._error:
            session.exitstatus = BAD_USAGE

    def _end_without_results(self, session: pytest.Session, exitstatus: int) -> None:
        collected, found_none = self._collected, exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED
        # As with --fixtures, a session that ends well may never have meant to run its items.
        stopped = exitstatus != pytest.ExitCode.OK and self._expected - self._done
        if self._bad_file or (stopped and (collected is None or collected.items)):
            report_unstarted(session.config.option, self._bad_file)
        elif not (collected and collected.suite):
            return
        elif not collected.items and (collected.tally or found_none):
            # A shard may be empty, and a resumed run may have been finished already.
            self._start(collected)
            session.exitstatus = pytest.ExitCode.OK if found_none else exitstatus
        elif found_none:
            raise RefkitError("every case was deselected, so no results were written")
        else:
            # The project's own tests were asked for, and pytest's status is theirs.
            self._outcome = ["No conformance case was run, and no results were written."]

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if lines := list(filter(None, (*self._outcome, self._error))):
            terminalreporter.section("refkit")
            terminalreporter.line(printable("\n".join(lines)))
