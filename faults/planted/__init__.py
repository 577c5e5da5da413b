"""The faults, by family of ops. Each module is found without being listed."""
