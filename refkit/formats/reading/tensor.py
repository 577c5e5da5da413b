"""A tensor of a model that is being read."""

from dataclasses import dataclass

from refkit.core.dtypes import ELEMENT_TYPES, Array, DType
from refkit.core.errors import Unsupported
from refkit.core.tensor import TensorInfo


def check_dtype(dtype: DType) -> DType:
    if dtype not in ELEMENT_TYPES:
        raise Unsupported(f"refkit has no {dtype} tensors")
    return dtype


@dataclass(eq=False)
class ModelTensor:
    """A tensor that is being read. A file may repeat a name, so `name` may get a suffix later."""

    name: str
    info: TensorInfo
    data: Array | None = None
    # The user's data or a runtime's, which fixes it where our op needs an attribute.
    sample: Array | None = None

    def observe(self, values: Array | None) -> None:
        """Take a runtime's data, if that is this very tensor's."""
        if values is not None and (values.shape, values.dtype) == (
            self.info.shape,
            self.info.dtype,
        ):
            self.sample = values

    @classmethod
    def constant(cls, name: str, data: Array) -> "ModelTensor":
        check_dtype(data.dtype)
        return cls(name, TensorInfo(data.shape, data.dtype, constant=True), data)
