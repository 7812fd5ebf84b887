"""Keeps each table's public message, hands and pings up to date."""
