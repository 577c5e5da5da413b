"""Files of every format version still open, whole. A new version adds a folder beside these."""

import hashlib
import json
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from refkit.cli import main
from refkit.core.errors import RefkitError
from refkit.diagnosis.outline import outline
from refkit.report.tables import topics
from refkit.runner.baseline import Expectation, read_baseline
from refkit.runner.runs import read_run
from refkit.suite import GraphCase, load_suite
from tests.running import outcome

STORED = Path(__file__).parent / "format-1"
SECOND = STORED.with_name("format-2")


def lines(name, folder=STORED):
    return list(map(json.loads, (folder / name).read_bytes().splitlines()))


def holds(read, stored):
    """Whether what was read has all that was stored. It may have more keys."""
    if isinstance(stored, dict):
        return all(key in read and holds(read[key], stored[key]) for key in stored)
    if isinstance(stored, list):
        return len(read) == len(stored) and all(map(holds, read, stored))
    return read == stored


def test_a_case_file_gives_the_same_cases_and_data(tmp_path):
    status = main(["run", str(STORED / "cases.yaml"), "--backend=reference", f"--out={tmp_path}"])
    stored = {result["case"]: "pass" for result in lines("results.jsonl")[1:]}
    assert (status, outcome(0, "", tmp_path).verdicts) == (0, stored)
    data = b"".join(
        array.tobytes()
        for case in load_suite([STORED / "cases.yaml"]).cases
        if isinstance(case, GraphCase)
        for array in (*case.template.inputs(0, 0), *case.graph(0).constants.values())
    )
    assert hashlib.sha256(data).hexdigest().startswith("81d5c825f7431de3")


@pytest.mark.parametrize(
    ("folder", "migrated"), [(STORED, ("format", "outline")), (SECOND, ())], ids=["1", "2"]
)
def test_results_lose_no_key_and_render(tmp_path, folder, migrated):
    run, stored = read_run(folder / "results.jsonl"), lines("results.jsonl", folder)
    for record, line in zip((run.header, *run.results), stored, strict=True):
        kept = {key: value for key, value in line.items() if key not in migrated}
        assert holds(json.loads(msgspec.json.encode(record)), kept)
    assert main(["report", str(folder / "results.jsonl"), f"--out={tmp_path}"]) == 0
    assert (tmp_path / "index.html").exists()


def test_outlines_of_format_1_become_those_that_the_cases_have_today():
    cases = [c for c in load_suite([STORED / "cases.yaml"]).cases if isinstance(c, GraphCase)]
    migrated = {r.case: r.outline for r in read_run(STORED / "results.jsonl").results if r.outline}
    assert migrated == {case.id: outline(case.graph(0)) for case in cases}


def test_a_pass_whose_check_is_in_another_shard_is_not_taken_for_no_pass():
    results = [r for r in read_run(STORED / "results.jsonl").results if r.kind == "pass"]
    check, *graphs = results
    assert topics(results) == [check.variant] * 3
    assert topics(graphs) == ["pass not recorded"] * 2


def with_outline(tmp_path, text):
    header, result, *_ = lines("results.jsonl")
    path = tmp_path / "results.jsonl"
    path.write_text(f"{json.dumps(header)}\n{json.dumps(result | {'outline': text})}\n")
    return path


def test_format_1_keeps_every_kind_of_attribute(tmp_path):
    text = "Mine bool[] > u16[0] a=((0,1),(2,3)) b=(-inf,1e-05) c=true d=none e=nhwc_to_nchw f=l2"
    (layer,) = read_run(with_outline(tmp_path, text)).results[0].outline
    assert [(x.dtype, x.shape) for x in layer.tensors] == [("bool", ()), ("uint16", (0,))]
    values = [((0, 1), (2, 3)), ("-inf", 1e-5), True, None, "nhwc_to_nchw", "l2"]
    assert [attribute.value for attribute in layer.attrs] == values


@pytest.mark.parametrize("text", ["Pad", "Pad x > f32[2]", "Pad f32[2] > f32[2] padding=(("])
def test_a_damaged_outline_of_format_1_is_named(tmp_path, text):
    with pytest.raises(RefkitError, match=r"results\.jsonl:2: not a result"):
        read_run(with_outline(tmp_path, text))


def test_a_baseline_of_format_2_keeps_all_that_its_run_gave():
    known = read_baseline(SECOND / "baseline.json", ["odd"], updating=False)["odd"]
    assert known == {r.case: Expectation.of(r) for r in read_run(SECOND / "results.jsonl").results}
    assert known["small-float"].extent.wrong == 3
    assert known["gap"].numerics == ("Numerics(flushes_subnormals=True)",)


def test_a_baseline_keeps_every_verdict():
    stored = json.loads((STORED / "baseline.json").read_bytes())
    known = read_baseline(STORED / "baseline.json", ["odd"], updating=False)["odd"]
    assert known == {case: Expectation(v) for case, v in stored["backends"]["odd"].items()}


@pytest.mark.parametrize(
    ("name", "read"),
    [("results.jsonl", read_run), ("baseline.json", lambda path: read_baseline(path, [], False))],
)
def test_a_newer_format_asks_for_a_newer_refkit(tmp_path, name, read):
    (tmp_path / name).write_text('{"format": 99, "unheard_of": true}')
    with pytest.raises(RefkitError, match="format 99 needs a newer"):
        read(tmp_path / name)


def test_stored_replies_are_understood(tmp_path):
    replay = f"--backend=exec:sh -c 'cat \"$0\"; cat >/dev/null' '{STORED / 'replies.txt'}'"
    assert main(["run", str(STORED / "letters.yaml"), replay, f"--out={tmp_path}"]) == 0


def test_stored_requests_are_answered_as_they_were():
    served = subprocess.run(
        [sys.executable, "-m", "refkit", "serve", "reference"],
        input=(STORED / "requests.txt").read_bytes(),
        capture_output=True,
        check=True,
    )
    # The greeting has refkit's own version.
    assert served.stdout.splitlines()[1:] == (STORED / "replies.txt").read_bytes().splitlines()[1:]
