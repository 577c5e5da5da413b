"""Which automatic padding says the same as a layer's own."""

from refkit.core.attributes import Attrs, Role
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops import axes_of
from refkit.ops.base.axes import Mixed, Windowed
from refkit.ops.base.windows import image_size, nhwc_shape, same_padding

SAME = ("same_upper", "same_lower")


def fits_padding(layer: Layer, mode: str | None) -> bool:
    """Whether the mode puts the same windows in the same places."""
    padding = next(iter(layer.attrs.with_role(Role.SPATIAL_PADDING).values()), None)
    if mode is None or padding is None or not layer.attrs.with_role(Role.LAYOUT):
        return False
    axes, layout = axes_of(layer), layer.attrs.layout
    if mode == "separate":
        return bool(axes.multiplies and axes.windows and layer.inputs[0].is_float and any(padding))
    counts, kinds = (nhwc_shape(x, layout)[1:-1] for x in (layer.outputs[0].shape, axes.output))
    for side, (length, count, kind) in enumerate(
        zip(image_size(layer), counts, kinds, strict=True)
    ):
        before, after = padding[2 * side : 2 * side + 2]
        if isinstance(kind, Windowed):
            fits = _fits_window(kind, length, count, mode)
        elif mode == "valid":
            fits = not (before or after)
        else:
            # A transposed convolution, whose padding crops the result.
            stride = getattr(layer.attrs, "stride", None)
            grows = isinstance(kind, Mixed) and stride and count == length * stride[side]
            fits = bool(grows) and (after - before if mode == SAME[0] else before - after) in (0, 1)
        if not fits:
            return False
    return True


def _fits_window(window: Windowed, length: int, count: int, mode: str) -> bool:
    if mode == "valid":
        return not window.before and count == (length - window.span) // window.stride + 1
    before, after = _same(window, length, mode)
    return (
        count == -(-length // window.stride) and window.before == before and window.after >= after
    )


def _same(window: Windowed, length: int, mode: str) -> tuple[int, int]:
    less, more = same_padding(length, window.length, window.stride, window.dilation)
    return (less, more) if mode == SAME[0] else (more, less)


def padded_for(layer: Layer, x: TensorInfo, mode: str | None) -> Attrs:
    """The layer's attributes for an input of another size, where SAME follows the size."""
    if mode not in SAME or not fits_padding(layer, mode) or not (windows := axes_of(layer).windows):
        return layer.attrs
    (name,) = layer.attrs.with_role(Role.SPATIAL_PADDING)
    pairs = (_same(window, x.shape[axis], mode) for axis, window in windows.items())
    return layer.attrs.changed(**{name: tuple(amount for pair in pairs for amount in pair)})
