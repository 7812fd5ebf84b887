"""Turns a screen into a request's body, with its pictures and files, or without if Discord refuses those."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import discord
from discord.http import MultipartParameters
from pydantic_core import to_json

from bot.delivery.failures import blockage, remedy
from bot.delivery.messages import Message, Uploads
from bot.ui.layout import Kind
from bot.ui.screen import Screen

Body = dict[str, Any]
PRIVATE, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12  # flags of a message
_CARD = 1 << 15
_BYTES = "application/octet-stream"


def body_of(screen: Screen, flags: int = 0, kept: Uploads = ()) -> Body:
    """Returns a message that notifies nobody, and has no files but those of its own that are `kept`."""
    body = {
        "components": screen.components,
        "flags": flags if screen.text else flags | _CARD,
        "allowed_mentions": {"parse": []},
        "attachments": [{"id": str(attachment_id), "filename": name} for name, attachment_id in kept],
    }
    return body | {"content": screen.text} if screen.text else body


def kept_files(screen: Screen, kept: Uploads) -> Uploads | None:
    """Picks the screen's files from those that are kept. Gives None if one would have to be uploaded."""
    ids = dict(kept)
    files = tuple((each.name, ids[each.name]) for each in screen.uploads if each.name in ids)
    return files if len(files) == len(screen.uploads) else None


async def send_screen(
    screen: Screen,
    send: Callable[[MultipartParameters], Awaitable[Any]],
    kept: Uploads = (),
    flags: int = 0,
    **more: object,
) -> Message:
    """`kept` are the uploads that the message has already, and `more` joins the body."""
    by_id = kept_files(screen, kept)
    body = body_of(screen, flags, by_id or ()) | more
    request = await _with_files(body, screen) if by_id is None else MultipartParameters(body, None, None)
    try:
        sent = await send(request)
    except discord.HTTPException as error:
        may_be_the_files = remedy(error) == "pause" and blockage(error) not in ("locked", "automod")
        if not (screen.uploads and screen.plainer and may_be_the_files):
            raise
        if by_id:  # another edit may have dropped it
            return await send_screen(screen, send, (), flags, **more)
        return replace(await send_screen(screen.plainer(), send, (), flags, **more), refused_uploads=True)
    return Message(int(sent["id"]), None, tuple(_pictures(sent["components"])) if screen.uploads else ())


async def _with_files(body: Body, screen: Screen) -> MultipartParameters:
    files = {each.name: await asyncio.to_thread(each.make) for each in screen.uploads}
    body["attachments"] = [{"id": number, "filename": name} for number, name in enumerate(files)]
    parts: list[Body] = [{"name": "payload_json", "value": to_json(body).decode()}]
    for number, (name, content) in enumerate(files.items()):
        parts.append({"name": f"files[{number}]", "value": content, "filename": name, "content_type": _BYTES})
    return MultipartParameters(None, parts, [discord.File(io.BytesIO(files[name]), name) for name in files])


def _pictures(components: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, int]]:
    """Finds the pictures' ids in a message's components, since its `attachments` leave them out."""
    for each in components:
        for media in (item["media"] for item in each.get("items", ()) if item["media"].get("attachment_id")):
            yield media["url"].partition("?")[0].rpartition("/")[2], int(media["attachment_id"])
        if each["type"] == Kind.CONTAINER:
            yield from _pictures(each["components"])
