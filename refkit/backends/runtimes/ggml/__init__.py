"""ggml, on any device that a build of it has."""

from refkit.backends.runtimes.ggml.backend import GgmlBackend

__all__ = ["GgmlBackend"]
