"""Decides what to do when a request to Discord fails. Everything that sends shares this one policy."""

from collections.abc import Iterable, Mapping
from typing import Literal

import aiohttp
import discord

from bot.language.catalogue import Language
from bot.tables.model import Blockage
from bot.timing import DAY, MINUTE

DISCORD_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
FOR_THREADS = ("create_public_threads", "send_messages_in_threads")
NEEDED_NAMES = ("view_channel", "send_messages", *FOR_THREADS, "attach_files")
NEEDED = discord.Permissions(**dict.fromkeys(NEEDED_NAMES, True))
UNKNOWN_MESSAGE, ALREADY_ANSWERED = 10008, 40060

Remedy = Literal["retry", "drop_token", "post_afresh", "pause", "close"]
_REMEDIES: dict[int, Remedy] = {
    10003: "close",  # the channel has gone
    10015: "drop_token",
    10062: "drop_token",
    50027: "drop_token",
    ALREADY_ANSWERED: "drop_token",
    UNKNOWN_MESSAGE: "post_afresh",
    50005: "post_afresh",  # another app's message
    50083: "post_afresh",  # in an archived thread, which a post reopens
}
_BLOCKAGES: dict[int, Blockage] = {160005: "locked", 200000: "automod", 200001: "automod"}
_OLD_MESSAGE_LIMIT, _OLD_MESSAGE_SECONDS = 30046, 6
BAN_SECONDS = 10 * MINUTE  # when the ban does not say
BANNED = (
    "Cloudflare, which guards Discord, has banned this IP address for now. Restarting does not help. "
    "On a shared host another bot may be the cause: if it keeps happening, get an address of your own."
)


class Refused(Exception):
    """Discord will not take this request, however often it is sent."""

    def __init__(self, error: BaseException) -> None:
        super().__init__(describe(error))
        self.remedy, self.blockage, self.code = remedy(error), blockage(error), code_of(error)


def remedy(error: BaseException) -> Remedy:
    """A refused bot token is retried too, so that whatever is owed stays owed until it has been replaced."""
    if not isinstance(error, discord.HTTPException) or error.code == _OLD_MESSAGE_LIMIT:
        return "retry"
    passes = error.status in (401, 408, 429) or error.status >= 500
    return _REMEDIES.get(error.code, "retry" if passes else "pause")


def passes(error: BaseException) -> bool:
    """Says whether a failure may pass with no step by the operator."""
    return remedy(error) == "retry" and getattr(error, "status", None) != 401


def blockage(error: BaseException) -> Blockage:
    """Names the cause of a refusal, as players are told it."""
    return _BLOCKAGES.get(code_of(error), "forbidden" if isinstance(error, discord.Forbidden) else "rejected")


def seconds_to_wait(error: BaseException) -> float:
    """Returns how long Discord has asked to be left alone."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    if isinstance(error, discord.HTTPException) and error.status == 429:
        asked = str(getattr(error.response, "headers", {}).get("Retry-After", ""))
        return float(asked) if asked.isdecimal() else 0
    return _OLD_MESSAGE_SECONDS if code_of(error) == _OLD_MESSAGE_LIMIT else 0


def ban_seconds(error: BaseException) -> float | None:
    """discord.py waits out an ordinary 429 by itself. Discord's own 403 is JSON, and Cloudflare's a page."""
    headers: Mapping[str, str]
    if isinstance(error, discord.HTTPException):
        status, headers = error.status, error.response.headers
    elif isinstance(error, aiohttp.ClientResponseError):
        status, headers = error.status, error.headers or {}
    else:
        return None
    if status != 429 and (status != 403 or "json" in headers.get("Content-Type", "")):
        return None
    stated = headers.get("Retry-After", "")
    return min(DAY, int(stated) or BAN_SECONDS) if stated.isdecimal() else BAN_SECONDS


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def describe(error: BaseException) -> str:
    """Sums up an error for the log. Its own text may quote an address with a token in it, or a message."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def needed_to_post(channel: object) -> list[str]:
    sending = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return ["view_channel", sending, "connect"] if is_voice else ["view_channel", sending]


def may_open_threads(held: discord.Permissions) -> bool:
    return all(getattr(held, name) for name in FOR_THREADS)


def missing_permissions(words: Language, held: discord.Permissions, names: Iterable[str]) -> list[str]:
    return [words.say(f"permission.{name}") for name in names if not getattr(held, name)]


def invite_link(application_id: int | None) -> str:
    assert application_id, "known from the login on"
    return discord.utils.oauth_url(application_id, permissions=NEEDED)
