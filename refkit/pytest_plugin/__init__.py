"""The pytest front. A conftest.py switches it on, and a test module holds a `Conformance`:

from refkit.pytest_plugin import pytest_addoption, pytest_configure    # conftest.py
test_suite = Conformance()                                             # test_suite.py
"""

import pytest

from refkit.cli.arguments import add_ops, add_run_options
from refkit.pytest_plugin.items import Conformance
from refkit.pytest_plugin.session import Session

__all__ = ["Conformance", "pytest_addoption", "pytest_configure"]


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("refkit").addoption
    # --timeout belongs to pytest-timeout, which many projects have.
    add_run_options(add, timeout_flag="--backend-timeout")
    add_ops(add)
    add(
        "--cases",
        action="append",
        default=[],
        metavar="PATH",
        help="case files or folders to run instead of the module's own; may be repeated",
    )


def pytest_configure(config: pytest.Config) -> None:
    if not config.pluginmanager.has_plugin("refkit-session"):
        config.pluginmanager.register(Session(config), "refkit-session")
