"""Draws a server's home, and what leads from it to a game."""
