"""Small cases take turns on a backend, and each still gets its own verdict and its own log."""

from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from refkit.backends.loading import BackendChoice
from refkit.core import stages
from refkit.runner.case_runner import CaseRunner
from refkit.runner.settings import Settings
from refkit.suite import load_suite

BACKEND = """
import weakref
from misbehaving import Correct

class Chatty(Correct):
    # It has room for one model, and gets every binary layer wrong.
    models = weakref.WeakSet()

    def supports(self, layer):
        print("asked", layer.variant)
        return True

    def prepare(self, graph):
        assert not self.models
        prepared = super().prepare(graph)
        self.models.add(prepared.runnable)
        return prepared

    def run_layer(self, layer, inputs):
        print("ran", layer.variant)
        return [y + (len(inputs) == 2) for y in super().run_layer(layer, inputs)]
"""


def set_clock(monkeypatch, step):
    monkeypatch.setattr(stages, "time", SimpleNamespace(monotonic=count(0, step).__next__))


@pytest.mark.parametrize(("seconds", "order"), [(0, "abcabcacc"), (1, "aaabbcccc")])
def test_only_quick_work_takes_turns(monkeypatch, seconds, order):
    set_clock(monkeypatch, seconds)
    turns = []

    def work(name, pauses):
        for _ in range(pauses):
            turns.append(name)
            yield
        turns.append(name)
        return name

    assert sorted(stages.in_stages(map(work, "abc", (2, 1, 3)))) == ["a", "b", "c"]
    assert "".join(turns) == order


def in_turns_and_alone(spec, monkeypatch, in_process=False):
    set_clock(monkeypatch, 0)
    choice, cases = BackendChoice("it", spec), load_suite(["cases.yaml"]).cases
    with closing(CaseRunner(Settings((choice,), 0, Path.cwd(), 60, in_process))) as runner:
        in_turns = list(runner.run_all((case, choice, None) for case in cases))
        alone = [runner.run(case, choice) for case in cases]
    return (
        {r.case: replace(r, seconds=0, micros=None) for r in results}
        for results in (in_turns, alone)
    )


def test_each_case_has_only_what_was_printed_for_it(folder, monkeypatch):
    (folder / "chatty.py").write_text(BACKEND)
    in_turns, alone = in_turns_and_alone("chatty.py:Chatty", monkeypatch)
    assert in_turns == alone
    assert in_turns["binary[sub]"].log == "asked sub\n" + "ran sub\n" * 3


def test_a_model_is_freed_before_the_next_is_prepared(folder, monkeypatch):
    (folder / "chatty.py").write_text(BACKEND)
    in_turns, alone = in_turns_and_alone("chatty.py:Chatty", monkeypatch, in_process=True)
    assert in_turns == alone
    assert {result.verdict for result in in_turns.values()} == {"pass", "fail"}


LAST_WORDS = """
import os
from misbehaving import Correct

class DiesOnAView(Correct):
    takes_views = True

    def prepare(self, graph):
        dies = graph.spelling.view in ("transposed", "column_major")
        return (lambda _: print("last words") or os.abort()) if dies else super().prepare(graph)

class Raises(Correct):
    def run_layer(self, layer, inputs):
        print("ran", layer.variant)
        assert layer.variant == "add"
        return super().run_layer(layer, inputs)
"""


def test_a_log_outlasts_a_worker_that_is_replaced_within_its_case(command, folder):
    (folder / "words.py").write_text(LAST_WORDS)
    run = command("words.py:DiesOnAView", "--jobs=1", "--case=binary[add]")
    assert run.verdicts["binary[add]"] == "crash" and "last words" in run["binary[add]"]["log"]


def test_no_log_has_what_a_health_check_printed(folder, monkeypatch):
    (folder / "words.py").write_text(LAST_WORDS)
    in_turns, _ = in_turns_and_alone("words.py:Raises", monkeypatch)
    logs = [result.log for result in in_turns.values() if result.verdict == "error"]
    assert len(logs) > 1 and not any("ran add" in log for log in logs)
