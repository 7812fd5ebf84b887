"""Sends a screen with its pictures and files, or without them if Discord will not have them."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord
from yarl import URL

from bot.delivery.failures import blockage, remedy
from bot.delivery.messages import Message, Uploads
from bot.ui.screen import Screen

Files = list[Any]  # new ones, and any that an edit keeps


@dataclass(frozen=True, slots=True)
class _Kept:
    """This stands in for a `discord.Attachment` that a message already has."""

    name: str
    id: int

    def to_dict(self) -> dict[str, Any]:
        return {"id": str(self.id), "filename": self.name}


def kept_files(screen: Screen, kept: Uploads) -> Files | None:
    """Returns the screen's files by their ids, or None if one of them would have to be uploaded."""
    ids = dict(kept)
    files = [_Kept(each.name, ids[each.name]) for each in screen.uploads if each.name in ids]
    return files if len(files) == len(screen.uploads) else None


async def with_uploads(
    screen: Screen, send: Callable[[Screen, Files], Awaitable[Message]], kept: Uploads = ()
) -> Message:
    """`kept` are the uploads that the message has already, which need not be made or sent again."""
    if not screen.uploads:
        return await send(screen, [])
    by_id = kept_files(screen, kept)
    files = by_id or [
        discord.File(io.BytesIO(await asyncio.to_thread(each.make)), each.name) for each in screen.uploads
    ]
    try:
        return await send(screen, files)
    except discord.HTTPException as error:
        if screen.plainer is None or remedy(error) != "pause" or blockage(error) in ("locked", "automod"):
            raise
    if by_id:  # another edit may have dropped it
        return await with_uploads(screen, send)
    return replace(await send(screen.plainer(), []), refused_uploads=True)


def uploads_in(message: Mapping[str, Any], screen: Screen) -> Uploads:
    """Finds the pictures' ids in a message's components, since its `attachments` leave them out."""
    return tuple(_pictures(message.get("components", ()))) if screen.uploads else ()


def _pictures(components: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, int]]:
    for each in components:
        if attachment_id := each.get("media", {}).get("attachment_id"):
            yield URL(each["media"]["url"]).name, int(attachment_id)
        yield from _pictures(each.get("components") or each.get("items") or ())
