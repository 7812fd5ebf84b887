"""Looks at each interaction before discord.py parses it."""

from typing import Any

import discord

from bot.command_sync import CommandSync
from bot.delivery.table.runner import TableDelivery
from bot.ui.layout import ID_PREFIX


def watch_interactions(client: discord.Client, delivery: TableDelivery, commands: CommandSync) -> None:
    """Only the raw payload has its channel's newest message, the sign of a buried table."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def look_then_parse(data: dict[str, Any]) -> None:
        if latest := data.get("channel", {}).get("last_message_id"):
            delivery.saw_message(int(data["channel"]["id"]), int(latest))
        if data["type"] == discord.InteractionType.application_command.value:
            commands.saw_command(data["data"])
        if "message" in data and data["data"].get("custom_id", "").startswith(f"{ID_PREFIX}:"):
            data["message"]["components"] = []  # a tap is routed by its id, and parsing these is slow
        parse(data)

    parsers["INTERACTION_CREATE"] = look_then_parse
