"""Holds `hard` at plain Go Fish: a small network.

It works on many games at once, as training plays millions.
"""

import os

# The sums are tiny, and a thread for each of a big host's cores can exceed a container's limits.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
