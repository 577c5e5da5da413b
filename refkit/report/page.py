"""The HTML report: one file that fetches nothing."""

import re
from collections.abc import Sequence
from functools import cache
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from refkit.core.plurals import counted
from refkit.diagnosis.causes import Cause
from refkit.diagnosis.results import REFKIT, Result
from refkit.report import payload
from refkit.report.backends import Standing
from refkit.report.cause_list import cause_keys, key_of
from refkit.report.changes import RunComparison
from refkit.report.tables import Tables, by_reason, topics
from refkit.runner.runs import Run

# In the order in which they are joined into one script.
_SCRIPTS = ("dom", "data", "pictures", "graph", "detail", "list", "grid", "main")
_HUMPS = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LOADER = PackageLoader("refkit.report")


@cache
def template_environment() -> Environment:
    """The Jinja environment. It is cached, since it keeps the compiled templates."""
    environment = Environment(
        loader=_LOADER,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"count": "{:,}".format, "counted": counted, "humps": _HUMPS.split}
    return environment


def html_page(
    run: Run,
    standings: list[Standing],
    causes: list[Cause],
    comparison: RunComparison | None,
    mark: str,
) -> str:
    environment = template_environment()
    results, rows = run.results, topics(run.results)
    tables, groups = Tables(results, rows), dict[str, payload.Group]()

    def group_link(title: str, members: Sequence[Result], key: str = "") -> str:
        key = key or key_of(title)
        groups[key] = title, members
        return _link("cases", group=key)

    def verbatim(*names: str) -> str:
        return "\n".join(_LOADER.get_source(environment, name)[0] for name in names)

    return environment.get_template("report.html.j2").render(
        mark=mark,
        header=run.header,
        standings=standings,
        backends=[standing for standing in standings if standing.is_backend],
        checks_label=REFKIT,
        causes=causes,
        comparison=comparison,
        tables=tables,
        cause_keys=cause_keys(causes),
        declines=by_reason(results, lambda r: r.message if r.verdict == "unsupported" else ""),
        outside_rules=by_reason(results, lambda result: result.outside_rules),
        link=_link,
        group_link=group_link,
        style=verbatim("report.css"),
        script=verbatim(*(f"script/{name}.js" for name in _SCRIPTS)),
        # Called last, when the template has linked to all its groups.
        listing=lambda: payload.listing(results, rows, tables.families, groups, comparison),
        details=payload.details(results, causes),
    )


def _link(view: str, **filters: object) -> str:
    return f"#{view}?{urlencode({name: value for name, value in filters.items() if value != ''})}"
