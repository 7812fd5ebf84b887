"""Makes single requests to Discord, with no queue, no time limit and no judging of what fails."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Final

import aiohttp
import discord
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context

from bot.delivery.failures import UNKNOWN_MESSAGE
from bot.delivery.messages import Message, Token
from bot.delivery.uploads import PRIVATE, SILENT, Body, send_screen
from bot.delivery.waits import Waits
from bot.ui.screen import Screen

_NEW_NONCES = 3
_PUBLIC_THREAD: Final = 11
_NO_BODY = MultipartParameters(None, None, None)


class Endpoints:
    """A message goes by its token if it has one, and otherwise by its channel."""

    def __init__(self, client: discord.Client, waits: Waits) -> None:
        self._client, self._waits = client, waits

    async def close(self) -> None:
        await self._session.close()

    async def post(
        self, channel_id: int, screen: Screen, nonce: str, people: Sequence[int] = (), *, silent: bool = False
    ) -> Message:
        """Notifies `people`. Discord drops a repeat of the same nonce, which makes a retry safe."""
        post = partial(
            send_screen,
            screen,
            lambda body: self._client.http.send_message(channel_id, params=body),
            flags=SILENT if silent else 0,
            allowed_mentions={"parse": [], "users": [*map(str, people)]},
            enforce_nonce=True,
        )
        for _ in range(_NEW_NONCES):
            try:
                return await post(nonce=nonce)
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:
                    raise
            # That nonce's message has been deleted. The next follows from it, so a retry stays safe.
            nonce = hashlib.sha256(nonce.encode()).hexdigest()[:24]
        return await post(nonce=nonce)

    async def edit(self, channel_id: int, message: Message, screen: Screen) -> Message:
        def send(body: MultipartParameters) -> Any:
            if message.token:
                return self._by_token("PATCH", message.token, _address(message), body)
            return self._client.http.edit_message(channel_id, message.id, params=body)

        sent = await send_screen(screen, send, message.uploads)
        return Message(message.id, message.token, sent.uploads, sent.refused_uploads)

    async def delete(self, channel_id: int, message: Message) -> Message:
        if message.token:
            await self._by_token("DELETE", message.token, _address(message))
        else:
            await self._client.http.delete_message(channel_id, message.id)
        return message

    async def respond(self, interaction: discord.Interaction, body: Body, *, creates: bool) -> int | None:
        """Sends an interaction's first response. Returns the id of the message, if it `creates` one."""
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
        query = {"with_response": "1"} if creates else None
        answer = await async_context.get().request(route, self._session, payload=body, params=query)
        return int(answer["interaction"]["response_message_id"]) if creates else None

    async def follow_up(self, token: Token, screen: Screen) -> Message:
        """Sends a new private message, for an interaction that has had its first response."""
        sent = await send_screen(screen, partial(self._by_token, "POST", token, ""), flags=PRIVATE)
        return replace(sent, token=replace(token, is_original=False))

    async def original(self, token: Token) -> tuple[int, int]:
        """Returns the id and the flags of the message that an interaction was first answered with."""
        found = await self._by_token("GET", token, "/messages/@original")
        return int(found["id"]), found.get("flags", 0)

    async def start_thread(self, channel_id: int, name: str, quiet_minutes: Any) -> Message:
        """The thread leaves the channel's list after it has been quiet for that long."""
        start = self._client.http.start_thread_without_message
        thread = await start(
            channel_id, name=name[:100], auto_archive_duration=quiet_minutes, type=_PUBLIC_THREAD
        )
        return Message(int(thread["id"]))

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        """Tokens carry nearly all requests, and the tracing on the client's session adds a fifth to each."""
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),  # each caller sets its own
            middlewares=[self._waits.guard],
        )

    async def _by_token(
        self, method: str, token: Token, address: str, body: MultipartParameters = _NO_BODY
    ) -> Any:
        """Uses discord.py's adapter, as only a whole `Interaction` can address `@original`."""
        path = f"/webhooks/{{webhook_id}}/{{webhook_token}}{address}"
        return await async_context.get().request(
            Route(method, path, webhook_id=self._client.application_id, webhook_token=token.secret),
            self._session,
            payload=body.payload,
            multipart=body.multipart,
            files=body.files,
            params={"wait": "1", "with_components": "1"} if method == "POST" else None,
        )


def _address(message: Message) -> str:
    return f"/messages/{'@original' if message.token and message.token.is_original else message.id}"
