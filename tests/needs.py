import os

import pytest


def missing(reason):
    """Skip a test for want of a program or data; in CI, which installs everything, fail it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
