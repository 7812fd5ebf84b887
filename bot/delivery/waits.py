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
_Request = aiohttp.ClientRequest | aiohttp.TraceRequestStartParams | aiohttp.TraceRequestEndParams


class Waits:
    def __init__(self) -> None:
        self.is_token_refused = False
        self._until: dict[str, float] = {}  # by route

    def follow(self, trace: aiohttp.TraceConfig) -> None:
        """Guards discord.py's own session, which takes a trace and no middleware."""

        async def before(_session: object, _context: object, event: aiohttp.TraceRequestStartParams) -> None:
            self._keep(event)

        async def after(_session: object, _context: object, event: aiohttp.TraceRequestEndParams) -> None:
            await self._note(event, event.response)

        trace.on_request_start.append(before)
        trace.on_request_end.append(after)

    async def guard(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """Guards a session that has this as its middleware."""
        self._keep(request)
        await self._note(request, response := await send(request))
        return response

    def _keep(self, request: _Request) -> None:
        if self._until:
            now = time.monotonic()
            self._until = {route: until for route, until in self._until.items() if until > now}
            routes = (_route(request), _EVERY_ROUTE) if _is_the_bots(request) else (_route(request),)
            if until := max(self._until.get(route, 0) for route in routes):
                raise discord.RateLimited(until - now)

    async def _note(self, request: _Request, response: aiohttp.ClientResponse) -> None:
        if response.status == 429 and response.content_type == "application/json":
            limit = await response.json()
            seconds, is_global = float(limit.get("retry_after", 0)), limit.get("global", False)
            if is_global or seconds > _SHORT_SECONDS:
                log.warning(
                    "Discord asks for a wait of %.0f s%s", seconds, " everywhere" if is_global else ""
                )
                self._until[_EVERY_ROUTE if is_global else _route(request)] = time.monotonic() + seconds
                raise discord.RateLimited(seconds)
        elif response.status == 401 and _is_the_bots(request):
            if self.is_token_refused:
                self._until[_EVERY_ROUTE] = time.monotonic() + _BAD_TOKEN_SECONDS
            else:
                log.error(
                    "Discord refuses the bot's token, which may have been reset. Put the new one in "
                    "DISCORD_TOKEN and restart. Until then games wait, and nothing that is owed is dropped"
                )
            self.is_token_refused = True
        elif self.is_token_refused and response.ok and _is_the_bots(request):
            self.is_token_refused = False


def _is_the_bots(request: _Request) -> bool:
    """Says whether a request uses the bot's token, and not an interaction's."""
    return "Authorization" in request.headers


def _route(request: _Request) -> str:
    """A channel's messages share a route, whichever of them is addressed."""
    return f"{request.method} {re.sub(r'(?<=/messages/).*', '', request.url.path)}"
