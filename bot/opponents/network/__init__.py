"""Plays plain Go Fish for `hard` with a small network, on many games at once so that training is quick."""

import os

# The sums are tiny, and a thread for each of a big host's cores can exceed a container's limits.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
