"""Looks at each interaction before discord.py parses it."""

from typing import Any

import discord

from bot.command_sync import CommandSync
from bot.delivery.table.runner import TableDelivery


def watch_interactions(client: discord.Client, delivery: TableDelivery, commands: CommandSync) -> None:
    """Only the raw payload has its channel's newest message, the sign of a buried table."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def look_then_parse(data: dict[str, Any]) -> None:
        if latest := data.get("channel", {}).get("last_message_id"):
            delivery.saw_message(int(data["channel"]["id"]), int(latest))
        if data["type"] == discord.InteractionType.application_command.value:
            commands.saw_command(data["data"])
        if "message" in data:  # three of its fields are used, and parsing it all is slow
            data["data"]["message"] = data.pop("message")
        parse(data)

    parsers["INTERACTION_CREATE"] = look_then_parse
