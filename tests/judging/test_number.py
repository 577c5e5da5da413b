"""Formulas on `Number`: their bounds and variances hold real kernels, and no faulty ones."""

import numpy as np
import pytest

from refkit import Numerics, TensorInfo, make_layer
from refkit.bounds.arithmetic import WorstCase
from refkit.judging.judge import judge
from refkit.ops import OPS, Formula, Input, Interval, Number, compute, joined, select
from tests.judging.samples import CHARACTERS, accepted, data_for, seeded
from tests.judging.summation import cut, narrowed, running, single

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


class Standardize(Formula):
    def formulas(self, layer, x):
        count = x.shape[-1]
        centred = x.wide() - x.wide().sum(-1) / count
        yield centred / (centred.square().sum(-1) / count + 1e-5).sqrt()


class Attend(Formula):
    inputs = (Input("q"), Input("k"), Input("v"), Input("mask", "mask", optional=True))

    def formulas(self, layer, q, k, v, mask):
        scores = q.wide() @ k.moved(np.transpose) * 0.125
        scores = scores if mask is None else select(mask != 0, scores, -np.inf)
        weights = (scores - scores.peak(-1)).exp()
        yield (weights / weights.sum(-1)).narrow() @ v


class Recur(Formula):
    inputs = (Input("x"), Input("weights", "weights"))

    def formulas(self, layer, x, weights):
        states = [x[0].tanh()]
        for step in range(1, x.shape[0]):
            states.append((x[step] + states[-1] @ weights).tanh())
        yield joined(lambda *each: np.stack(each), *states)


@pytest.fixture(autouse=True)
def _ops(monkeypatch):
    for op in (Standardize, Attend, Recur):
        monkeypatch.setitem(OPS, op.__name__, op())


def layer_for(op, *arrays):
    return make_layer(op, [TensorInfo(x.shape, x.dtype) for x in arrays])


def passes(op, arrays, y, random=True, **declared):
    acceptances = accepted(layer_for(op, *arrays), arrays, **declared)
    return judge(acceptances, [y.astype(arrays[0].dtype)], random) is None


def serial(terms):
    return running(terms, 0)[..., None]


def attend(q, k, v, mask=True, probabilities=single):
    scores = np.where(mask, single(q) @ single(k).T * single(0.125), single(-np.inf))
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return running(probabilities(weights / serial(weights))[:, None] * single(v).T, 0)


def attention_data(dtype="float32", gain=1, offset=0):
    rng = seeded("attention")
    q, k, v = (rng.standard_normal((rows, 64)) for rows in (4, 2048, 2048))
    return [x.astype(TensorInfo((), dtype).dtype) for x in (q * gain, k, v + offset)]


@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])
@pytest.mark.parametrize(("gain", "offset"), [(1, 0), (0, 3), (6, 0), (6, 3)])
def test_attention_may_store_its_probabilities(dtype, gain, offset):
    arrays = attention_data(dtype, gain, offset)
    assert passes("Attend", arrays, attend(*arrays, probabilities=narrowed(arrays[0].dtype)))


def test_the_variance_sees_what_the_worst_case_hides():
    arrays = attention_data()
    acceptances = accepted(layer_for("Attend", *arrays), arrays)
    for y in (attend(*map(cut(13, rounds=True), arrays)), narrowed(np.float16)(attend(*arrays))):
        assert judge(acceptances, [y], True).wrong == 0


def test_a_masked_key_has_no_part_in_the_result():
    arrays = [*attention_data(), np.tri(4, 2048, 40, bool)]
    assert passes("Attend", arrays, attend(*arrays))
    assert not passes("Attend", arrays, attend(*arrays[:3], np.tri(4, 2048, 41, bool)))


def test_a_promise_to_round_once_is_held():
    arrays = attention_data("bfloat16")
    y = attend(*arrays, probabilities=narrowed(arrays[0].dtype))
    assert not passes("Attend", arrays, y, rounds_once=True)
    assert passes("Attend", arrays, attend(*arrays), rounds_once=True)


