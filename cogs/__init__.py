"""Slash commands and taps: read the options, call a table or the league, and show the result."""

import bot  # noqa: F401  (which serves the cogs' old names too)
