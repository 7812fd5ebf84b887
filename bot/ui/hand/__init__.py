"""Draws a player's private hand, and what opens from it."""
