"""Catalogues of words, their grammar, and reading what people type."""
