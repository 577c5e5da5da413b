"""The vector backend against the judge, on random cases of every op."""

from contextlib import closing

import pytest

from refkit.backends.vector import VectorBackend, bands, blocks, borders, threads, walks
from refkit.backends.vector.ops import PLANNERS, attention, convolution, ranking, resize
from tests.vector.checking import check_random_cases

every_op = pytest.mark.parametrize("op", sorted(PLANNERS))


@every_op
def test_as_it_is(backend, op):
    check_random_cases(backend, op, 1, 10)


@every_op
def test_in_blocks_bands_and_threads_however_small(op, monkeypatch):
    monkeypatch.setattr(blocks, "SMALL", 0)
    monkeypatch.setattr(walks, "FEWEST_RUNNING", 0)
    monkeypatch.setattr(walks, "TINY", 0)
    monkeypatch.setattr(walks, "MANY_TILES", 0)
    monkeypatch.setattr(bands, "BAND_ELEMENTS", 40)
    monkeypatch.setattr(attention, "BAND_QUERIES", 9)
    monkeypatch.setattr(attention, "TILE_SCORES", 27)
    monkeypatch.setattr(ranking, "CHUNK", 2)
    monkeypatch.setattr(ranking, "FEWEST_CHUNKS", 1)
    monkeypatch.setattr(convolution, "MANY_PRODUCTS", 0)
    monkeypatch.setattr(borders, "PART_PIXELS", 0)
    monkeypatch.setattr(resize, "MANY_CHANNELS", 0)
    monkeypatch.setattr(threads, "GRAIN", 1)
    with closing(VectorBackend(threads=3)) as backend:
        check_random_cases(backend, op, 2, 10)
