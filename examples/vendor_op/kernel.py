import numpy as np

import refkit


class SnakeKernel(refkit.Backend):
    def supports(self, layer):
        return layer.op == "Snake"

    def run_layer(self, layer, inputs):
        x, frequency, gain = (*inputs, None, None)[:3]
        x = np.moveaxis(x, layer.attrs.axis, -1)
        wave = np.sin(x if frequency is None else frequency * x) ** 2
        y = x + (wave if gain is None else gain * wave)
        return [np.moveaxis(y, -1, layer.attrs.axis)]
