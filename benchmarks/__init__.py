"""Measurements and tuning. Run each as a module from the checkout: see docs/benchmarks.md."""
