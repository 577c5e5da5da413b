"""Element types, tensors, layers and numerics: what every other package builds on."""
