"""Holds computer players, hints and reviews. They get a player's view and nothing else."""
