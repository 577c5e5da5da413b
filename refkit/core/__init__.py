"""Tensors, layers, number formats and intervals: what every other package builds on."""
