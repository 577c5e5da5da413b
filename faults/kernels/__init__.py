"""Whole kernels in float32, which share nothing with the reference. Each step can be replaced.

The right ones test the judge's bounds, and the wrong ones are planted faults.
"""
