"""Winograd's F(m×m, 3×3) in float32, with Toom-Cook's transforms at the usual points."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

POINTS = (0, 1, -1, 2, -2, 0.5, -0.5)


def transforms(tile):
    points = np.array(POINTS[: tile + 1], float)

    def evaluation(terms):
        """A polynomial's value at each point, and at infinity."""
        return np.vstack([np.vander(points, terms, increasing=True), np.eye(terms)[-1]])

    gaps = points[:, None] - points + np.eye(points.size)
    balance = np.append(gaps.prod(1), 1)[:, None]
    matrices = (
        evaluation(tile).T,
        evaluation(3) / balance,
        np.round(np.linalg.inv(evaluation(tile + 2)).T * balance, 9),
    )
    return [matrix.astype(np.float32) for matrix in matrices]


def winograd(x, weights, tile):
    """An unpadded NHWC convolution whose output is a whole number of tiles."""
    to_output, of_filter, of_input = transforms(tile)
    patches = sliding_window_view(x, (tile + 2, tile + 2), (1, 2))[:, ::tile, ::tile]
    filters = of_filter @ weights.transpose(0, 3, 1, 2) @ of_filter.T
    products = np.einsum("nhwcij,ocij->nhwoij", of_input @ patches @ of_input.T, filters)
    y = (to_output @ products @ to_output.T).transpose(0, 1, 4, 2, 5, 3)
    return y.reshape(len(x), x.shape[1] - 2, x.shape[2] - 2, len(weights))
