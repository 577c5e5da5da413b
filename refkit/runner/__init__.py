"""A run: its schedule, its workers, its results and its baseline."""
