"""Decides when the gateway may be tried: soon after a fault, late after a ban, and within its limit."""

import asyncio
import logging
import time

import aiohttp
import discord

from bot.delivery.failures import DISCORD_FAULTS, ban_seconds
from bot.ops.reaching import explain, pause_after
from bot.timing import MINUTE, Clock
from data.database import Shards

log = logging.getLogger(__name__)

HANDSHAKE_SECONDS = 10
# Discord resets the token at 1,000 identifies in a day. These allow 914, and each shard's first.
IDENTIFY_EVERY, SPARE_IDENTIFIES = 100, 50


class Retries:
    """The next try's time is kept here, as discord.py cancels any wait for a connection after a minute."""

    def __init__(self) -> None:
        self._failures, self._next_at = 0, 0.0
        self._said, self._quiet_until = "", 0.0

    def failed(self, error: BaseException) -> None:
        self._failures += 1
        now, cause = time.monotonic(), explain(error)
        pause = ban_seconds(error) or pause_after(self._failures)
        self._next_at = now + pause
        if cause != self._said or now >= self._quiet_until:
            log.warning("%s The bot keeps trying, next in %.0f s", cause, pause)
            self._said, self._quiet_until = cause, now + MINUTE

    def succeeded(self) -> None:
        self._failures, self._said = 0, ""

    async def wait(self) -> None:
        await asyncio.sleep(max(0.0, self._next_at - time.monotonic()))


class Identifies:
    """Spaces out new sessions. Processes that share a token share the limit by their part of the shards."""

    def __init__(self, shards: Shards, clock: Clock = time.monotonic) -> None:
        share = len(shards.ids) / shards.count
        self._clock, self._every = clock, IDENTIFY_EVERY / share
        self._room = (len(shards.ids) - 1 + SPARE_IDENTIFIES * share) * self._every
        self._empty_at = clock()

    def spend(self) -> None:
        self._empty_at = max(self._empty_at, self._clock()) + self._every

    @property
    def seconds_to_wait(self) -> float:
        return max(0.0, self._empty_at - self._room - self._clock())


class Handshakes:
    """Stands in for a client's `ws_connect` and `before_identify_hook`."""

    def __init__(self, client: discord.Client, shards: Shards) -> None:
        self._connect, self._before_identify = client.http.ws_connect, client.before_identify_hook
        self._retries, self._identifies = Retries(), Identifies(shards)

    async def open(self, url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        # Here and not just before identifying, where it would keep an idle connection open.
        if wait := self._identifies.seconds_to_wait:
            log.warning("Discord keeps ending the session. Waiting %.0f s, to keep to its daily limit", wait)
            await asyncio.sleep(wait)
        while True:
            await self._retries.wait()
            try:
                async with asyncio.timeout(HANDSHAKE_SECONDS):
                    socket = await self._connect(url, compress=compress)
            except DISCORD_FAULTS as error:
                self._retries.failed(error)
            else:
                self._retries.succeeded()
                return socket

    async def before_identify(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._before_identify(shard_id, initial=initial)
        self._identifies.spend()
