from pathlib import Path

import pytest

from refkit.cli import main
from refkit.core.errors import RefkitError
from refkit.runner.merging import merge_runs
from refkit.runner.runs import read_run


def stored(*folders):
    return [read_run(Path(folder, "results.jsonl")) for folder in folders]


def verdicts(run):
    return [(result.case, result.backend, result.verdict) for result in run.results]


def test_shards_from_either_front_merge_to_the_whole_run(command, under_pytest):
    command("wrong_value", "--out=whole")
    # More shards than cases, so that some are empty.
    parts = [f"part{index}" for index in range(1, 9)]
    for index, part in enumerate(parts, 1):
        assert command("wrong_value", f"--shard={index}/8", f"--out={part}").status in (0, 1)
    empty = next(i for i, run in enumerate(stored(*parts), 1) if not run.results)
    full = next(i for i, run in enumerate(stored(*parts), 1) if run.results)
    assert (
        under_pytest("wrong_value", "-n2", f"--shard={empty}/8", f"--out=part{empty}").status == 0
    )
    under_pytest("wrong_value", f"--shard={full}/8", f"--out=part{full}")
    merged, _ = merge_runs(stored(*parts))
    assert merged.header.complete
    assert verdicts(merged) == verdicts(*stored("whole"))


def test_a_missing_shard_is_noticed(command, many_cases, capsys):
    for index in (1, 2, 3):
        assert command("reference", f"--shard={index}/3", f"--out={index}", cases=many_cases)
    assert all(130 < len(run.results) < 190 for run in stored(*"123"))
    assert main(["report", "1/results.jsonl", "3/results.jsonl"]) == 1
    assert "shard 2 of 3 is missing" in capsys.readouterr().out
    assert main(["report", *(f"{index}/results.jsonl" for index in "123")]) == 0


def test_each_backend_needs_all_of_its_own_shards(command):
    command("reference", "--shard=1/2", "--out=a")
    command("Correct", "--shard=2/2", "--out=b")
    assert not merge_runs(stored("a", "b"))[0].header.complete


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--shard=2/2", "--seed=1"], "seed"),
        (["--shard=4/4"], "number of shards"),
        (["--shard=2/2", "--tags=arithmetic"], "selection"),
    ],
)
def test_parts_of_different_runs_do_not_merge(command, options, said):
    command("reference", "--shard=1/2", "--out=a")
    command("reference", *options, "--out=b")
    with pytest.raises(RefkitError, match=said):
        merge_runs(stored("a", "b"))


@pytest.mark.parametrize("shard", ["0/2", "3/2", "2", "a/b"])
def test_a_shard_that_does_not_exist(command, shard):
    with pytest.raises(SystemExit) as raised:
        command("reference", f"--shard={shard}")
    assert raised.value.code == 2
