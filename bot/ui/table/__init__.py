"""Draws the public table, its story and its result."""
