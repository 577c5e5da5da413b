"""Where correct arithmetic may put a result: intervals, acceptance and statistics."""
