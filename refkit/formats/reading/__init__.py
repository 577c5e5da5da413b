"""What the readers of model files share. Each format's own is in its `reading` package."""

from refkit.formats.reading.files import model_format, read_model
from refkit.formats.reading.inputs import Inputs
from refkit.formats.reading.model import STAND_IN, ImportedModel, ImportedOperator, ModelError

__all__ = [
    "STAND_IN",
    "ImportedModel",
    "ImportedOperator",
    "Inputs",
    "ModelError",
    "model_format",
    "read_model",
]
