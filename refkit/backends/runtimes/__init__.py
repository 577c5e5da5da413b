"""Adapters for third-party runtimes. Each module imports its runtime, so none is loaded here."""
