"""What it means when a request to Discord fails, and which permissions prevent that."""

from collections.abc import Iterable
from typing import Literal

import aiohttp
import discord

from bot.language.catalogue import Language

DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)
NEEDED_NAMES = (
    "view_channel",
    "send_messages",
    "send_messages_in_threads",
    "create_public_threads",
    "attach_files",
)
NEEDED = discord.Permissions(**dict.fromkeys(NEEDED_NAMES, True))
Failure = Literal["channel_gone", "token_dead", "message_unusable", "forbidden", "rejected", "passing"]

ALREADY_ANSWERED = 40060
_TOKEN_DEAD = (10015, 10062, 50027, ALREADY_ANSWERED)
_UNKNOWN_CHANNEL, _THREAD_LOCKED = 10003, 160005
_MESSAGE_UNUSABLE = (10008, 30046, 50005, 50083)  # deleted; too old; another app's; in an archived thread


def classify(error: BaseException) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return "passing"
    if error.code == _UNKNOWN_CHANNEL:
        return "channel_gone"
    if error.code in _TOKEN_DEAD:
        return "token_dead"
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


def missing_permissions(words: Language, held: discord.Permissions, names: Iterable[str]) -> list[str]:
    return [words.say(f"permission.{name}") for name in names if not getattr(held, name)]
