"""A Discord bot for Go Fish and its relatives."""

import gc
import sys

# This file must be readable by any Python, and it runs before the rest.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Go Fish needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

# A full collection walks every module and table in memory. At Python's pace they take a third of a start.
gc.set_threshold(10_000, 5, 100)