def standardize(x, less=0):
    x, count = single(x), x.shape[-1]
    centred = x - serial(x) / count
    return centred / np.sqrt(serial(centred * centred) / (count - less) + single(1e-5))


@pytest.mark.parametrize("character", CHARACTERS)
@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])
@pytest.mark.parametrize("count", [1, 3, 768])
def test_a_normalization_on_any_data(character, dtype, count):
    for seed in range(3):
        arrays = data_for([TensorInfo((8, count), dtype)], character, seed)
        assert passes("Standardize", arrays, standardize(*arrays))
        assert passes("Standardize", arrays, compute(layer_for("Standardize", *arrays), arrays)[0])


def test_a_variance_over_one_less():
    arrays = data_for([TensorInfo((8, 4096), "float32")])
    assert not passes("Standardize", arrays, standardize(*arrays, less=1))


def test_a_recurrence_stays_sharp_after_its_worst_case_has_not():
    rng = seeded("recurrence")
    x, weights = single(rng.standard_normal((60, 2, 64))), single(rng.normal(0, 0.125, (64, 64)))

    def recur(last_weights):
        states = [np.tanh(x[0])]
        for step in range(1, len(x)):
            states.append(np.tanh(x[step] + states[-1] @ (weights, last_weights)[step > 50]))
        return np.stack(states)

    (acceptance,) = accepted(layer_for("Recur", x, weights), [x, weights])
    assert acceptance.stored.radius[-1].min() > 0.9
    assert judge([acceptance], [recur(weights)], True) is None
    assert judge([acceptance], [recur(cut(13)(weights))], True)


OPERATIONS = {
    "add": (lambda a, b: a + b,) * 2,
    "subtract": (lambda a, b: a - b,) * 2,
    "multiply": (lambda a, b: a * b,) * 2,
    "divide": (lambda a, b: a / b,) * 2,
    "constants": (lambda a, _: 1.1 - 0.3 / a,) * 2,
    "chain": (lambda a, b: (a * b + a) * (a - b),) * 2,
    "root": (lambda a, b: (a * b).sqrt(), lambda a, b: np.sqrt(a * b)),
    "logarithm": (lambda a, b: (a.exp() + b).log(), lambda a, b: np.log(np.exp(a) + b)),
    "square": (lambda a, b: -abs(a.square() - b), lambda a, b: -abs(a * a - b)),
    "select": (lambda a, b: select(a < 1, b, a * a), lambda a, b: np.where(a < 1, b, a * a)),
    "sum": (lambda a, b: (a * b).sum(1), lambda a, b: serial(a * b)),
    "product": (lambda a, _: a.prod(1), lambda a, _: np.cumprod(a, 1)[:, -1:]),
    "matrices": (lambda a, b: a @ b[:3], lambda a, b: running(a[:, None] * b[:3].T, 0)),
}


@pytest.mark.parametrize("name", OPERATIONS)
@pytest.mark.parametrize("uncertain", [False, True])
def test_the_worst_case_holds_float32_on_any_operands_in_the_intervals(name, uncertain):
    formula, kernel = OPERATIONS[name]
    rng, infos, defined = seeded(name), [TensorInfo((400, 3), "float32")] * 2, []
    for seed, character in enumerate(CHARACTERS * 4):
        arrays, numbers, arithmetic = data_for(infos, character, seed), [], WorstCase(Numerics())
        for x in (x.astype(float) for x in arrays):
            below, above = (np.abs(x) * rng.choice([0, 1e-6, 0.5, 2], x.shape) for _ in "ba")
            ends = (np.where(np.isfinite(x), end, x) for end in (x - below, x + above))
            numbers.append(Number(Interval(*ends) if uncertain else Interval.point(x), arithmetic))
        bound = formula(*numbers).read
        assert bound.contains(kernel(*arrays).astype(float)).all(), character
        defined.append(np.mean(np.isfinite(bound.hi - bound.lo)))
    assert max(defined) > 0.2
