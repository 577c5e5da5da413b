"""Judging the vector backend on one layer."""

from refkit.core.coding import decode
from refkit.core.interval import Interval
from refkit.ops import accept
from refkit.runner.judge import judge


def mismatch(layer, inputs, outputs, statistics=False):
    assert [(y.shape, y.dtype) for y in outputs] == [(y.shape, y.dtype) for y in layer.outputs]
    values = [Interval.point(decode(x, info)) for x, info in zip(inputs, layer.inputs, strict=True)]
    return judge(accept(layer, values), outputs, statistics)


def check_layer(backend, layer, rng, data, statistics=False):
    """Prepare once and run twice, with new data in every input that is not constant."""
    first = [data(rng, layer, index) for index in range(len(layer.inputs))]
    constants = {index: x for index, x in enumerate(first) if layer.inputs[index].constant}
    second = [x if i in constants else data(rng, layer, i) for i, x in enumerate(first)]
    before = [x.tobytes() for x in first + second]
    run = backend.prepare_layer(layer, constants)
    # Judged only after both runs, so that an overwritten output shows.
    for inputs, outputs in [(first, run(first)), (second, run(second))]:
        fault = mismatch(layer, inputs, outputs, statistics)
        assert fault is None, f"{layer}, {layer.attrs}: {fault}"
    assert [x.tobytes() for x in first + second] == before, f"{layer} changed an input"
