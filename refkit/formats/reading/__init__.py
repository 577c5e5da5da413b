"""What the readers of model files share. Each format's own is in its `reading` package."""

from refkit.formats.reading.files import model_format, read_model, with_outputs
from refkit.formats.reading.inputs import Inputs
from refkit.formats.reading.model import (
    STAND_IN,
    FileTensor,
    FileValues,
    ImportedModel,
    ImportedOperator,
    ModelError,
)

__all__ = [
    "STAND_IN",
    "FileTensor",
    "FileValues",
    "ImportedModel",
    "ImportedOperator",
    "Inputs",
    "ModelError",
    "model_format",
    "read_model",
    "with_outputs",
]
