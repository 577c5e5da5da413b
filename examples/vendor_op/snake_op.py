from typing import Annotated

import numpy as np

from refkit import ops


class SnakeAttrs(ops.Attrs, frozen=True):
    axis: Annotated[int, ops.Role.AXIS] = -1


@ops.constraint("axis is one of x's, and each parameter has an element for each index along it")
def parameter_shapes(layer):
    x, *parameters = layer.operands
    channels = x.shape[layer.attrs.axis :][:1] if -x.rank <= layer.attrs.axis < x.rank else None
    return (not channels or any(p.shape != channels for p in parameters)) and str(layer)


@ops.constraint("every tensor is float32")
def float32_only(layer):
    return next((info for info in layer.tensors if info.dtype != np.float32), None)


@ops.register
class Snake(ops.Op[SnakeAttrs]):
    """x + gain·sin²(frequency·x), with parameters for each channel. An absent one is 1."""

    inputs = (
        ops.Input("x"),
        ops.Input("frequency", "parameter", optional=True),
        ops.Input("gain", "parameter", optional=True),
    )
    constraints = (parameter_shapes,)
    output_constraints = (float32_only,)
    accuracy = "u·|gain|(67 + |frequency·x|): a sine is good to 32u, and its argument is rounded."
    onnx_operator = ops.OnnxOperator("com.example", "Snake")
    tflite_operator = "ExampleSnake"

    def draw(self, sampler):
        x = sampler.first(ranks=(1, 2, 3, 4))
        parameter = ops.Operand((x[sampler.axis(len(x))],), constant=0.8)
        return [ops.Operand(x), *(sampler.dice.choice((parameter, None)) for _ in range(2))]

    def reference(self, layer, inputs):
        x, frequency, gain = self.broadcastable(layer, inputs)
        return [x + gain * np.sin(frequency * x) ** 2]

    def estimate(self, layer, inputs, numerics):
        middles = [each and each.middle for each in inputs]
        (y,), (x, frequency, gain) = (
            self.reference(layer, middles),
            self.broadcastable(layer, middles),
        )
        error = numerics.roundoff * abs(gain) * (67 + abs(frequency * x))
        error = error + 4 * numerics.underflow * (1 + abs(gain))
        # In a graph, x is known only to lie in an interval. The slope bounds what that adds.
        error = error + inputs[0].radius * (1 + abs(gain * frequency))
        known = all(each.is_point for each in inputs[1:] if each)
        overflows = np.maximum(abs(frequency * x), abs(gain)) > numerics.working_format.largest
        return [ops.Estimate(y, ops.around(y, error)).undefined_where(overflows | (not known))]

    def broadcastable(self, layer, inputs):
        x, *parameters = self.all_inputs(inputs)
        shape = (-1,) + (1,) * (x.ndim - 1 - layer.attrs.axis % x.ndim)
        return x, *(1 if p is None else p.reshape(shape) for p in parameters)
