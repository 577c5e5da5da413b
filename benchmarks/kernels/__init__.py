"""The vector backend against ONNX Runtime, LiteRT with XNNPACK and OpenVINO, layer by layer."""
