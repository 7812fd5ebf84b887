"""Runs what an operator runs: one module for each command of the command line."""
