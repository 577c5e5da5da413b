"""The shipped suite, which takes seconds to load, for every test of a process."""

from functools import cache

from refkit.suite import load_suite


@cache
def shipped_cases():
    return load_suite().cases
