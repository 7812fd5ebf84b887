"""Queues each request, limits its time, and judges its failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import TypeVar

import discord
from discord.http import Route

from bot.delivery import failures
from bot.delivery.budget import Budget, Urgency
from bot.delivery.endpoints import Endpoints
from bot.delivery.messages import Message
from bot.delivery.waits import Waits
from bot.metrics import Metrics
from bot.timing import LONGEST_RETRY, Clock, Feed, TryLater
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

REQUEST_SECONDS = 15  # after which it is tried again; discord.py by itself would wait for minutes
STUCK_SECONDS = 20
_PROBE_SECONDS, _PROBE_LASTS = 3, 2
_INVALID_BODY = 50035  # which is the bot's own fault
Outcome = TypeVar("Outcome")


class Sender(Endpoints):
    """A request that is not an interaction's first response is made through `send`."""

    def __init__(
        self, client: discord.Client, waits: Waits, budget: Budget, clock: Clock, metrics: Metrics
    ) -> None:
        super().__init__(client, waits)
        self._budget, self._clock, self._metrics = budget, clock, metrics
        self.sent: Feed[int] = Feed()  # the channel, or the server, of each request that went through
        self._under_way = 0  # by the channel
        self._moved_at = self._retrying_until = 0.0
        self._probing = asyncio.Lock()
        self._probed_at, self._was_reached = 0.0, True

    @property
    def is_stuck(self) -> bool:
        """Says whether something has been waiting to go out by a channel, and nothing has gone."""
        return self._is_waiting() and self._clock() > self._moved_at + STUCK_SECONDS

    async def send(
        self, priority: int | None, where: int, request: Callable[[], Awaitable[Outcome]]
    ) -> Outcome:
        """Raises `TryLater` or `Refused`. A request by token needs no `priority`, as it need not queue."""
        if by_channel := priority is not None:
            self._moved_at = self._moved_at if self._is_waiting() else self._clock()
        self._under_way += by_channel
        try:
            async with nullcontext() if priority is None else self._budget.place(priority):
                async with asyncio.timeout(REQUEST_SECONDS):
                    outcome = await request()
        except failures.DISCORD_FAULTS as error:
            raise self._judge(error, where, by_channel) from None
        finally:
            self._under_way -= by_channel
        if by_channel:
            self._moved_at, self._retrying_until = self._clock(), 0.0
        self.sent.tell(where)
        return outcome

    async def announce(
        self,
        channel_id: int,
        draw: Callable[[bool], Screen],
        nonce: str,
        people: Sequence[int] = (),
        priority: int = Urgency.NOTICE,
        *,
        silent: bool = False,
    ) -> Message:
        """Posts a message that nothing will redraw. `draw` is told whether it may show people's names."""

        async def post(named: bool) -> Message:
            return await self.post(channel_id, draw(named), nonce, people, silent=silent)

        return await self.send(priority, channel_id, partial(or_unnamed, post))

    async def clear_away(self, channel_id: int, message_id: int, priority: int = Urgency.TIDYING) -> None:
        await self.send(priority, channel_id, partial(self.delete, channel_id, Message(message_id)))

    async def open_thread(self, channel_id: int, name: Callable[[bool], str], quiet_minutes: int) -> int:
        async def start(named: bool) -> Message:
            return await self.start_thread(channel_id, name(named), quiet_minutes)

        # Those who ask for a thread fall back on the channel, which a short rate limit does not call for.
        give_up_at = self._clock() + REQUEST_SECONDS
        while True:
            try:
                return (await self.send(Urgency.NOTICE, channel_id, lambda: or_unnamed(start))).id
            except TryLater as error:
                if not error.seconds or self._clock() + error.seconds > give_up_at:
                    raise
                await asyncio.sleep(error.seconds)

    async def rename_thread(self, thread_id: int, name: str) -> None:
        """Discord allows few renames, so one that would change nothing is not spent."""
        if getattr(self._client.get_channel(thread_id), "name", None) != name[:100]:
            http = self._client.http
            await self.send(Urgency.TIDYING, thread_id, lambda: http.edit_channel(thread_id, name=name[:100]))

    async def add_to_thread(self, thread_id: int, user_id: int) -> None:
        """Makes the user a member of the thread, so that it shows in their channel list."""
        add = partial(self._client.http.add_user_to_thread, thread_id, user_id)
        await self.send(Urgency.TABLE, thread_id, add)

    async def is_in_thread(self, thread_id: int, user_id: int) -> bool:
        """Answers no if Discord does not say."""
        return not await self._probe(lambda: self._client.http.get_thread_member(thread_id, user_id))

    async def can_see(self, channel_id: int) -> bool:
        """Answers yes if Discord does not say."""
        error = await self._probe(partial(self._client.http.get_channel, channel_id))
        return not isinstance(error, discord.Forbidden)

    async def reach_discord(self) -> bool:
        """Says whether Discord answers just now. Those who ask together share one request."""
        async with self._probing:
            if self._clock() >= self._probed_at + _PROBE_LASTS:
                error = await self._probe(lambda: self._client.http.request(Route("GET", "/users/@me")))
                self._was_reached = error is None or failures.remedy(error) != "retry"
                self._probed_at = self._clock()
            return self._was_reached

    async def _probe(self, request: Callable[[], Awaitable[object]]) -> BaseException | None:
        try:
            async with self._budget.place(Urgency.NOTICE), asyncio.timeout(_PROBE_SECONDS):
                await request()
        except failures.DISCORD_FAULTS as error:
            return error
        return None

    def _is_waiting(self) -> bool:
        return self._under_way > 0 or self._clock() < self._retrying_until

    def _judge(self, error: BaseException, where: int, by_channel: bool) -> Exception:
        found, wait = failures.remedy(error), failures.seconds_to_wait(error)
        if found != "post_afresh" and not isinstance(error, discord.RateLimited):
            self._metrics.announce_errors.inc()
            level = logging.ERROR if failures.code_of(error) == _INVALID_BODY else logging.WARNING
            log.log(level, "A request for channel or server %s failed: %s", where, failures.describe(error))
        if found != "retry":
            return failures.Refused(error)
        if by_channel:
            self._retrying_until = max(self._retrying_until, self._clock() + max(wait, LONGEST_RETRY) + 1)
        return TryLater(wait)


async def or_unnamed(send: Callable[[bool], Awaitable[Message]]) -> Message:
    """Sends with people's names and, if AutoMod blocks that, once more without."""
    try:
        return await send(True)
    except discord.HTTPException as error:
        if failures.blockage(error) != "automod":
            raise
    return replace(await send(False), refused_names=True)
