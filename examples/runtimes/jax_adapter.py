"""JAX, which has XLA compile each graph as a whole. It has no quantized tensors."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax, nn

import refkit

PRODUCTS = ("BatchMatMul", "FullyConnected", "Convolution2d", "DepthwiseConvolution2d")
CASTS = ("Cast", "ConvertFp32ToFp16", "ConvertFp16ToFp32", "ConvertFp32ToBf16", "ConvertBf16ToFp32")
# Any other operation has its name in jax.numpy.
FUNCTIONS = {
    "sub": jnp.subtract,
    "mul": jnp.multiply,
    "div": lambda a, b: lax.div(*jnp.broadcast_arrays(a, b)),
    "mod": jnp.fmod,
    "floor_mod": jnp.mod,
    "floor_div": lambda a, b: a // b if a.dtype.kind in "iu" else jnp.floor(a / b),
    "squared_difference": lambda a, b: jnp.square(a - b),
    "and": jnp.logical_and,
    "or": jnp.logical_or,
    "xor": jnp.logical_xor,
    "not": jnp.logical_not,
    "neg": jnp.negative,
    "is_nan": jnp.isnan,
    "is_inf": jnp.isinf,
    "rsqrt": lax.rsqrt,
    "erf": lax.erf,
    "l2": jnp.linalg.vector_norm,
}
# Any other activation has its name in jax.nn.
ACTIVATIONS = {
    "abs": lambda x, a: jnp.abs(x),
    "square": lambda x, a: jnp.square(x),
    "sqrt": lambda x, a: jnp.sqrt(x),
    "clamp": lambda x, a: clamp(x, (a.min, a.max)),
    "leaky_relu": lambda x, a: nn.leaky_relu(x, a.alpha),
    "elu": lambda x, a: nn.elu(x, a.alpha),
    "linear": lambda x, a: a.alpha * x + a.beta,
    "tanh": lambda x, a: a.alpha * jnp.tanh(a.beta * x),
    "gelu": lambda x, a: nn.gelu(x, approximate=False),
    "gelu_tanh": lambda x, a: nn.gelu(x, approximate=True),
    "hard_sigmoid": lambda x, a: jnp.clip(a.alpha * x + a.beta, 0, 1),
}


def function(name):
    return FUNCTIONS.get(name) or getattr(jnp, name)


def activation(a, x):
    return (
        ACTIVATIONS[a.function](x, a) if a.function in ACTIVATIONS else getattr(nn, a.function)(x)
    )


def clamp(x, ends):
    if ends is None:
        return x
    if jnp.issubdtype(x.dtype, jnp.floating):
        return jnp.clip(x, *(jnp.float32(end).astype(x.dtype) for end in ends))
    limits = jnp.iinfo(x.dtype)
    return jnp.clip(x, *(x.dtype.type(min(max(end, limits.min), limits.max)) for end in ends))


def matmul(a, x, y):
    return (x.mT if a.transpose_a else x) @ (y.mT if a.transpose_b else y)


def convolution(a, x, weights, bias=None, weight_layout=None):
    layout = a.layout.upper()
    weight_layout = weight_layout or layout.replace("N", "O").replace("C", "I")
    y = lax.conv_general_dilated(
        *(x, weights, a.stride, [a.padding[:2], a.padding[2:]]),
        rhs_dilation=a.dilation,
        dimension_numbers=(layout, weight_layout, layout),
        feature_group_count=x.shape[layout.index("C")] // weights.shape[weight_layout.index("I")],
    )
    return y if bias is None else y + (bias if layout == "NHWC" else bias[:, None, None])


def layer_normalization(a, x, gamma=None, beta=None):
    # JAX has only the steps, and a float16 variance would overflow.
    x, axes = x.astype(jnp.float32), tuple(range(a.axis % x.ndim, x.ndim))
    variance = x.var(axes, keepdims=True)
    y = nn.standardize(x, axes, variance=variance, epsilon=a.epsilon)
    y = y if gamma is None else y * gamma
    return y if beta is None else y + beta


def attention(a, q, k, v, mask=None, lengths=None):
    if a.softcap or a.offset or lengths is not None or v.shape != k.shape:
        raise refkit.Unsupported("dot_product_attention has no softcap, offset or cache")
    y = nn.dot_product_attention(
        *(x.swapaxes(1, 2) for x in (q, k, v)),
        **{} if mask is None else {"mask" if mask.dtype == bool else "bias": mask},
        scale=a.scale,
        is_causal=a.causal,
        local_window_size=(a.window - 1, 0) if a.window else None,
    )
    return y.swapaxes(1, 2)


def pad(a, x):
    value = {"constant_values": np.array(a.value).astype(x.dtype)} if a.mode == "constant" else {}
    return jnp.pad(x, a.padding, a.mode, **value) if x.ndim else x


def cumulative_sum(a, x):
    if a.exclusive:
        raise refkit.Unsupported("cumsum is never exclusive")
    return lax.cumsum(x, a.axis % x.ndim, a.reverse)


OPERATORS = {
    "Activation": activation,
    "ArgMinMax": lambda a, x: function("arg" + a.function)(x, a.axis, keepdims=a.keep_dims),
    "Attention": attention,
    "BatchMatMul": matmul,
    "BroadcastTo": lambda a, x: jnp.broadcast_to(x, a.shape),
    "Comparison": lambda a, x, y: function(a.operation)(x, y),
    "Concat": lambda a, *parts: jnp.concatenate(parts, a.axis),
    "Convolution2d": convolution,
    "CumSum": cumulative_sum,
    "DepthwiseConvolution2d": lambda a, *xs: convolution(a, *xs, weight_layout="IHWO"),
    "ElementwiseBinary": lambda a, x, y: function(a.operation)(x, y),
    "ElementwiseUnary": lambda a, x: function(a.operation)(x),
    "FullyConnected": lambda a, x, weights, bias=0: x @ weights.T + bias,
    "Gather": lambda a, x, indices: jnp.take(x, indices, a.axis),
    "LayerNormalization": layer_normalization,
    "LogSoftmax": lambda a, x: nn.log_softmax(x * a.beta, a.axis),
    "LogicalBinary": lambda a, x, y: function(a.operation)(x, y),
    "Mean": lambda a, x: x.mean(a.axes, keepdims=a.keep_dims),
    "Pad": pad,
    "Reduce": lambda a, x: function(a.operation)(x, axis=a.axes, keepdims=a.keep_dims),
    "Reshape": lambda a, x: x.reshape(a.shape),
    "Select": lambda a, *xs: jnp.where(*xs),
    "Softmax": lambda a, x: nn.softmax(x * a.beta, a.axis),
    "Split": lambda a, x: lax.split(x, a.sizes, a.axis),
    "StridedSlice": lambda a, x: x[tuple(map(slice, a.begin, a.end, a.stride))],
    "Tile": lambda a, x: jnp.tile(x, a.multiples),
    "Transpose": lambda a, x: x.transpose(a.permutation),
} | dict.fromkeys(CASTS, lambda a, x: x)


def run_layer(layer, inputs):
    made = OPERATORS[layer.op](layer.attrs, *inputs)
    made = made if layer.op == "Split" else [clamp(made, getattr(layer.attrs, "clamp", None))]
    return [y.astype(info.dtype) for y, info in zip(made, layer.outputs, strict=True)]


class Jax(refkit.Backend):
    def __init__(self):
        jax.config.update("jax_enable_x64", True)
        self.settings = {"jax_enable_x64": "True, for int64"}
        self.version = f"{jax.__version__} on {jax.devices()[0].device_kind}"
        self.on_gpu = jax.default_backend() == "gpu"

    def supports(self, layer):
        tensors = [info for info in layer.inputs + layer.outputs if info]
        if any(info.scale is not None for info in tensors):
            raise refkit.Unsupported("JAX has no quantized tensors")
        floats = {info.dtype for info in tensors if jnp.issubdtype(info.dtype, jnp.floating)}
        if len(floats) > 1 and layer.op not in CASTS:
            raise refkit.Unsupported("its operators take one float type")
        if layer.op == "Cast" and layer.attrs.saturate and "float8" in layer.outputs[0].dtype.name:
            raise refkit.Unsupported("its casts do not saturate")
        if layer.op == "Attention" and jnp.float16.dtype in floats and not self.on_gpu:
            raise refkit.Unsupported("the precision F16_F16_F32 is not supported on the CPU")
        return layer.op in OPERATORS

    def numerics(self, layer):
        # JAX's default precision sends float32 products to the tensor cores.
        tensor_cores = self.on_gpu and layer.op in (*PRODUCTS, "Attention")
        return refkit.Numerics(
            operands="tf32" if tensor_cores else "float32",
            truncates_sums=tensor_cores,
            fast_convolution=self.on_gpu and "Convolution" in layer.op,
            flushes_subnormals=not self.on_gpu,
            # xla_allow_excess_precision is on by default.
            elides_conversions=True,
        )

    def prepare(self, graph):
        def compute(*inputs):
            values = {name: jnp.asarray(x) for name, x in graph.constants.items()}
            values.update(zip(graph.inputs, inputs, strict=True))
            for node in graph.op_nodes:
                given = node.layer.with_gaps(values[name] for name in node.inputs)
                values.update(zip(node.outputs, run_layer(node.layer, given), strict=True))
            return [values[name] for name in graph.outputs]

        infos = (graph.tensors[name] for name in graph.inputs)
        shapes = (jax.ShapeDtypeStruct(info.shape, info.dtype) for info in infos)
        compiled = jax.jit(compute).lower(*shapes).compile()
        return lambda inputs: [np.array(y) for y in compiled(*inputs)]
