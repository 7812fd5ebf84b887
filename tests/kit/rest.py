"""A request to the loopback Discord, taken apart, and the replies that it can get."""

import math
import re
from dataclasses import dataclass, field

from aiohttp import web
from pydantic_core import from_json, to_json  # faster than json, and the bot needs the CPU

ERRORS = {
    0: (401, "401: Unauthorized"),
    10003: (404, "Unknown Channel"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50240: (400, "You cannot remove this app's Entry Point command"),
    160005: (403, "Thread is locked"),
    200000: (400, "Message was blocked by automatic moderation"),
    200001: (400, "Title was blocked by automatic moderation"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}
_FAMILIES = {"interactions": "callback", "webhooks": "token", "channels": "channel"}
_FILE_PART = re.compile(rb'name="files\[(\d+)\]"; filename="([^"]*)"')


class Rejected(Exception):
    def __init__(self, code):
        self.code = code

    def response(self):
        status, message = ERRORS[self.code]
        return reply(
            {"message": message, "code": self.code} | ({"retry_after": 3} if status == 429 else {}), status
        )


@dataclass(slots=True)
class Call:
    method: str
    path: str
    parts: list
    body: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)  # by number: (name, size)
    size: int = 0
    wants_response: bool = False  # to a callback, which otherwise gets none

    @property
    def route(self):
        return f"{self.method} /{self.path}"

    @property
    def family(self):
        return _FAMILIES.get(self.parts[0], "other")

    @property
    def is_private(self):
        return bool(((self.body.get("data") or self.body).get("flags") or 0) & 1 << 6)

    @property
    def kind(self):
        return f"{self.family} {self.body['type'] if self.family == 'callback' else self.method}"


async def read_call(request):
    path = request.path.removeprefix("/api/")
    call = Call(request.method, path, path.split("/"), wants_response="with_response" in request.query)
    if request.body_exists:
        content, content_type = await request.content.read(), request.headers.get("Content-Type", "")
        call.size = len(content)
        if content_type.startswith("multipart/"):
            _read_form(call, content, content_type.partition("boundary=")[2].strip('"'))
        elif content:
            call.body = from_json(content)
    return call


def _read_form(call, content, boundary):
    """By splitting, which costs a fraction of aiohttp's streaming reader."""
    for part in content.split(f"--{boundary}".encode())[1:-1]:
        headers, _, value = part[:-2].partition(b"\r\n\r\n")
        if found := _FILE_PART.search(headers):
            call.files[int(found[1])] = (found[2].decode(), len(value))
        elif b'name="payload_json"' in headers:
            call.body = from_json(value)


def ban(seconds=None, status=429):
    """Cloudflare's page, which has no Via."""
    headers = {} if seconds is None else {"Retry-After": str(seconds)}
    return web.Response(
        text="<html>Error 1015</html>", content_type="text/html", status=status, headers=headers
    )


def rate_limit(seconds, is_global=False):
    response = reply(
        {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}, 429
    )
    response.headers["Retry-After"] = str(math.ceil(seconds))
    return response


def reply(body, status=200):
    if body is None:
        return web.Response(status=204)
    # discord.py parses only this exact content type, and takes a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=to_json(body), status=status, headers=headers)
