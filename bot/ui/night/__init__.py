"""Draws a game night."""
