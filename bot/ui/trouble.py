"""What it means when a request to Discord fails, and which permissions prevent that."""

from typing import Literal

import aiohttp
import discord

from bot.engine.refusal import Refusal
from bot.ui.text import listing
from bot.ui.words import say

DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)
NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)
Trouble = Literal["channel_gone", "message_unusable", "forbidden", "rejected", "passing"]

_UNKNOWN_CHANNEL, _THREAD_LOCKED = 10003, 160005
_MESSAGE_UNUSABLE = (10008, 30046, 50083)  # deleted; too old to edit again; in an archived thread


def classify(error: BaseException) -> Trouble:
    if not isinstance(error, discord.HTTPException):
        return "passing"
    if error.code == _UNKNOWN_CHANNEL:
        return "channel_gone"
    if error.code in _MESSAGE_UNUSABLE:
        return "message_unusable"
    if error.status in (401, 403) or error.code == _THREAD_LOCKED:
        return "forbidden"
    return "passing" if error.status == 429 or error.status >= 500 else "rejected"


def describe(error: BaseException) -> str:
    """For the log. The error's own text may quote an address with a token in it, or a message."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def require_permissions(held: discord.Permissions, *names: str) -> None:
    if missing := [say(f"permission.{name}") for name in names if not getattr(held, name)]:
        raise Refusal("missing_permission", permissions=listing(missing))
