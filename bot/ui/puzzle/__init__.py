"""Draws the daily puzzle."""
