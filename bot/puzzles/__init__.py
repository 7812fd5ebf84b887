"""The daily puzzle: making it, proving it, explaining it and playing it."""
