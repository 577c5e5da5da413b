"""Graphs as ONNX models."""

from refkit.formats.onnx.writer import write_onnx

__all__ = ["write_onnx"]
