"""The features of a case that a user would name, and the case without each."""

from collections.abc import Iterator

from refkit.diagnosis.results import CONSTANTS, QUANTIZATION, SEVERAL_SCALES, ZERO_POINTS
from refkit.diagnosis.simplifying import attributes, layers, types
from refkit.diagnosis.simplifying.editing import Options, tensor_infos
from refkit.ops import OPS
from refkit.suite.template import GraphTemplate


def features(case: GraphTemplate) -> Iterator[tuple[str, Options]]:
    """Each attribute that is set and each optional input, then the types and the constants."""
    for step in case.steps:
        yield from attributes.each_at_default(case, step)
    for step in case.steps:
        for position, name in reversed(list(enumerate(step.slots))):
            if name is not None and (own := OPS[step.op].input(position)).optional:
                yield own.name, layers.without_input(case, step, position)
    infos = tensor_infos(case)
    for name, change in (
        (_type_of(case), types.float32),
        (SEVERAL_SCALES, types.per_tensor),
        (ZERO_POINTS, types.symmetric),
    ):
        if changed := [tensor for tensor, info in infos.items() if change(info) != info]:
            yield name, types.retyped(case, changed, change)
    if constants := [name for name, source in case.sources.items() if source.info.constant]:
        yield CONSTANTS, layers.as_inputs(case, constants)


def _type_of(case: GraphTemplate) -> str:
    others = [x for x in tensor_infos(case).values() if types.float32(x) != x]
    if any(info.quantized for info in others):
        return QUANTIZATION
    return " and ".join(sorted({str(info.dtype) for info in others}))
