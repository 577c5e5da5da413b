"""The cheap test lets through nothing that the exact one rejects."""

import math

import numpy as np
import pytest

from refkit.bounds import screening
from refkit.core.coding import widen
from refkit.core.dtypes import bits_of, clear_spare_bits
from refkit.graph.expansion import graph_of
from refkit.judging.judge import judge
from refkit.judging.samples import Sample
from refkit.judging.vacuity import vacuity
from refkit.ops import compute
from tests.judging.samples import CHARACTERS, accepted, data_for, sample_layers, seeded

DECLARATIONS = (
    {},
    {"ties": "even", "rounds_once": True},
    {"ties": "up", "clamps_infinities": True},
    {"flushes_subnormals": True, "nan_unspecified": True},
    {"accumulator": "float16", "lookup_steps": 2},
)


def drawn_layers(part):
    for seed, layer in list(enumerate(sample_layers()))[part::12]:
        rng, y = seeded("screening", seed), layer.outputs[0]
        if y.size and y.axis is None and y.dtype != bool:
            kinds = CHARACTERS if layer.inputs[0].is_float else ("huge", "tiny", "wide")
            yield layer, data_for(layer.inputs, str(rng.choice(kinds)), seed), rng


def near_misses(y, rng):
    """Neighbouring values and the other sign, in all elements and in one."""
    yield y
    for change in (1, 2, 40, -1, -2, -40, 1 << (8 * y.itemsize - 1)):
        moved = bits_of(y).copy()
        moved += np.array(change % 256**y.itemsize, moved.dtype)
        yield clear_spare_bits(moved.view(y.dtype))
        one, place = y.copy(), rng.integers(y.size)
        one.flat[place] = moved.view(y.dtype).flat[place]
        yield one


@pytest.mark.parametrize("part", range(3))
@np.errstate(all="ignore")
def test_screening_agrees_with_the_exact_test(part):
    sure = right = wrong = 0
    for layer, arrays, rng in drawn_layers(part):
        acceptance = accepted(layer, arrays, **rng.choice(DECLARATIONS))[0]
        y = np.asarray(compute(layer, arrays)[0])
        for output in near_misses(y, rng):
            exact = acceptance.accepts(widen(output))
            assert not (screening.surely_accepted(acceptance, output) & ~exact).any(), layer
            assert screening.accepts_all(acceptance, output) == exact.all(), layer
            wrong += not exact.all()
        sure += screening.surely_accepted(acceptance, y).sum()
        right += y.size
    assert sure > right / 2 and wrong > 100


def test_verdicts_do_not_depend_on_screening(monkeypatch):
    vacuous = 0
    for layer, arrays, rng in drawn_layers(3):
        outputs = [np.asarray(y) for y in compute(layer, arrays)]
        outputs[0] = list(near_misses(outputs[0], rng))[rng.integers(5)]
        graph, found = graph_of(layer, {}), []
        for least in (1, math.inf):
            monkeypatch.setattr(screening, "LEAST_SCREENED", least)
            sample = Sample(graph, arrays)
            found.append((judge(sample.acceptances, outputs, True), vacuity([sample], True, False)))
        assert found[0] == found[1], layer
        vacuous += bool(found[0][1])
    assert vacuous
