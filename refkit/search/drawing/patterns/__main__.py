"""`python -m refkit.search.drawing.patterns`: add the graphs that the suite lacks."""

from refkit.search.drawing.patterns.shipped import extend
from refkit.suite.cases import shipped_suite

for family, count in extend(shipped_suite() / "generated/graphs").items():
    print(f"{family}: {count} added")
