"""Holds one table for each channel: its lobby, seats and deadlines, and the one path that a move takes."""
