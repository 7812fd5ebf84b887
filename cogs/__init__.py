"""Handles slash commands and taps: each reads its input, calls one use case, and hands on the outcome."""
