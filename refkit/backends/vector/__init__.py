"""The `vector` backend: Numba and BLAS kernels that share no arithmetic with the reference."""

from refkit.backends.vector.backend import VectorBackend

__all__ = ["VectorBackend"]
