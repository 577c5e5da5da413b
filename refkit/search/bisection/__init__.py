"""Finding the smallest pieces of a whole model that a backend computes wrongly."""
