"""The rule sets of Arm NN's backends."""
