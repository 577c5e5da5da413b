"""What a run's results say: as a page, for CI, and in the terminal."""

from refkit.report.files import write_report
from refkit.report.terminal import explain_problems

__all__ = ["explain_problems", "write_report"]
