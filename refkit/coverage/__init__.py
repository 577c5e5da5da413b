"""The features of single layers, the pairs of them that cases lack, and cases that have those."""

from refkit.coverage.entries import snake_name
from refkit.coverage.features import case_profile
from refkit.coverage.gaps import Draws
from refkit.coverage.pairs import Profile

__all__ = ["Draws", "Profile", "case_profile", "snake_name"]
