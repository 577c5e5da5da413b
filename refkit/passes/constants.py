"""Converting constants ahead of time. The result is a new constant, so other readers are safe."""

from refkit.core.dtypes import BFLOAT16, FLOAT32
from refkit.graph import GraphBuilder
from refkit.graph.graph import CONSTANT, Node
from refkit.ops import compute
from refkit.passes.conversions import CASTS
from refkit.passes.declaration import PassError, on_connection


def _fold(builder: GraphBuilder, constant: Node, converter: Node) -> None:
    assert constant.data is not None
    (data,) = compute(converter.layer, [constant.data])
    builder.put_constant(converter.name, converter.layer.outputs[0], data)


@on_connection("FuseConvertFp32ToBf16IntoConstLayers", "exact", [CONSTANT], ["ConvertFp32ToBf16"])
def fuse_bfloat16_converter(builder: GraphBuilder, constant: Node, converter: Node) -> None:
    # `make_layer` refuses such a converter, but a `Layer` can be put together without it.
    if (dtype := builder.info(constant.name).dtype) != FLOAT32:
        raise PassError(
            f"the {dtype} constant {constant.name!r} cannot be fused into {converter.name!r}, "
            f"which converts {FLOAT32} to {BFLOAT16}"
        )
    _fold(builder, constant, converter)


fold_casts = on_connection("ConvertConstants", "exact", [CONSTANT], CASTS)(_fold)
fold_dequantization = on_connection(
    "ConvertConstDequantisationLayersToConstLayers", "exact", [CONSTANT], ["Dequantize"]
)(_fold)
