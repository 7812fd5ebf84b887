"""Sending a screen with its pictures and files, or without them if Discord will not have them."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import discord

from bot.delivery.failures import classify
from bot.delivery.shown import Message
from bot.ui.screen import Screen

Files = list[Any]  # new ones, and any that an edit keeps
Uploads = tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class _Kept:
    """Stands in for a `discord.Attachment`."""

    name: str
    id: int

    def to_dict(self) -> dict[str, Any]:
        return {"id": str(self.id), "filename": self.name}


async def with_uploads(
    screen: Screen, send: Callable[[Screen, Files], Awaitable[Message]], kept: Uploads = ()
) -> Message:
    """`kept` are those that the message has already, which need not be made or sent again."""
    if not screen.uploads:
        return await send(screen, [])
    ids = dict(kept)
    files = [
        _Kept(each.name, ids[each.name])
        if each.name in ids
        else discord.File(io.BytesIO(await asyncio.to_thread(each.make)), each.name)
        for each in screen.uploads
    ]
    try:
        return await send(screen, files)
    except discord.HTTPException as error:
        if screen.plainer is None or classify(error) not in ("rejected", "forbidden"):
            raise
    if any(isinstance(each, _Kept) for each in files):  # another edit may have dropped it
        return await with_uploads(screen, send)
    return replace(await send(screen.plainer(), []), refused_uploads=True)


def uploads_of(attachments: Iterable[discord.Attachment]) -> Uploads:
    return tuple((each.filename, each.id) for each in attachments)
