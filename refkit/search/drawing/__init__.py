"""Random valid layers and short graphs, drawn from the ops' declarations."""

from refkit.search.drawing.graphs import draw_case

__all__ = ["draw_case"]
