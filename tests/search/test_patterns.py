"""Patterns give sharp graphs, near misses differ in one place, and kept cases never change."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from refkit.backends.reference import ReferenceBackend
from refkit.diagnosis.candidates import template_case
from refkit.judging.trial import Trial
from refkit.ops.base.sampler import Dice
from refkit.search.drawing.patterns import PATTERNS
from refkit.search.drawing.patterns.building import sharp_case
from refkit.search.drawing.patterns.chains import MOST_LAYERS, draw_patterns
from refkit.search.drawing.patterns.layers import relu
from refkit.search.drawing.patterns.planning import CasePlan
from refkit.search.drawing.patterns.sharpness import bluntness, first_sample
from refkit.search.drawing.patterns.shipped import extend
from refkit.suite import load_suite
from refkit.suite.cases import shipped_suite

GELU = PATTERNS["spelled-gelu"]


def built(pattern, **choices):
    return sharp_case(pattern, pattern.usual() | choices)


def made_of(body):
    return replace(GELU, name="mine", body=body)


def test_the_suite_has_every_pattern_and_every_label():
    """If this fails, run `make cases`."""
    labels = defaultdict(set)
    for path in (shipped_suite() / "generated/graphs").glob("*.yaml"):
        for key in re.findall(r"\bid: ([\w.-]+)", path.read_text("utf-8")):
            labels[key.split(".")[0]].update(key.split("."))
    lacking = {
        name: {name, *each.required_labels()} - labels[name] for name, each in PATTERNS.items()
    }
    assert not [(name, missing) for name, missing in lacking.items() if missing]


def test_a_plan_has_each_label_even_beyond_its_number_of_cases():
    pattern = replace(PATTERNS["padded-max"], cases=1)
    keys = [case.template.key for case in CasePlan(pattern).cases()]
    assert keys[0] == "padded-max"
    assert {label for key in keys for label in key.split(".")} > pattern.required_labels()
    # The labels of different options share cases.
    assert len(keys) < len(pattern.required_labels())


def test_generating_again_only_adds_what_is_new(tmp_path):
    pattern = replace(PATTERNS["spelled-focus"], cases=2)
    fewer = replace(pattern, options={**pattern.options, "order": pattern.options["order"][:2]})
    path = tmp_path / "movement.yaml"
    assert extend(tmp_path, [fewer]) == {"movement": 2}
    before = path.read_bytes()
    assert extend(tmp_path, [fewer]) == {}
    assert extend(tmp_path, [pattern]) == {"movement": 2}
    assert extend(tmp_path, [replace(pattern, cases=7)]) == {"movement": 3}
    assert path.read_bytes().startswith(before)
    assert len(load_suite([tmp_path]).cases) == 7


@pytest.mark.parametrize("name", ["dequantized-conv", "folded-gather", "nonfinite-mul-0"])
def test_the_case_in_the_file_is_the_one_that_was_found_sharp(name, tmp_path):
    pattern = PATTERNS[name]
    extend(tmp_path, [pattern])
    planned = list(CasePlan(pattern).cases())
    for case, found in zip(load_suite([tmp_path]).cases, planned, strict=True):
        sample = first_sample(case.template)
        assert [n.layer for n in case.template.nodes] == [n.layer for n in found.template.nodes]
        data = [each.graph.given(each.inputs) for each in (sample, found.sample)]
        np.testing.assert_equal(*data)
        assert ("nonfinite" in case.origin.tags) == found.nonfinite
        assert bluntness(sample, found.nonfinite) is None


def test_each_near_miss_changes_what_its_label_says():
    usual = built(GELU).template

    def changed(miss):
        return built(GELU, miss=miss).template

    assert usual.nodes[0].inputs == ("x", "k")
    assert changed("div-swapped").nodes[0].inputs == ("k", "x")
    assert changed("div-constant-off").sources["k"].data == pytest.approx(1.01 * 2**0.5)
    assert changed("div-constant-raises-rank").sources["k"].info.shape == (1, 1, 1)
    assert not changed("div-operand-varies").sources["k"].info.constant
    assert changed("mul-reads-another").nodes[3].inputs == ("x2", "add")
    assert changed("erf-is-output").outputs == (*usual.outputs, "erf")
    assert changed("erf-is-reread").nodes[-1].inputs == ("erf",)
    assert built(GELU, miss="erf-swapped") == "has no such near miss"


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (lambda net: relu(net.tensor(2) - 3.9), "nearly one value"),
        (lambda net: (net.tensor(2) * 1e38) * 1e38, "not finite"),
        (lambda net: (net.tensor(2) * 0.1 + 1e7) - 1e7, "wide bounds"),
    ],
)
def test_a_graph_that_would_hide_a_wrong_rewrite_is_no_case(body, reason):
    assert reason in built(made_of(body))


def test_a_near_miss_that_changes_no_result_is_no_case():
    pattern = made_of(lambda net: relu(net.tensor(2).minimum(100)))
    assert not isinstance(built(pattern), str)
    assert "overlooked" in built(pattern, miss="minimum-constant-off")


def test_random_patterns_are_valid_and_of_many_lengths():
    templates = [draw_patterns(Dice(index), f"graph-{index}") for index in range(50)]
    for case in map(template_case, templates):
        outcome = Trial(case, case.graph(0), ReferenceBackend(), 0).outcome()
        assert outcome.verdict in ("pass", "inconclusive"), outcome.message
    assert {len(template.nodes) for template in templates} > {2, 3, MOST_LAYERS}
