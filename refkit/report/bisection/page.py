"""The model as a page: error over noise along it, and its failing pieces."""

import math
from dataclasses import dataclass, field

from refkit import __version__
from refkit.report.bisection import words
from refkit.report.bisection.folder import piece_folder
from refkit.report.page import template_environment
from refkit.search.bisection.probing import times
from refkit.search.bisection.scoring import LIMIT
from refkit.search.bisection.search import Bisection
from refkit.search.bisection.steps import ModelStep

# The powers of ten between which ratios are drawn.
_LOWEST, _LEAST_TOP, _HIGHEST = -2, 2, 6


@dataclass
class StepRow:
    step: ModelStep
    gives: str
    reads: list[int]
    # The highest error over noise of the pieces that end here, and whether one failed.
    ratio: float | None = None
    wrong: bool = False
    # The numbers of the faults whose pieces hold it, and of those that also show here.
    faults: list[int] = field(default_factory=list)
    sites: list[int] = field(default_factory=list)
    skipped: str = ""


def model_page(search: Bisection, source: str, backend: str, version: str, against: str) -> str:
    rows = _rows(search)
    highest = max((row.ratio for row in rows if row.ratio), default=1)
    top = min(max(math.ceil(math.log10(min(highest, 1e30))), _LEAST_TOP), _HIGHEST)

    def height(ratio: float) -> float:
        """A bar's height from 0 to 1, on a logarithmic scale."""
        power = min(math.log10(max(ratio, 10.0**_LOWEST)), top)
        return (power - _LOWEST) / (top - _LOWEST)

    template = template_environment().get_template("model.html.j2")
    return template.render(
        times=times,
        source=source,
        backend=backend,
        version=version,
        refkit=__version__,
        status=words.exit_status(search),
        verdict=words.verdict(search, backend),
        sentences=[*words.overview(search), *words.method(search, against)],
        rows=rows,
        height=height,
        ticks=[10.0**power for power in range(_LOWEST, top + 1)],
        limit=LIMIT,
        faults=[
            {
                "headline": words.headline(search.model, fault),
                "account": list(words.account(search.model, fault)),
                "listing": list(words.listing(search.model, fault.piece)),
                "elements": fault.elements,
                "log": fault.probe.log,
                "model": f"{piece_folder(number)}model.{search.model.file.format}",
                "span": (fault.piece.ordered[0].index, fault.piece.last.index),
            }
            for number, fault in enumerate(search.faults, 1)
        ],
    )


def _rows(search: Bisection) -> list[StepRow]:
    model = search.model
    rows = [
        StepRow(
            step,
            ", ".join(str(model.info(x)) for x in step.gives),
            [other.index for other in model.before(step)],
            skipped="not judged" * (step in search.unjudged)
            or "declined" * (step in search.tested.declined),
        )
        for step in model.steps
    ]
    for probe in search.prober.probes.values():
        for tensor, ratio in probe.ratios.items():
            row = rows[model.sources[tensor].index]
            row.ratio = max(row.ratio or 0, ratio)
            row.wrong |= probe.fails and (tensor == probe.wrong or ratio > LIMIT)
    for number, fault in enumerate(search.faults, 1):
        for step in fault.piece.steps:
            rows[step.index].faults.append(number)
        for step in {step for site in fault.sites for step in site.steps} - fault.piece.steps:
            rows[step.index].sites.append(number)
    return rows
