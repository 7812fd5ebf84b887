"""What a bot process uses, and a way to run beside it without getting in its way. Needs Linux."""

import gc
import os
from pathlib import Path

import uvloop


def cpu_ms(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return 1000 * (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def memory_kb(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1024


def run(main):
    # A full collection walks every stored message, and that pause would count as the bot's.
    gc.set_threshold(5000, 5, 10**9)
    return uvloop.run(main)
