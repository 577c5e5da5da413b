"""What the readers of model files share. Each format's own is in its `reading` package."""

from refkit.formats.reading.files import model_format, read_model
from refkit.formats.reading.inputs import Inputs
from refkit.formats.reading.model import STAND_IN, Model, ModelError, Operator

__all__ = ["STAND_IN", "Inputs", "Model", "ModelError", "Operator", "model_format", "read_model"]
