import gc
import os
from pathlib import Path

import pytest
from threadpoolctl import threadpool_limits

from refkit.core.collector import collect_seldom
from tests.needs import missing


def pytest_configure():
    # OpenBLAS's idle threads spin, here and in each interpreter that a test starts.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threadpool_limits(1, "blas")
    collect_seldom()


@pytest.fixture(scope="module", autouse=True)
def _leave_what_lasts_alone():
    """The shipped cases that tests have built are millions of objects, to be searched only once."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def shared_data():
    """The folder of outside test data: WebNN vectors and models."""
    folder = os.environ.get("REFKIT_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        missing("set REFKIT_TEST_DATA to the folder of outside test data")
    return Path(folder)
