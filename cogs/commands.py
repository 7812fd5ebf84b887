"""Declares slash commands. A handler is given the visit, and then the command's options."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import discord
from discord import app_commands

from cogs.translating import describe
from cogs.visit import answer

Handler = Callable[..., Awaitable[None]]
Command = app_commands.Command[Any, ..., None]
COMMANDS: list[Command | app_commands.Group | app_commands.ContextMenu] = []


def group(
    name: str, about: str, default_permissions: discord.Permissions | None = None
) -> app_commands.Group:
    made = app_commands.Group(name=name, description=describe(about), default_permissions=default_permissions)
    COMMANDS.append(made)
    return made


def command(
    about: str, within: app_commands.Group | None = None, called: str | None = None, /, **options: str
) -> Callable[[Handler], Command]:
    """`about` and `options` are the keys of its own description and of its options'."""

    def declare(handler: Handler) -> Command:
        described = app_commands.describe(**{name: describe(key) for name, key in options.items()})
        callback = described(_answering(handler))
        made = Command(name=called or handler.__name__, description=describe(about), callback=callback)
        (within.add_command if within else COMMANDS.append)(made)
        return made

    return declare


def member_menu(label: str) -> Callable[[Handler], None]:
    def declare(handler: Handler) -> None:
        COMMANDS.append(app_commands.ContextMenu(name=describe(label), callback=_answering(handler)))

    return declare


def _answering(handler: Handler) -> Any:
    @wraps(handler)
    async def callback(interaction: discord.Interaction, /, *target: object, **options: object) -> None:
        await answer(interaction, lambda visit: handler(visit, *target, **options))

    return callback
