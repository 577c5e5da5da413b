"""TFLite models. Importing this needs the `litert` extra, for the format's schema."""

from refkit.formats.tflite.writer import write_tflite

__all__ = ["write_tflite"]
