"""Running cases on backends: judging, results, and the schedule of a run."""
