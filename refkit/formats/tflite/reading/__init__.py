"""From a TFLite file to a graph."""

from refkit.formats.tflite.reading.reader import read

__all__ = ["read"]
