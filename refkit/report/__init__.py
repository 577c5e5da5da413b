"""The HTML report."""

from refkit.report.render import write_report

__all__ = ["write_report"]
