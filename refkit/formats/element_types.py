"""The element types that the writers and readers of model files handle."""

from collections.abc import Iterable

from refkit.core.dtypes import ELEMENT_TYPES, DType
from refkit.core.errors import Unsupported
from refkit.core.tensor import TensorInfo

# The formats pack low-bit types, and give their casts and scales rules of their own.
READABLE = frozenset(dtype for dtype, row in ELEMENT_TYPES.items() if not row.is_low_bit)


def check_readable(dtype: DType) -> DType:
    if dtype not in READABLE:
        raise Unsupported(
            f"refkit {'reads' if dtype in ELEMENT_TYPES else 'has'} no {dtype} tensors"
        )
    return dtype


def check_writable(tensors: Iterable[TensorInfo], who: str) -> None:
    for info in tensors:
        if info.is_compressed:
            raise Unsupported(f"{who} takes no {'block scales' if info.blocked else info.dtype}")
