"""The patterns, a module for each file of generated cases."""
