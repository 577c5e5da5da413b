"""A failing graph is grouped as if it were only the layers that were found at fault."""

from collections.abc import Mapping

from msgspec.structs import replace

from refkit.diagnosis.causes.cause import Cause
from refkit.diagnosis.results import Result


def cut_down(result: Result) -> Result:
    if not result.culprits:
        return result
    outline = tuple(result.outline[i] for i in result.culprits)
    part = replace(result, outline=outline, culprits=tuple(range(len(outline))))
    if len(outline) > 1:
        wiring = (result.wiring[i] for i in (*result.culprits, -1) if result.wiring)
        return replace(part, wiring=tuple(wiring))
    (layer,), first = outline, outline[0].operands[0]
    own = {"op": layer.op, "variant": layer.variant, "dtype": first.dtype}
    return replace(part, wiring=(), quantized=bool(first.scales), **own)


def restored(cause: Cause, whole: Mapping[int, Result]) -> Cause:
    """Puts the whole graphs back, after the single layers. `whole` is keyed by a part's id."""
    results = [whole[id(part)] for part in cause.results]
    own, graphs = results[: len(results) - cause.graphs], results[len(results) - cause.graphs :]
    if not own[0].culprits:
        graphs = [result for result in own if len(result.culprits) == 1] + graphs
        own = [result for result in own if len(result.culprits) != 1]
        cause.judged -= len(graphs) - cause.graphs
    cause.results, cause.graphs = own + graphs, len(graphs)
    return cause
