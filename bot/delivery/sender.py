"""Every request to a channel, and every use of a kept token."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import discord
from discord.http import Route, handle_message_parameters
from discord.utils import MISSING
from discord.webhook.async_ import async_context

from bot.delivery.budget import Budget
from bot.delivery.failures import DISCORD_FAULTS, classify
from bot.delivery.shown import Message
from bot.delivery.uploads import Files, uploads_of, with_uploads
from bot.timing import Clock
from bot.ui.screen import Alert, Screen

if TYPE_CHECKING:
    from discord.types.threads import ThreadArchiveDuration

NO_PINGS = discord.AllowedMentions.none()
REQUEST_SECONDS = 15  # after which it is tried again; discord.py by itself would wait for minutes
_PROBE_SECONDS, _PROBE_LASTS = 3, 2


class Sender:
    """`post`, `ping`, and an `edit` or a `delete` with no token need a place in the budget first."""

    def __init__(self, client: discord.Client, budget: Budget, clock: Clock) -> None:
        self._client, self.budget, self.clock = client, budget, clock
        self._probing = asyncio.Lock()
        self._probed_at, self._was_reached = 0.0, True

    async def post(self, channel_id: int, screen: Screen, nonce: str, *, silent: bool = False) -> Message:
        """Discord drops a repeat of the same nonce, which makes a retry safe."""

        async def send(view: Screen, files: Files) -> Message:
            async with asyncio.timeout(REQUEST_SECONDS):
                sent = await self._channel(channel_id).send(
                    view=view, files=files, allowed_mentions=NO_PINGS, nonce=nonce, silent=silent
                )
            return Message(sent.id, None, uploads_of(sent.attachments))

        return await with_uploads(screen, send)

    async def ping(self, channel_id: int, alert: Alert, people: Sequence[int], nonce: str) -> Message:
        users = [discord.Object(person) for person in people]
        mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
        async with asyncio.timeout(REQUEST_SECONDS):
            sent = await self._channel(channel_id).send(
                alert.text, view=alert, allowed_mentions=mentions, nonce=nonce
            )
        return Message(sent.id)

    async def edit(self, channel_id: int, message: Message, screen: Screen) -> Message:
        async def send(view: Screen, files: Files) -> Message:
            async with asyncio.timeout(REQUEST_SECONDS):
                if message.token:
                    sent = await self._by_token("PATCH", message, view, files)
                    uploads = tuple(
                        (each["filename"], int(each["id"])) for each in sent.get("attachments", ())
                    )
                else:
                    partial = self._channel(channel_id).get_partial_message(message.id)
                    edited = await partial.edit(view=view, attachments=files, allowed_mentions=NO_PINGS)
                    uploads = uploads_of(edited.attachments)
            return Message(message.id, message.token, uploads)

        return await with_uploads(screen, send, message.uploads)

    async def delete(self, channel_id: int, message: Message) -> None:
        async with asyncio.timeout(REQUEST_SECONDS):
            if message.token:
                await self._by_token("DELETE", message)
            else:
                await self._channel(channel_id).get_partial_message(message.id).delete()

    async def announce(self, channel_id: int, screen: Screen, nonce: str) -> None:
        """A message by itself, which no table follows."""
        async with self.budget.place(0):
            await self.post(channel_id, screen, nonce)
        self.posted()

    async def open_thread(self, channel_id: int, name: str, quiet_minutes: "ThreadArchiveDuration") -> int:
        """It leaves the channel's list after it has been quiet for that long."""
        async with self.budget.place(0), asyncio.timeout(REQUEST_SECONDS):
            thread = await self._client.http.start_thread_without_message(
                channel_id,
                name=name[:100],
                auto_archive_duration=quiet_minutes,
                type=discord.ChannelType.public_thread.value,
            )
        return int(thread["id"])

    def locale_at(self, channel_id: int) -> str | None:
        guild = getattr(self._client.get_channel(channel_id), "guild", None)
        return str(guild.preferred_locale) if guild else None

    @property
    def user_id(self) -> int | None:
        return self._client.user.id if self._client.user else None

    async def rename_thread(self, thread_id: int, name: str) -> None:
        """Discord allows few renames, so one that would change nothing is not spent."""
        if getattr(self._client.get_channel(thread_id), "name", None) != name[:100]:
            async with self.budget.place(2), asyncio.timeout(REQUEST_SECONDS):
                await self._client.http.edit_channel(thread_id, name=name[:100])

    async def add_to_thread(self, thread_id: int, user_id: int) -> None:
        """Which puts it in their list of channels."""
        async with self.budget.place(1), asyncio.timeout(REQUEST_SECONDS):
            await self._client.http.add_user_to_thread(thread_id, user_id)

    async def is_in_thread(self, thread_id: int, user_id: int) -> bool:
        """In doubt, no."""
        try:
            async with self.budget.place(0), asyncio.timeout(REQUEST_SECONDS):
                await self._client.http.get_thread_member(thread_id, user_id)
        except DISCORD_FAULTS:
            return False
        return True

    async def set_role(self, guild_id: int, user_id: int, role_id: int, held: bool) -> None:
        http = self._client.http
        async with self.budget.place(0), asyncio.timeout(REQUEST_SECONDS):
            await (http.add_role if held else http.remove_role)(guild_id, user_id, role_id)

    def guild(self, guild_id: int) -> discord.Guild | None:
        return self._client.get_guild(guild_id)

    async def can_see(self, channel_id: int) -> bool:
        """In doubt, yes."""
        try:
            async with self.budget.place(0):
                await self._client.fetch_channel(channel_id)
        except DISCORD_FAULTS as error:
            return classify(error) != "forbidden"
        return True

    async def reach_discord(self) -> bool:
        """Whether Discord answers just now. Those who ask together share one request."""
        async with self._probing:
            if self.clock() >= self._probed_at + _PROBE_LASTS:
                try:
                    async with self.budget.place(0), asyncio.timeout(_PROBE_SECONDS):
                        await self._client.http.request(Route("GET", "/users/@me"))
                    self._was_reached = True
                except DISCORD_FAULTS as error:
                    self._was_reached = classify(error) != "passing"
                self._probed_at = self.clock()
            return self._was_reached

    def posted(self) -> None:
        """The demo's page shows what no tap prompted only when it is told."""
        self._client.dispatch("unprompted_post")

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id)

    async def _by_token(
        self, method: str, message: Message, view: Screen = MISSING, files: Files = MISSING
    ) -> Any:
        """Through discord.py's adapter, as only a whole `Interaction` can address `@original`."""
        assert message.token and self._client.application_id
        hook = discord.Webhook.partial(self._client.application_id, message.token.secret, client=self._client)
        address = "@original" if message.token.is_original else message.id
        path = f"/webhooks/{{webhook_id}}/{{webhook_token}}/messages/{address}"
        with handle_message_parameters(view=view, attachments=files, allowed_mentions=NO_PINGS) as body:
            return await async_context.get().request(
                Route(method, path, webhook_id=hook.id, webhook_token=hook.token),
                hook.session,
                proxy=hook.proxy,
                proxy_auth=hook.proxy_auth,
                payload=body.payload if view else None,
                multipart=body.multipart,
                files=body.files,
            )
