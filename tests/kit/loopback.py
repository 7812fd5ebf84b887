"""A small Discord on loopback, gateway and REST, for driving the real bot as a separate process."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

import discord
import yarl
from aiohttp import web

from tests.kit import payloads, wire
from tests.kit.channels import Channels
from tests.kit.gateway import Gateway
from tests.kit.interactions import Interactions
from tests.kit.limits import Limits
from tests.kit.messages import Messages
from tests.kit.payloads import BOT, PERMISSIONS
from tests.kit.processes import Processes
from tests.kit.rest import Rejected, read_call, reply
from tests.kit.servers import Servers

TOKEN = "loopback.token.not-a-real-one"
OTHER_TOKEN = "loopback.token.of-application-two"
REAL_LATENCY = (0.1, 0.3)
UNTHROTTLED = {"requests_per_second": 10_000}  # bot settings, for play that is faster than Discord allows


class Loopback:
    def __init__(
        self,
        guild_ids=(1 << 22,),
        keep_history=True,
        *,
        latency=None,
        limits=False,
        token_seconds=15 * 60,
        heartbeat_seconds=41.25,
        seed=1,
    ):
        """`latency` is the least and the most seconds that a request takes."""
        self.latency, self._keep_history = latency, keep_history
        self.requests = []  # each as "METHOD /path"
        self.counts = Counter()  # requests, by kind: "callback 7", "token PATCH", "channel POST", "other GET"
        self.limited = Counter()  # 429s, by scope: "global", "channel", "token", "followup"
        self.rejected = Counter()  # by Discord's error code
        self.uploaded = Counter()  # bytes: "all", "files" alone, and files by each family of request
        self.faults = []  # [text in "METHOD path", a fault as `_fault` takes it, times]
        self.storm = None  # given a call, returns a fault or None
        self.censor = None  # given a call, returns AutoMod's error code or 0
        self.is_token_reset = False
        self.emojis, self.server_permissions = [], PERMISSIONS
        self.logins_left, self.logins_reset_after = 1000, 86400
        self.servers = Servers(guild_ids)
        self.messages = Messages(keep_history)
        self.interactions = Interactions(self.messages, token_seconds, keep_history)
        self._up, self._refusing = asyncio.Event(), False
        self._up.set()
        self.gateway = Gateway(self.servers.ids, self._up, heartbeat_seconds)
        self._channels = Channels(guild_ids, self.servers, self.messages, self.gateway)
        self._limits = Limits(self.limited) if limits else None
        self._rng, self._processes = Random(seed), Processes()

    async def __aenter__(self):
        self._server = web.Server(self._handle, access_log=None)
        self._runner = web.ServerRunner(self._server, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._processes.kill()
        await self._runner.cleanup()

    @property
    def sockets(self):
        return self.gateway.sockets

    @property
    def logins(self):
        return self.gateway.logins

    def receive_this_process(self, monkeypatch):
        """For a client in the test's own process."""
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{self.port}/api")
        gateway = yarl.URL(f"ws://127.0.0.1:{self.port}/gateway/")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)

    async def launch(self, folder, url, *arguments, module="bot", python=None, **settings):
        """Start a bot process. Its output goes to `process.log`."""
        return await self._processes.launch(
            folder,
            self.port,
            module,
            arguments,
            {"discord_token": TOKEN, "database_url": url, "card_emojis": 0} | settings,
            python,
        )

    async def run(self, folder, url, *arguments, **settings):
        """Run a command to its end, and return its exit code and its output."""
        process = await self.launch(folder, url, *arguments, **settings)
        return await asyncio.wait_for(process.wait(), 90), process.log.read_text()

    async def start(self, folder, url, **settings):
        """Start a bot, and wait until it is on the gateway."""
        logins = self.logins
        process = await self.launch(folder, url, **settings)
        await until(lambda: self.logins > logins or process.returncode is not None)
        assert process.returncode is None, process.log.read_text()
        return process

    async def send_command(self, channel_id, user_id, name, guild_id=None, amend=None, **options):
        """`amend` may change the payload before it goes."""
        interaction = self.interactions.begin(channel_id, user_id)
        return await self._send(interaction, guild_id, payloads.command_data(name, options), amend)

    async def send_tap(self, message, user_id, prefix, *values, guild_id=None, amend=None):
        """Tap the control with this id, or else the first whose id starts so. A menu takes `values`."""
        assert message.viewer in (None, user_id), "that message is private to somebody else"
        found = [each for each in wire.controls(message.components) if each["custom_id"].startswith(prefix)]
        assert found, f"no {prefix} among {message.controls()}"
        control = next((each for each in found if each["custom_id"] == prefix), found[0])
        interaction = self.interactions.begin(message.channel_id, user_id, message)
        return await self._send(interaction, guild_id, payloads.tap_data(control, values), amend)

    async def submit(self, opener):
        """Sends, with nothing filled in, the form that a tap was answered with."""
        interaction = self.interactions.begin(opener.channel_id, opener.user_id, opener.tapped)
        data = {"custom_id": opener.form["custom_id"], "components": []}
        return await _answered(
            await self._send(interaction, None, data, lambda payload: payload.update(type=5))
        )

    async def command(self, *arguments, **options):
        return await _answered(await self.send_command(*arguments, **options))

    async def tap(self, *arguments, **options):
        return await _answered(await self.send_tap(*arguments, **options))

    def texts(self, channel_id):
        """What each public post and edit drew, in order. Plain messages, such as pings, are left out."""
        drawn = (wire.text_of(body.get("components")) for body in self.messages.history[channel_id])
        return [text for text in drawn if text]

    def count(self, family):
        """Requests so far of one family: "callback", "token", "channel" or "other"."""
        return sum(number for kind, number in self.counts.items() if kind.startswith(family))

    async def join(self, guild_id):
        """Somebody invites the bot."""
        self.servers.ids.append(guild_id)
        await self.gateway.send(
            guild_id, "GUILD_CREATE", {"id": str(guild_id), "name": "Lake", "member_count": 1}
        )

    def outage(self, how):
        """Until `recover`, "refuse" cuts every connection and "silent" lets them hang.

        Either way, commands and taps are lost.
        """
        assert how in ("refuse", "silent")
        self._up.clear()
        self._refusing = how == "refuse"
        # The port stays bound, so that nothing else can take it meanwhile.
        for connection in self._server.connections if self._refusing else ():
            if connection.transport:
                connection.transport.abort()

    def recover(self):
        """A request that hung now takes effect, unless its sender has given up."""
        self._refusing = False
        self._up.set()

    async def _send(self, interaction, guild_id, data, amend=None):
        channel_id, guild_of = interaction.channel_id, self._channels.guild_of
        guild_id = guild_of[channel_id] = guild_id or guild_of[channel_id]
        payload = payloads.interaction(interaction, guild_id, self.messages.last_ids.get(channel_id), data)
        payload["channel"] |= self.gateway.threads.get(channel_id, {})
        if amend:
            amend(payload)
        interaction.payload = payload if self._keep_history else None
        await self.gateway.send(guild_id, "INTERACTION_CREATE", payload)
        return interaction

    async def _handle(self, request):
        if not self._up.is_set():
            if not self._refusing:
                await self._up.wait()
            if self._refusing or request.transport is None:
                return _cut(request)
        if request.path == "/gateway/":
            fault = self._fault(request, "GET /gateway/")
            return await self.gateway.serve(request) if fault is None else fault
        try:
            call = await read_call(request)
        except ConnectionError:  # the bot was killed as it wrote
            return _cut(request)
        if delay := self.latency and self._rng.uniform(*self.latency) / 2:
            await asyncio.sleep(delay)
        response = self._answer(request, call)
        if response == "hang":
            await until(lambda: request.transport is None, 120)
            return web.Response()
        if delay:
            await asyncio.sleep(delay)
            await self._up.wait()
        return response

    def _answer(self, request, call):
        self._record(call)
        if (fault := self._fault(request, call.route, call)) is not None:
            return fault
        response, headers = None, {}
        if self._limits:
            channel_id = self.interactions.channel_of(call.parts[2]) if call.family == "token" else None
            response, headers = self._limits.check(call, channel_id)
        if response is None:
            try:
                response = reply(self._route(request, call))
            except Rejected as rejection:
                self.rejected[rejection.code] += 1
                response = rejection.response()
        response.headers.update(headers)
        return response

    def _fault(self, request, route, call=None):
        """A status; a function for the response; "hang"; "reset"; or "lost", a reset after the effect."""
        how = self.storm(call) if self.storm and call else None
        if fault := next((each for each in self.faults if each[0] in route and each[2]), None):
            how, fault[2] = fault[1], fault[2] - 1
        if how == "lost":
            with suppress(Rejected):
                self._route(request, call)
        if how in ("reset", "lost"):
            return _cut(request)
        if how in (None, "hang"):
            return how
        return (
            how()
            if callable(how)
            else reply({"message": "fault", "code": 0, "retry_after": 0.2, "global": False}, how)
        )

    def _record(self, call):
        self.counts[call.kind] += 1
        self.uploaded["all"] += call.size
        for _, size in call.files.values():
            self.uploaded.update({"files": size, f"in a {call.family}": size})
        if self._keep_history:
            self.requests.append(call.route)

    def _route(self, request, call):
        if self.censor and call.family != "other" and not call.is_private and (code := self.censor(call)):
            raise Rejected(code)
        if call.family == "callback":
            response = self.interactions.callback(call)
            return response if call.wants_response else None
        if call.family == "token":
            return self.interactions.webhook(call)
        if request.headers.get("Authorization") == f"Bot {OTHER_TOKEN}":
            return self._other_applications_route(request, call)
        if request.headers.get("Authorization") != f"Bot {TOKEN}" or self.is_token_reset:
            raise Rejected(0)
        if call.family == "channel":
            return self._channels.route(call)
        return self._application_route(request, call)

    def _other_applications_route(self, request, call):
        """It is in no server, and has never run."""
        if call.route.endswith("/@me"):
            return self._application_route(request, call) | {"id": "2"}
        return self._application_route(request, call) if call.route == "GET /gateway/bot" else []

    def _application_route(self, request, call):
        match call.route:
            case "GET /gateway/bot":
                left = {
                    "remaining": self.logins_left - self.logins,
                    "reset_after": self.logins_reset_after * 1000,
                }
                limit = {"total": 1000, "max_concurrency": 1} | left
                return {"url": f"ws://{request.host}/gateway/", "shards": 1, "session_start_limit": limit}
            case "GET /users/@me":
                return BOT
            case "GET /users/@me/guilds":
                server = {"name": "Pond", "permissions": self.server_permissions}
                return [server | {"id": str(each)} for each in self.servers.page(request.query)]
            case "GET /oauth2/applications/@me":
                return payloads.APPLICATION
            case "GET /applications/1/emojis":
                return {"items": self.emojis}
            case "POST /applications/1/emojis":
                self.emojis.append({"id": str(self.messages.new_id()), "name": call.body["name"]})
                return self.emojis[-1]
        return self.servers.route(call, self.server_permissions)


def _cut(request):
    if request.transport:
        request.transport.abort()
    return web.Response()


async def _answered(interaction):
    await asyncio.wait_for(interaction.answered, 30)
    return interaction


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (await found if asyncio.iscoroutine(found := condition()) else found):
            await asyncio.sleep(0.02)
