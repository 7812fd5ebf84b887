"""Logs in and stays on the gateway, through the faults at which discord.py dies or dawdles."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from typing import TypeVar

import discord
from discord.gateway import ReconnectWebSocket
from discord.shard import Shard
from discord.utils import MISSING

from bot.config.errors import StartupError
from bot.delivery.failures import DISCORD_FAULTS, ban_seconds, passes
from bot.ops.handshakes import Handshakes, Retries
from bot.ops.reaching import explain, lacks_certificates, pause_after
from data.database import Shards

log = logging.getLogger(__name__)

LOGIN_SECONDS = 15
Answer = TypeVar("Answer")


async def log_in(client: discord.Client, token: str) -> None:
    async def attempt() -> None:
        try:
            async with asyncio.timeout(LOGIN_SECONDS):
                await client.login(token)
        except DISCORD_FAULTS:
            # Each login opens a new session, and closing the old one closes its connector too.
            await client.http.close()
            client.http.connector = MISSING
            raise

    await patiently(attempt)


async def patiently(request: Callable[[], Awaitable[Answer]]) -> Answer:
    """Waits out whatever may pass. To exit would have a supervisor try again at once, and prolong a ban."""
    retries = Retries()
    while True:
        try:
            return await request()
        except DISCORD_FAULTS as error:
            if lacks_certificates(error) or not (ban_seconds(error) or passes(error)):
                raise StartupError(explain(error)) from None
            retries.failed(error)
        await retries.wait()


async def stay_connected(client: discord.Client, shards: Shards) -> None:
    """Stays on the gateway until the client is closed, or Discord turns it away for good."""
    handshakes = Handshakes(client, shards)
    with ExitStack() as stack:
        # discord.py has no settings for these.
        for owner, name, value in (
            (client.http, "ws_connect", handshakes.open),
            (client, "before_identify_hook", handshakes.before_identify),
            (discord.client, "ExponentialBackoff", _ShortBackoff),
            (discord.shard, "ExponentialBackoff", _ShortBackoff),
            (discord.shard, "Shard", _ResumingShard),
        ):
            stack.enter_context(_replaced(owner, name, value))
        if isinstance(client, discord.AutoShardedClient):
            client.shard_connect_timeout = None  # its retry recurses, and so cannot go on for ever
        backoff = _ShortBackoff()
        while True:
            try:
                return await client.connect()
            except AttributeError as error:
                # After a failed first connection, discord.py tries to resume a session that it never had.
                if client.ws is not None or error.name != "sequence":
                    raise
            log.warning("The first connection to Discord's gateway failed, and will be tried again")
            await asyncio.sleep(backoff.delay())


class _ShortBackoff:
    """discord.py's own grows to 17 minutes. `Handshakes` is what keeps to the limit on new sessions."""

    def __init__(self) -> None:
        self._failures = count(1)

    def delay(self) -> float:
        return pause_after(next(self._failures))


class _ResumingShard(Shard):
    async def reconnect(self) -> None:
        """discord.py's own spends a new session and 5 seconds on each shard, and dies if it is hung up on."""
        await self.reidentify(ReconnectWebSocket(self.id, resume=self.ws.session_id is not None))


@contextmanager
def _replaced(owner: object, name: str, value: object) -> Iterator[None]:
    original = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, original)
