"""The vector backend against ONNX Runtime, LiteRT, OpenVINO, PyTorch and ggml, layer by layer."""
