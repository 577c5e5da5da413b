"""From an ONNX file to a graph."""

from refkit.formats.onnx.reading.reader import read

__all__ = ["read"]
