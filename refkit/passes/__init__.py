"""Graph rewrites, and the driver that applies them."""

from refkit.passes.declaration import Pass, PassError
from refkit.passes.driver import optimize
from refkit.passes.registry import PASSES, find_pass

__all__ = ["PASSES", "Pass", "PassError", "find_pass", "optimize"]
