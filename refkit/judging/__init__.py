"""One case on one backend: the trial, its verdict and the evidence for it."""
