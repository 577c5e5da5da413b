"""Random search for a backend's faults, and shrinking of the cases that show them."""
