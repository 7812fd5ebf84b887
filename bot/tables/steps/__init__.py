"""Holds the changes that can be made to a table. Each works on a `Step`, and does no I/O."""
