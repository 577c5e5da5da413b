"""Giving each process of a pytest session its parts: running items, keeping results, or both."""

import gc
import sys
from typing import Any

import msgspec
import pytest

from refkit.backends.declarations import DeclaredLines
from refkit.core.errors import RefkitError, printable
from refkit.pytest_plugin.items import Items
from refkit.pytest_plugin.keeping import BAD_USAGE, Keeper
from refkit.report.unstarted import reporting_failure
from refkit.runner.baseline import Expectations
from refkit.runner.case_runner import CaseRunner
from refkit.runner.recorder import Recorder, claim_folder
from refkit.runner.settings import Settings
from refkit.runner.workers import share_cores


class _Briefing(msgspec.Struct):
    """All that a worker needs from the controller's files."""

    expected: Expectations
    finished: set[tuple[str, str]]
    remote: bool
    lines: DeclaredLines


def _is_local(spec: str) -> bool:
    """Whether an xdist worker, such as `4*popen//python=python3`, runs on this machine."""
    return "popen" in spec.rpartition("*")[2].split("//")


class Session:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        try:
            if hasattr(self._config, "workerinput"):
                self._start_worker(self._config.workerinput)
            else:
                self._start(session)
        except (RefkitError, OSError) as error:
            # pytest prints its own reason for leaving twice.
            print(printable(f"refkit: {error}"), file=sys.stderr)
            pytest.exit("no case was run", BAD_USAGE)

    def _start(self, session: pytest.Session) -> None:
        config, register = self._config, self._config.pluginmanager.register
        if config.option.collectonly:
            runner = self._runner(Settings.from_options(config.option))
            register(Items(runner, set(), describes=False), "refkit-items")
            return
        config.add_cleanup(claim_folder(config.option.out).close)
        controller = config.pluginmanager.get_plugin("dsession")
        remote = bool(controller) and not all(map(_is_local, config.option.tx))
        with reporting_failure(config.option):
            settings = Settings.from_options(config.option)
            runner, recorder = self._runner(settings), Recorder(settings)
            config.add_cleanup(recorder.close)
            backends = [] if remote else list(map(runner.describe, settings.backends))
        register(keeper := Keeper(session, settings, recorder, backends))
        if not controller:
            register(Items(runner, recorder.finished, describes=False), "refkit-items")
            return
        # Here, since xdist takes a while to import and a plain session does without it.
        from refkit.pytest_plugin.hosts import allow_for_hosts
        from refkit.pytest_plugin.workers import Workers

        # To xdist, a local worker in a folder of its own is on another host.
        if remote or any("//chdir=" in spec for spec in config.option.tx):
            allow_for_hosts(config, controller)
        # An instance that is held here would count against the backend's limit.
        keeper.closing += runner.close()
        briefing = _Briefing(settings.expected, recorder.finished, remote, settings.lines)
        register(Workers(backends, briefing))
        # No test runs here, so pytest's last searches for garbage may pass over the modules.
        gc.freeze()

    def _start_worker(self, given: dict[str, Any]) -> None:
        share_cores(given["workercount"])
        briefing = msgspec.json.decode(given["refkit"], type=_Briefing)
        options = self._config.option
        runner = self._runner(Settings.from_options(options, briefing.expected, briefing.lines))
        self._items = Items(runner, briefing.finished, describes=briefing.remote)
        self._config.pluginmanager.register(self._items, "refkit-items")

    def _runner(self, settings: Settings) -> CaseRunner:
        runner = CaseRunner(settings)
        self._config.add_cleanup(runner.close)  # type: ignore[arg-type]
        return runner

    def pytest_sessionfinish(self) -> None:
        if hasattr(self._config, "workeroutput"):
            self._config.workeroutput["refkit"] = msgspec.json.encode(self._items.farewell())
