"""Case files: reading, matrices, data, and the cases that they become."""

from refkit.suite.cases import Case, Check, GraphCase
from refkit.suite.loading import Suite, load_suite

__all__ = ["Case", "Check", "GraphCase", "Suite", "load_suite"]
