"""The parts of `python -m benchmarks.train`. The bot uses none of them."""
