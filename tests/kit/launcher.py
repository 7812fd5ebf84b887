"""Run a module with discord.py pointed at the loopback Discord: launcher PORT MODULE [ARGUMENT…].

CLOCK_SKEW puts the machine's clock out by that many seconds, and CLOCK_STEP does so at SIGUSR1.
RUN_AS gives up root for that user.
"""

import gc
import os
import runpy
import signal
import sys
import time
from datetime import UTC, datetime

gc.set_threshold(10_000, 5, 100)  # as the bot does, which is imported later here

import discord  # noqa: E402
import yarl  # noqa: E402


def skew_the_clock(seconds):
    true_time = time.time
    time.time = lambda: true_time() + seconds
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)


def become(user_id):
    """Python's own files may be root's alone, so what a command needs is loaded first."""
    import encodings.idna  # noqa: F401
    import pwd  # noqa: F401

    import uvloop  # noqa: F401

    import bot.ops.doctor
    import bot.ops.serve
    import bot.ops.transfer  # noqa: F401

    os.setgroups([])
    os.setgid(user_id)
    os.setuid(user_id)


if __name__ == "__main__":
    port, module = sys.argv[1:3]
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway/")
    if "CLOCK_SKEW" in os.environ:
        skew_the_clock(float(os.environ["CLOCK_SKEW"]))
    if "CLOCK_STEP" in os.environ:
        signal.signal(signal.SIGUSR1, lambda *_: skew_the_clock(float(os.environ["CLOCK_STEP"])))
    if "RUN_AS" in os.environ:
        become(int(os.environ["RUN_AS"]))
    sys.argv = [module, *sys.argv[3:]]
    runpy.run_module(module, run_name="__main__")
