"""The reference with some bugs."""

from dataclasses import replace

import msgspec
import numpy as np

import refkit
from refkit.ops import compute

HOSTILE = "</script><script>alert(1)</script> ]]> \x1b[2J\x00 `|` [x](http://a.example) \\|"


class FourBugs(refkit.Backend):
    version = "1.0<i>"

    def supports(self, layer):
        if layer.op == "Mean" and layer.inputs[0].quantized:
            raise refkit.Unsupported(f"no Mean of int8 over {layer.inputs[0].shape[1]} columns")
        return True

    def run_layer(self, layer, inputs):
        x = layer.inputs[0]
        if layer.op == "Transpose":
            raise ValueError(HOSTILE)
        if layer.op == "Resize" and x.quantized:
            layer = _changed(layer, half_pixel_centers=False)
        if layer.op == "Softmax" and layer.attrs.beta != 1:
            return [compute(layer, inputs)[0].ravel()]
        (y,) = compute(layer, inputs)
        if layer.variant == "add" and x.is_float:
            y[:, x.shape[1] // 8 * 8 :] = 0
        return [y]


class NextVersion(FourBugs):
    """Fixes Transpose, breaks float Mean, takes int8 Mean, and declines Softmax."""

    version = "2.0"

    def supports(self, layer):
        return layer.op != "Softmax"

    def run_layer(self, layer, inputs):
        if layer.op == "Transpose":
            return compute(layer, inputs)
        (y,) = super().run_layer(layer, inputs)
        return [y + 1 if layer.op == "Mean" and layer.inputs[0].is_float else y]


class TwoBugsInEachOp(refkit.Backend):
    """Activations lose NaN and `gelu` has the tanh form. Binaries flush, and `power` multiplies."""

    def supports(self, layer):
        return True

    def run_layer(self, layer, inputs):
        if layer.op == "Activation":
            used = _changed(layer, function=layer.variant.replace("gelu", "gelu_tanh"))
            return [np.nan_to_num(compute(used, inputs)[0])]
        (y,) = compute(_changed(layer, operation=layer.variant.replace("power", "mul")), inputs)
        return [np.where(np.abs(y) < np.finfo(y.dtype).tiny, 0, y)]


def _changed(layer, **attrs):
    return replace(layer, attrs=msgspec.structs.replace(layer.attrs, **attrs))
