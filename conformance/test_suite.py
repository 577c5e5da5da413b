from refkit.pytest_plugin import Conformance

test_suite = Conformance()
