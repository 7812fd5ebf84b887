"""Run a module with discord.py pointed at the loopback Discord: launcher PORT MODULE [ARGUMENT…]."""

import runpy
import sys

import discord
import yarl

if __name__ == "__main__":
    port, module = sys.argv[1:3]
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway/")
    sys.argv = [module, *sys.argv[3:]]
    runpy.run_module(module, run_name="__main__")
