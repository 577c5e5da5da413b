"""Case files: reading, matrices, data, and the cases that they become."""

from refkit.suite.cases import Case, Check, GraphCase
from refkit.suite.loading import Suite, load_suite
from refkit.suite.selection import Selection

__all__ = ["Case", "Check", "GraphCase", "Selection", "Suite", "load_suite"]
