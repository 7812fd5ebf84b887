"""Holds Literature's computers: what the asks prove, the odds of the rest, and the choice of a move."""
