"""The `vector` backend: compiled vector kernels that share no arithmetic with the reference."""

from refkit.backends.vector.backend import VectorBackend

__all__ = ["VectorBackend"]
