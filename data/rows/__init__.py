"""Holds the queries, with one module for each kind of row."""
