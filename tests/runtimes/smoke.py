"""Running cases on an adapter whose runtime may not be installed."""

from refkit.backends.registry import SHIPPED
from tests.needs import missing
from tests.running import run_module


def require(spec):
    if lacking := SHIPPED[spec.partition("?")[0]].lacking:
        missing(lacking)


def run(folder, spec, *arguments):
    require(spec)
    return run_module("refkit", "run", *arguments, "--backend", spec, "--jobs=1", cwd=folder)


def smoke_problems(folder, spec, *arguments, coverage):
    """The smoke tier's problems, once it is known that the backend passed this share of it."""
    outcome = run(folder, spec, "--tags=smoke", *arguments)
    results = [result for result in outcome.results if result["backend"] == spec]
    passed = sum(result["verdict"] == "pass" for result in results)
    assert passed > coverage * len(results) > 100, outcome.output
    return [result for result in results if result["verdict"] not in ("pass", "unsupported")]
