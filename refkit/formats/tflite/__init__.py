"""TFLite models. Importing this needs the `litert` extra, for the format's schema."""

from refkit.formats.tflite.writer import spell_tflite, write_tflite

__all__ = ["spell_tflite", "write_tflite"]
