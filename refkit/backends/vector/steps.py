"""The order in which a layer's programs run, and what threads share of them."""

from dataclasses import dataclass, field

from refkit.backends.vector.bands import Bands
from refkit.backends.vector.program import Program
from refkit.backends.vector.threads import Pool
from refkit.core.dtypes import Array


@dataclass
class Stage:
    programs: list[Program] = field(default_factory=list)
    turns: range = range(1)
    # For each band, the first turn that it needs and the end of them. A run may compute these.
    spans: Array | None = None


@dataclass
class Step:
    stages: list[Stage]
    bands: Bands = field(default_factory=Bands)

    def parts(self, pool: Pool) -> int:
        count = self.bands.count
        if count == 1:
            return max((p.parts for stage in self.stages for p in stage.programs), default=1)
        work = sum(len(stage.turns) * p.work for stage in self.stages for p in stage.programs)
        return min(pool.parts(count * work), count)
