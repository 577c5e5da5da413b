import pytest

from refkit.backends.vector import VectorBackend


@pytest.fixture(scope="module")
def backend():
    backend = VectorBackend(threads=1)
    yield backend
    backend.close()
