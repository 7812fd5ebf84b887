"""Keeps the long waits that Discord asks for, so that discord.py never sleeps through one.

On a global 429 discord.py shuts a gate on all requests, and a request that is cancelled in that sleep leaves
it shut for good. So such a 429 is raised as `RateLimited` before discord.py sees it, and so is any request
that would go out before its wait is over.
"""

import logging
import re
import time

import aiohttp
import discord

log = logging.getLogger(__name__)

_SHORT_SECONDS = 2  # discord.py may sleep through these on one route, where cancelling it is safe
_BAD_TOKEN_SECONDS = 20  # many 401s would get this machine's address banned
_EVERY_ROUTE = ""
_Request = aiohttp.TraceRequestStartParams | aiohttp.TraceRequestEndParams


class Waits:
    def __init__(self, trace: aiohttp.TraceConfig) -> None:
        self.is_token_refused = False
        self._until: dict[str, float] = {}  # by route
        trace.on_request_start.append(self._keep)
        trace.on_request_end.append(self._note)

    async def _keep(self, _session: object, _context: object, event: aiohttp.TraceRequestStartParams) -> None:
        if self._until:
            now = time.monotonic()
            self._until = {route: until for route, until in self._until.items() if until > now}
            routes = (_route(event), _EVERY_ROUTE) if _is_the_bots(event) else (_route(event),)
            if until := max(self._until.get(route, 0) for route in routes):
                raise discord.RateLimited(until - now)

    async def _note(self, _session: object, _context: object, event: aiohttp.TraceRequestEndParams) -> None:
        response = event.response
        if response.status == 429 and response.content_type == "application/json":
            limit = await response.json()
            seconds, is_global = float(limit.get("retry_after", 0)), limit.get("global", False)
            if is_global or seconds > _SHORT_SECONDS:
                log.warning("Discord asks for a wait of %.0f s%s", seconds, " everywhere" * bool(is_global))
                self._until[_EVERY_ROUTE if is_global else _route(event)] = time.monotonic() + seconds
                raise discord.RateLimited(seconds)
        elif response.status == 401 and _is_the_bots(event):
            if self.is_token_refused:
                self._until[_EVERY_ROUTE] = time.monotonic() + _BAD_TOKEN_SECONDS
            else:
                log.error(
                    "Discord refuses the bot's token, which may have been reset. Put the new one in "
                    "DISCORD_TOKEN and restart. Until then games wait, and nothing that is owed is dropped"
                )
            self.is_token_refused = True
        elif response.ok and _is_the_bots(event):
            self.is_token_refused = False


def _is_the_bots(event: _Request) -> bool:
    """Says whether a request uses the bot's token, and not an interaction's."""
    return "Authorization" in event.headers


def _route(event: _Request) -> str:
    """A channel's messages share a route, whichever of them is addressed."""
    return f"{event.method} {re.sub(r'(?<=/messages/).*', '', event.url.path)}"
