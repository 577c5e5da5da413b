"""Running cases on an adapter whose runtime may not be installed."""

import shutil
import subprocess
from pathlib import Path

from refkit.backends.registry import SHIPPED
from tests.needs import missing
from tests.running import ROOT, run_module


def require(spec):
    if lacking := SHIPPED[spec.partition("?")[0]].lacking:
        missing(lacking)


def run(folder, spec, *arguments):
    require(spec)
    return run_module("refkit", "run", *arguments, "--backend", spec, "--jobs=1", cwd=folder)


def run_under_pytest(folder, spec, cases):
    require(spec)
    shutil.copytree(ROOT / "conformance", folder / "conformance", dirs_exist_ok=True)
    return run_module("pytest", "conformance", f"--cases={cases}", f"--backend={spec}", cwd=folder)


def compiled_delegate(folder, name):
    """The spec of LiteRT with one of the delegates in this folder."""
    if not shutil.which("cc"):
        missing("needs a C compiler")
    source = Path(__file__).with_name(f"{name}_delegate.c")
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", folder / f"lib{name}.so"], check=True)
    return f"litert?delegate=./lib{name}.so"


def smoke_problems(folder, spec, *arguments, coverage):
    """The smoke tier's problems, once it is known that the backend passed this share of it."""
    outcome = run(folder, spec, "--tags=smoke", *arguments)
    results = [result for result in outcome.results if result["backend"] == spec]
    passed = sum(result["verdict"] == "pass" for result in results)
    assert passed > coverage * len(results) > 100, outcome.output
    return [result for result in results if result["verdict"] not in ("pass", "unsupported")]
