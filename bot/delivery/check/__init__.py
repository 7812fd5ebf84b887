"""Tries, in a real channel, each thing that the bot relies on. `/league check` and `doctor` share it."""
