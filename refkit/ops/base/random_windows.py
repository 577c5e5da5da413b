"""Random images and windows: the configurations that models use, often with a thing changed."""

import math

from refkit.core.dtypes import Shape
from refkit.ops.base.sampler import Sampler
from refkit.ops.base.windows import layout_shape, nhwc_shape, same_padding

# A square window's side, and its stride.
_POPULAR = {(1, 1): 5, (1, 2): 2, (2, 2): 3, (2, 1): 1, (3, 1): 8, (3, 2): 5, (4, 2): 1, (4, 4): 1}
_POPULAR |= {(5, 1): 2, (5, 2): 1, (7, 1): 1, (7, 2): 1}
_CHANGES = (1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 5, 6, 9)
_PADDINGS = {"valid": 4, "same": 4, "same_lower": 1, "even": 4, "common": 2, "any": 3}
# The sides of networks' square images.
_SIDES = (4, 6, 7, 8, 8, 12, 14, 16, 28, 32, 56)


def draw_image(sampler: Sampler) -> Shape:
    """Settles the first input, and gives its lengths in NHWC order."""
    dice, layout = sampler.dice, sampler.attrs["layout"]
    batches = dice.choice((1, 1, 1, 1, 1, 2, 2, 3))
    channels = dice.choice((1, 3, 3, 4)) if dice.chance(0.15) else dice.length(sampler.size // 10)
    # Any spatial axes before the height and the width are short.
    depths = [dice.randint(1, 5) for _ in layout[4:]]
    room = max(sampler.size // (batches * channels * math.prod(depths)), 16)
    if dice.chance(0.6 * dice.regularity):
        height = width = dice.choice([side for side in _SIDES if side * side <= room])
    else:
        height = 1 if dice.chance(0.25) else dice.randint(2, min(int(room**0.5) + 2, 20))
        width = max(dice.length(room // height + 3), dice.choice((1, 3, 5, 6)))
    if sampler.size > 20_000:
        height = max(room // width, 1)
    if dice.chance(0.25):
        height, width = width, height
    fresh = layout_shape((batches, *depths, height, width, channels), layout)
    return nhwc_shape(sampler.first((len(layout),), fresh), layout)


def draw_windows(sampler: Sampler) -> tuple[int, Shape]:
    """Settles the image, stride, dilation and padding. Gives the channels and the window."""
    dice, (_, *image, channels) = sampler.dice, draw_image(sampler)
    side, step = dice.pick(_POPULAR)
    sides = range(len(image))
    window, stride, dilation = ([value for _ in sides] for value in (side, step, 1))
    whole = dice.chance(0.08)
    if whole:
        window = list(image)
    for _ in range(0 if whole else dice.choice((0, 0, 0, 1, 1, 1, 2, 4))):
        changed, value = dice.choice((window, stride, dilation)), dice.choice(_CHANGES)
        for axis in dice.choice((*([axis] for axis in sides), list(sides))):
            changed[axis] = value
    if not whole and dice.chance(0.1):
        dilation = [dice.choice((2, 2, 3))] * len(image)
    if dice.chance(0.7):
        # As a layer over one axis is written.
        window = [1 if size == 1 else length for size, length in zip(image, window, strict=True)]
    form = "valid" if dice.chance(0.7 * whole) else dice.pick(_PADDINGS)
    padding: list[int] = []
    common = dice.randint(0, 2), dice.randint(0, 2)
    for size, length, step, gap in zip(image, window, stride, dilation, strict=True):
        span = (length - 1) * gap + 1
        padding += {
            "valid": (0, 0),
            "same": same_padding(size, length, step, gap),
            "same_lower": same_padding(size, length, step, gap)[::-1],
            "even": (span // 2, span // 2),
            "common": common,
            "any": (dice.randint(0, span), dice.randint(0, span)),
        }[form]
    sampler.attrs.update(stride=stride, dilation=dilation, padding=padding)
    return channels, tuple(window)
