"""Slash commands and taps: read the options, call a table or the league, and show the result."""
