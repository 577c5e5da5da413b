import numpy as np

from refkit.bounds.interval import Interval, around, hull, over_corners

PROBES = np.array([-np.inf, 0, 1, 2, np.inf, np.nan])


def members(interval):
    return list(map(str, PROBES[interval.contains(PROBES)]))


def point(value):
    return Interval.point(np.array(value, float))


def test_widening_leaves_infinities_and_nans():
    assert members(around(np.array(0.5), 0.5)) == ["0.0", "1.0"]
    assert members(around(np.array(np.inf), 9.0)) == ["inf"]
    assert members(around(np.array(np.nan), 9.0)) == ["nan"]


def test_an_unknown_error_allows_anything():
    assert around(np.array(1.0), np.nan).contains(PROBES).all()


def test_a_hull_keeps_a_nan_as_an_option():
    assert members(hull([point(0), point(np.nan), point(2)])) == ["0.0", "1.0", "2.0", "nan"]
    assert members(hull([point(np.nan), point(np.nan)])) == ["nan"]


def test_corners_give_the_range_of_a_product():
    a, b = Interval(np.array(-2.0), np.array(3.0)), Interval(np.array(-5.0), np.array(1.0))
    product = over_corners(lambda p, q: Interval.point(p * q), a, b)
    assert (product.lo, product.hi) == (-15, 10)
