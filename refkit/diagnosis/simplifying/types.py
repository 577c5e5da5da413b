"""The commonest dtypes, and plainer quantization."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from refkit.core.coding import decode, encode
from refkit.core.dtypes import BOOL, FLOAT32, INT8, INT32, Array
from refkit.core.floats import SINGLE
from refkit.core.tensor import TensorInfo
from refkit.diagnosis.simplifying.editing import Options, edited, tensor_infos
from refkit.ops import OutputSpec
from refkit.suite.generators import Generator
from refkit.suite.template import GraphTemplate
from refkit.suite.tensors import Source

Change = Callable[[TensorInfo], TensorInfo]


def float32(info: TensorInfo) -> TensorInfo:
    return info if info.dtype == BOOL else TensorInfo(info.shape, FLOAT32, constant=info.constant)


def _int32(info: TensorInfo) -> TensorInfo:
    return info.replace(dtype=INT32) if info.is_plain_integer else info


def _int8(info: TensorInfo) -> TensorInfo:
    if not info.quantized or info.element.bits > 16:
        return info
    if info.element.is_low_bit:
        return info.replace(dtype=INT8)
    wider = 2 ** (info.element.bits - 8)
    zero_point = np.asarray(info.zero_point) // wider - 128 * (info.element.lowest == 0)
    return info.replace(scale=np.asarray(info.scale) * wider, zero_point=zero_point, dtype=INT8)


def per_tensor(info: TensorInfo) -> TensorInfo:
    if info.axis is None or not info.size:
        return info
    scale, zero_point = info.quantization.scale_range[1] or 1, np.ravel(info.zero_point)[0]
    return TensorInfo(info.shape, info.dtype, scale, zero_point, constant=info.constant)


def _without_offset(info: TensorInfo) -> TensorInfo:
    return info.replace(offset=None)


def symmetric(info: TensorInfo) -> TensorInfo:
    return info.replace(zero_point=0)


def _unit_scale(info: TensorInfo) -> TensorInfo:
    return _rescaled(info, np.ones_like)


def _binary_scale(info: TensorInfo) -> TensorInfo:
    def nearest_power(scale: Array) -> Array:
        exponent = np.rint(np.log2(np.maximum(np.abs(scale), SINGLE.smallest_normal)))
        return np.sign(scale) * 2 ** np.minimum(exponent, SINGLE.max_exponent)

    return _rescaled(info, nearest_power)


def _rescaled(info: TensorInfo, change: Callable[[Array], Array]) -> TensorInfo:
    return info.replace(scale=change(np.asarray(info.scale))) if info.quantized else info


_CHANGES = (_int32, _int8, per_tensor, _without_offset, symmetric, _unit_scale, _binary_scale)


def simpler_types(case: GraphTemplate) -> Iterator[Options]:
    infos = tensor_infos(case)
    first = case.nodes[0].layer.inputs[0]

    def like_first(info: TensorInfo) -> TensorInfo:
        if (info.dtype, info.quantized) == (first.dtype, first.quantized) or first.axis is not None:
            return info
        return first.replace(shape=info.shape, constant=info.constant)

    for change in (float32, like_first, *_CHANGES):
        names = [name for name, info in infos.items() if change(info) != info]
        # All together first, since an op or a format may want them to match.
        singly = [[name] for name in names]
        for chosen in [names, *singly] if len(names) > 1 else singly:
            # A mixture of types is stranger than any one of them.
            options = filter(None, retyped(case, chosen, change))
            yield (new for new in options if _type_count(new) <= _type_count(case))


def _type_count(case: GraphTemplate) -> int:
    return len({(info.dtype, info.quantized) for info in tensor_infos(case).values()})


def retyped(case: GraphTemplate, names: list[str], change: Change) -> Options:
    infos = tensor_infos(case)
    steps = [
        replace(
            step,
            outputs=tuple(
                spec if name not in names else _spec(spec, change(infos[name]), len(names))
                for name, spec in zip(node.outputs, step.outputs or (), strict=True)
            ),
        )
        for step, node in zip(case.steps, case.nodes, strict=True)
    ]
    # Either the real values stay or, as matters to a fault in integer arithmetic, the codes do.
    for keep_codes in (False, True):
        sources = {
            name: _converted(case.sources[name], infos[name], change(infos[name]), keep_codes)
            for name in names
            if name in case.sources
        }
        yield edited(case, sources, steps)


def _spec(spec: OutputSpec, info: TensorInfo, changed: int) -> OutputSpec:
    """An implied type follows the inputs, if they change too."""
    return spec if spec == OutputSpec() and changed > 1 else OutputSpec.like(info)


@np.errstate(all="ignore")
def _converted(source: Source, old: TensorInfo, new: TensorInfo, keep_codes: bool) -> Source:
    if source.auto_scale and new.quantized:
        return source
    if isinstance(source.data, Generator) or (keep_codes and new.dtype == old.dtype):
        return Source(new, source.data)
    return Source(new, encode(decode(source.data, old), new))
