"""Draws the league, for its players and its managers."""
