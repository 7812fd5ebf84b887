"""Draws a table before the deal."""
