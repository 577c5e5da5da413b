"""Which failures share a cause: a manner of failing, and signs among the traits of the cases.

A report finds the signs by comparing failures with passes, and a search by shrinking them.
"""

from refkit.diagnosis.causes.cause import Cause
from refkit.diagnosis.causes.grouping import find_causes
from refkit.diagnosis.causes.manner import Manner
from refkit.diagnosis.causes.signs import Sign

__all__ = ["Cause", "Manner", "Sign", "find_causes"]
