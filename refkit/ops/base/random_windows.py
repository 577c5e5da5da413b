"""Random images and windows: the configurations that models use, often with a thing changed."""

import math

from refkit.core.dtypes import Shape
from refkit.ops.base.sampler import Sampler
from refkit.ops.base.windows import layout_shape, nhwc_shape, same_padding

# A square window's side, and its stride.
_POPULAR = ((1, 1), (1, 1), (1, 2), (2, 2), (2, 1), (3, 1), (3, 1), (3, 1), (3, 2), (5, 1), (7, 2))


def draw_image(sampler: Sampler) -> Shape:
    """Settles the first input, and gives its lengths in NHWC order."""
    dice, layout = sampler.dice, sampler.attrs["layout"]
    batches = dice.choice((1, 1, 1, 2, 3))
    channels = dice.choice((1, 3, 4)) if dice.chance(0.25) else dice.length(sampler.size // 12)
    # Any spatial axes before the height and the width are short.
    depths = [dice.randint(1, 5) for _ in layout[4:]]
    side = int((sampler.size / batches / channels / math.prod(depths)) ** 0.5)
    height = dice.choice((side + 1, dice.randint(1, side + 2), dice.randint(1, 4)))
    room = max(side * side // height, 4)
    width = dice.choice((height, room, dice.length(room), dice.length(room)))
    if dice.chance(0.2):
        height, width = width, height
    fresh = layout_shape((batches, *depths, height, width, channels), layout)
    return nhwc_shape(sampler.first((len(layout),), fresh), layout)


def draw_windows(sampler: Sampler) -> tuple[int, Shape]:
    """Settles the image, stride, dilation and padding. Gives the channels and the window."""
    dice, (_, *image, channels) = sampler.dice, draw_image(sampler)
    side, step = dice.choice(_POPULAR)
    sides = range(len(image))
    window, stride, dilation = ([value for _ in sides] for value in (side, step, 1))
    whole = dice.chance(0.12)
    if whole:
        window = list(image)
    for _ in range(0 if whole else dice.choice((0, 1, 1, 1, 2, 4))):
        changed, value = dice.choice((window, stride, dilation)), dice.choice((1, 2, 2, 3, 4, 6))
        for axis in dice.choice((*([axis] for axis in sides), list(sides))):
            changed[axis] = value
    form = "valid" if whole else dice.choice(("valid", "same", "same", "even", "any"))
    padding: list[int] = []
    for size, length, step, gap in zip(image, window, stride, dilation, strict=True):
        span = (length - 1) * gap + 1
        padding += {
            "valid": (0, 0),
            "same": same_padding(size, length, step, gap),
            "even": (span // 2, span // 2),
            "any": (dice.randint(0, span), dice.randint(0, span)),
        }[form]
    sampler.attrs.update(stride=stride, dilation=dilation, padding=padding)
    return channels, tuple(window)
