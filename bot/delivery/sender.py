"""Makes every request to a channel, and every use of a kept token."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

import discord
from discord.http import Route, handle_message_parameters
from discord.utils import MISSING
from discord.webhook.async_ import async_context

from bot.delivery.budget import Budget, Urgency
from bot.delivery.failures import (
    DISCORD_FAULTS,
    UNKNOWN_MESSAGE,
    Refused,
    blockage,
    code_of,
    describe,
    remedy,
    seconds_to_wait,
)
from bot.delivery.messages import Message, Token
from bot.delivery.uploads import Files, uploads_in, with_uploads
from bot.metrics import Metrics
from bot.timing import LONGEST_RETRY, Clock, TryLater
from bot.ui.screen import Alert, Screen

if TYPE_CHECKING:
    from discord.types.threads import ThreadArchiveDuration

log = logging.getLogger(__name__)

NO_PINGS = discord.AllowedMentions.none()
REQUEST_SECONDS = 15  # after which it is tried again; discord.py by itself would wait for minutes
STUCK_SECONDS = 20
_PROBE_SECONDS, _PROBE_LASTS = 3, 2
_NEW_NONCES = 3
_INVALID_BODY = 50035  # which is the bot's own fault
Outcome = TypeVar("Outcome")


class Sender:
    """Each of its requests is made through `send`, which queues it, limits its time and judges a failure."""

    def __init__(self, client: discord.Client, budget: Budget, clock: Clock, metrics: Metrics) -> None:
        self._client, self._budget, self._clock, self._metrics = client, budget, clock, metrics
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
        except DISCORD_FAULTS as error:
            raise self._judge(error, where, by_channel) from None
        finally:
            self._under_way -= by_channel
        if by_channel:
            self._moved_at, self._retrying_until = self._clock(), 0.0
        self._client.dispatch("unprompted_post")  # the demo's page shows it only when told
        return outcome

    async def post(
        self,
        channel_id: int,
        content: Screen | Alert,
        nonce: str,
        people: Sequence[int] = (),
        *,
        silent: bool = False,
    ) -> Message:
        """Notifies `people`. Discord drops a repeat of the same nonce, which makes a retry safe."""
        users = [discord.Object(person) for person in people]
        mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)

        async def send(
            view: Screen | Alert, files: Files, nonce: str = nonce, tries: int = _NEW_NONCES
        ) -> Any:
            try:
                with handle_message_parameters(
                    view.text if isinstance(view, Alert) else MISSING,
                    view=view,
                    files=files or MISSING,
                    nonce=nonce,
                    allowed_mentions=mentions,
                    flags=discord.MessageFlags(suppress_notifications=True) if silent else MISSING,
                ) as body:
                    sent = await self._client.http.send_message(channel_id, params=body)
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE or not tries:
                    raise
                # That nonce's message has been deleted. The next follows from it, so a retry stays safe.
                again = [discord.File(each.fp, each.filename) for each in files if not each.fp.seek(0)]
                return await send(view, again, hashlib.sha256(nonce.encode()).hexdigest()[:24], tries - 1)
            return Message(int(sent["id"]), None, uploads_in(sent, view) if isinstance(view, Screen) else ())

        sent: Message = await (
            send(content, []) if isinstance(content, Alert) else with_uploads(content, send)
        )
        return sent

    async def edit(self, channel_id: int, message: Message, screen: Screen) -> Message:
        async def send(view: Screen, files: Files) -> Message:
            if message.token:
                sent = await self._by_token("PATCH", message.token, _address(message), view, files)
            else:
                with handle_message_parameters(
                    view=view, attachments=files, allowed_mentions=NO_PINGS
                ) as body:
                    sent = await self._client.http.edit_message(channel_id, message.id, params=body)
            return Message(message.id, message.token, uploads_in(sent, view))

        return await with_uploads(screen, send, message.uploads)

    async def delete(self, channel_id: int, message: Message) -> Message:
        if message.token:
            await self._by_token("DELETE", message.token, _address(message))
        else:
            await self._client.http.delete_message(channel_id, message.id)
        return message

    async def follow_up(self, token: Token, screen: Screen) -> Message:
        """Sends a new private message, for an interaction that has had its first response."""

        async def send(view: Screen, files: Files) -> Message:
            sent = await self._by_token("POST", token, "", view, files)
            return Message(int(sent["id"]), replace(token, is_original=False), uploads_in(sent, view))

        return await with_uploads(screen, send)

    async def original(self, token: Token) -> tuple[int, discord.MessageFlags]:
        """Returns the id and the flags of the message that an interaction was first answered with."""
        found = await self._by_token("GET", token, "/messages/@original")
        return int(found["id"]), discord.MessageFlags._from_value(found.get("flags", 0))

    async def announce(self, channel_id: int, draw: Callable[[bool], Screen], nonce: str) -> Message:
        """Posts a message that nothing will redraw. `draw` is told whether it may show people's names."""
        return await self.send(
            Urgency.NOTICE,
            channel_id,
            lambda: or_unnamed(lambda named: self.post(channel_id, draw(named), nonce)),
        )

    async def open_thread(
        self, channel_id: int, name: Callable[[bool], str], quiet_minutes: "ThreadArchiveDuration"
    ) -> int:
        """The thread leaves the channel's list after it has been quiet for that long."""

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

    async def start_thread(
        self, channel_id: int, name: str, quiet_minutes: "ThreadArchiveDuration"
    ) -> Message:
        start = self._client.http.start_thread_without_message
        thread = await start(
            channel_id,
            name=name[:100],
            auto_archive_duration=quiet_minutes,
            type=discord.ChannelType.public_thread.value,
        )
        return Message(int(thread["id"]))

    async def rename_thread(self, thread_id: int, name: str) -> None:
        """Discord allows few renames, so one that would change nothing is not spent."""
        if getattr(self._client.get_channel(thread_id), "name", None) != name[:100]:
            http = self._client.http
            await self.send(Urgency.TIDYING, thread_id, lambda: http.edit_channel(thread_id, name=name[:100]))

    async def add_to_thread(self, thread_id: int, user_id: int) -> None:
        """Makes the user a member of the thread, so that it shows in their channel list."""
        await self.send(
            Urgency.TABLE, thread_id, lambda: self._client.http.add_user_to_thread(thread_id, user_id)
        )

    async def is_in_thread(self, thread_id: int, user_id: int) -> bool:
        """Answers no if Discord does not say."""
        return not await self._probe(lambda: self._client.http.get_thread_member(thread_id, user_id))

    async def can_see(self, channel_id: int) -> bool:
        """Answers yes if Discord does not say."""
        return not isinstance(
            await self._probe(lambda: self._client.http.get_channel(channel_id)), discord.Forbidden
        )

    async def reach_discord(self) -> bool:
        """Says whether Discord answers just now. Those who ask together share one request."""
        async with self._probing:
            if self._clock() >= self._probed_at + _PROBE_LASTS:
                error = await self._probe(lambda: self._client.http.request(Route("GET", "/users/@me")))
                self._was_reached = error is None or remedy(error) != "retry"
                self._probed_at = self._clock()
            return self._was_reached

    async def _probe(self, request: Callable[[], Awaitable[object]]) -> BaseException | None:
        try:
            async with self._budget.place(Urgency.NOTICE), asyncio.timeout(_PROBE_SECONDS):
                await request()
        except DISCORD_FAULTS as error:
            return error
        return None

    def _is_waiting(self) -> bool:
        return self._under_way > 0 or self._clock() < self._retrying_until

    def _judge(self, error: BaseException, where: int, by_channel: bool) -> Exception:
        found, wait = remedy(error), seconds_to_wait(error)
        if found != "post_afresh" and not isinstance(error, discord.RateLimited):
            self._metrics.announce_errors.inc()
            level = logging.ERROR if code_of(error) == _INVALID_BODY else logging.WARNING
            log.log(level, "A request for channel or server %s failed: %s", where, describe(error))
        if found != "retry":
            return Refused(error)
        if by_channel:
            self._retrying_until = max(self._retrying_until, self._clock() + max(wait, LONGEST_RETRY) + 1)
        return TryLater(wait)

    async def _by_token(
        self, method: str, token: Token, address: str, view: Screen = MISSING, files: Files = MISSING
    ) -> Any:
        """Uses discord.py's adapter, as only a whole `Interaction` can address `@original`."""
        assert self._client.application_id
        hook = discord.Webhook.partial(self._client.application_id, token.secret, client=self._client)
        path, is_new = f"/webhooks/{{webhook_id}}/{{webhook_token}}{address}", method == "POST"
        flags = discord.MessageFlags(ephemeral=True) if is_new else MISSING
        with handle_message_parameters(
            view=view, attachments=files, allowed_mentions=NO_PINGS, flags=flags
        ) as body:
            return await async_context.get().request(
                Route(method, path, webhook_id=hook.id, webhook_token=hook.token),
                hook.session,
                proxy=hook.proxy,
                proxy_auth=hook.proxy_auth,
                payload=body.payload if view else None,
                multipart=body.multipart,
                files=body.files,
                params={"wait": "1", "with_components": "1"} if is_new else None,
            )


async def or_unnamed(send: Callable[[bool], Awaitable[Message]]) -> Message:
    """Sends with people's names and, if AutoMod blocks that, once more without."""
    try:
        return await send(True)
    except discord.HTTPException as error:
        if blockage(error) != "automod":
            raise
    return replace(await send(False), refused_names=True)


def _address(message: Message) -> str:
    return f"/messages/{'@original' if message.token and message.token.is_original else message.id}"
