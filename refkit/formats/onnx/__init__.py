"""Graphs as ONNX models."""

from refkit.formats.onnx.writer import spell_onnx, write_onnx

__all__ = ["spell_onnx", "write_onnx"]
