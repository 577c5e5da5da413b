"""From a pattern and its choices to a case's graph."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from refkit.core.errors import RefkitError
from refkit.diagnosis.candidates import is_defined
from refkit.judging.samples import Sample
from refkit.ops.base.sampler import Dice, Misfit
from refkit.search.drawing.patterns.declaration import Choices, GraphPattern
from refkit.search.drawing.patterns.near_misses import NearMiss, NearMisses
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.sharpness import bluntness, first_sample, tells_apart
from refkit.suite.template import GraphTemplate

# Most combinations that fail cannot be built at all, but a pattern's usual one can.
_ATTEMPTS, _USUAL_ATTEMPTS = 6, 40
_CHANGES_VALUES = (
    NearMiss.SWAPPED,
    NearMiss.OFF,
    NearMiss.ANOTHER,
    NearMiss.AXIS,
    NearMiss.VECTOR,
    NearMiss.DROPS_AXIS,
    NearMiss.CLAMPED,
)


class Built(NamedTuple):
    template: GraphTemplate
    sample: Sample
    # The near misses that its layers offer, by label.
    offered: Mapping[str, NearMiss]
    nonfinite: bool


@np.errstate(all="ignore")
def sharp_case(pattern: GraphPattern, choices: Choices) -> Built | str:
    """The first attempt that is valid and sharp, or what was wrong with the last."""
    key, reason = pattern.case_id(choices), ""

    def built(given: Choices, attempt: int) -> tuple[Network, GraphTemplate]:
        dice, other = (Dice(f"{key} {attempt} {part}") for part in ("graph", "miss"))
        net = Network(key, dice, NearMisses("", (), other))
        return net, net.template(pattern.add_to(net, given))

    for attempt in range(_USUAL_ATTEMPTS if key == pattern.name else _ATTEMPTS):
        try:
            net, template = built(choices, attempt)
            if choices["miss"] and not net.misses.taken:
                raise Misfit("has no such near miss")
            sample = first_sample(template)
            if blunt := bluntness(sample, net.nonfinite):
                raise Misfit(f"an output {blunt}")
            integers = any(info.is_plain_integer for info in net.infos.values())
            if integers and not is_defined(template):
                raise Misfit("is undefined")
            kind = net.misses.offered.get(choices["miss"])
            if kind in _CHANGES_VALUES:
                _, plain = built({**choices, "miss": ""}, attempt)
                if not tells_apart(sample, plain):
                    raise Misfit("passes if its near miss is overlooked")
            return Built(template, sample, net.misses.offered, net.nonfinite)
        except (Misfit, RefkitError) as error:
            reason = str(error) or reason or "does not fit"
    return reason
