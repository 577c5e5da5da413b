import os
from pathlib import Path

import pytest

from tests.needs import missing


@pytest.fixture(scope="session")
def shared_data():
    """The folder of outside test data: WebNN vectors and models."""
    folder = os.environ.get("REFKIT_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        missing("set REFKIT_TEST_DATA to the folder of outside test data")
    return Path(folder)
