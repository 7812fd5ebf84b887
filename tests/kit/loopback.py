"""A small Discord on loopback, gateway and REST, for driving the real bot as a separate process."""

import asyncio
import json
import os
import sys
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from aiohttp import WSMsgType, web

from tests.kit import payloads, wire
from tests.kit.payloads import BOT, PERMISSIONS

ROOT = Path(__file__).parents[2]
TOKEN = "loopback.token.not-a-real-one"


def _reply(body, status=200, **headers):
    # discord.py parses only this exact content type.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json", **headers}
    )


@dataclass
class Interaction:
    channel_id: int
    sent_at: float
    answered: asyncio.Future = field(default_factory=lambda: asyncio.get_running_loop().create_future())
    took: float = 0.0
    replies: list = field(default_factory=list)

    @property
    def text(self):
        return "\n".join(wire.text_of(reply.get("components")) for reply in self.replies)

    @property
    def is_public(self):
        return bool(self.replies) and not self.replies[0].get("flags", 0) & wire.EPHEMERAL


class Loopback:
    def __init__(self, guild_ids=(1 << 22,), keep_history=True):
        self.guild_ids, self._keep_history = guild_ids, keep_history
        self.sockets = {}  # socket -> (shard id, shard count)
        self.public = defaultdict(list)  # by channel: the body of every public post and edit
        self.requests = []
        self.faults = []  # [text in "METHOD path", a status or "reset", times]
        self.emojis, self.logins = [], 0
        self.server_permissions = PERMISSIONS
        self._ids, self._interactions, self._nonces = count(10**18), {}, {}
        self._processes = []

    async def __aenter__(self):
        app = web.Application(client_max_size=2**24)
        app.add_routes([web.get("/gateway/", self._gateway), web.route("*", "/api/{path:.*}", self._rest)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        for process in self._processes:
            if process.returncode is None:
                process.kill()
                await process.wait()
        await self._runner.cleanup()

    async def launch(self, folder, url, *arguments, module="bot", **settings):
        """Start a bot process. Its output goes to `process.log`."""
        environment = os.environ | {
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_URL": url,
            "CARD_EMOJIS": "0",
        }
        environment |= {name.upper(): str(value) for name, value in settings.items()}
        log = Path(folder) / f"bot-{len(self._processes)}.log"
        with log.open("w") as output:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.kit.launcher", str(self.port), module, *arguments),
                cwd=folder,
                env=environment,
                stdout=output,
                stderr=output,
            )
        process.log = log
        self._processes.append(process)
        return process

    async def start(self, folder, url, **settings):
        """Start a bot, and wait until it is on the gateway."""
        logins = self.logins
        process = await self.launch(folder, url, **settings)
        await until(lambda: self.logins > logins or process.returncode is not None)
        assert process.returncode is None, process.log.read_text()
        return process

    async def send_command(self, channel_id, user_id, name, guild_id=None, **options):
        """Every process on the server's shard gets it, as in a deploy that overlaps."""
        guild_id, number = guild_id or self.guild_ids[0], next(self._ids)
        payload = payloads.command(number, guild_id, channel_id, user_id, name, options)
        self._interactions[payload["token"]] = interaction = Interaction(channel_id, time.perf_counter())
        for socket, (shard, shards) in list(self.sockets.items()):
            if (guild_id >> 22) % shards == shard:
                with suppress(ConnectionError):
                    await self._dispatch(socket, "INTERACTION_CREATE", payload)
        return interaction

    async def command(self, *arguments, **options):
        interaction = await self.send_command(*arguments, **options)
        await asyncio.wait_for(interaction.answered, 30)
        return interaction

    def texts(self, channel_id):
        return [wire.text_of(body["components"]) for body in self.public[channel_id]]

    async def _dispatch(self, socket, event, data):
        await socket.send_str(json.dumps({"op": 0, "t": event, "s": next(self._ids) % 10**9, "d": data}))

    async def _gateway(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            message = json.loads(frame.data) if frame.type == WSMsgType.TEXT else {"op": None}
            if message["op"] == 1:
                await socket.send_json({"op": 11})
            elif message["op"] == 2:
                await self._identify(socket, message["d"].get("shard", [0, 1]))
            elif message["op"] == 6:
                self.sockets[socket] = tuple(json.loads(message["d"]["session_id"]))
                await self._dispatch(socket, "RESUMED", {})
        self.sockets.pop(socket, None)
        return socket

    async def _identify(self, socket, shard):
        own = [str(guild_id) for guild_id in self.guild_ids if (guild_id >> 22) % shard[1] == shard[0]]
        ready = {
            "v": 10,
            "user": BOT,
            "session_id": json.dumps(shard),
            "shard": shard,
            "application": {"id": "1", "flags": 0},
        }
        ready |= {"guilds": [{"id": each, "unavailable": True} for each in own]}
        await self._dispatch(
            socket, "READY", ready | {"resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway/"}
        )
        for each in own:
            await self._dispatch(
                socket, "GUILD_CREATE", {"id": each, "name": "Pond", "unavailable": False, "member_count": 1}
            )
        self.sockets[socket] = tuple(shard)
        self.logins += 1

    async def _rest(self, request):
        path = request.match_info["path"]
        route, parts = f"{request.method} /{path}", path.split("/")
        body = (
            await request.json()
            if request.content_type == "application/json" and request.can_read_body
            else {}
        )
        if self._keep_history:
            self.requests.append(route)
        for fault in self.faults:
            if fault[0] in route and fault[2]:
                fault[2] -= 1
                if fault[1] == "reset":
                    request.transport.abort()
                    return web.Response()
                return _reply(
                    {"message": "fault", "code": 0, "retry_after": 0.2, "global": False},
                    fault[1],
                    Via="1.1 loopback",
                )
        if parts[0] == "interactions":
            return self._callback(parts[1], parts[2], body)
        if parts[0] == "webhooks":
            interaction = self._interactions[parts[2]]
            interaction.replies.append(body | {"flags": wire.EPHEMERAL})
            return _reply(self._message(interaction.channel_id, body, public=False))
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _reply({"message": "401: Unauthorized", "code": 0}, 401)
        if parts[0] == "channels":
            return self._channel_route(request.method, int(parts[1]), parts[3:], body)
        return self._application_route(route, body)

    def _application_route(self, route, body):
        if route.endswith("/emojis") and route.startswith("POST"):
            self.emojis.append({"id": str(next(self._ids)), "name": body["name"]})
            return _reply(self.emojis[-1])
        application = {
            "id": "1",
            "name": "Fish",
            "description": "",
            "icon": None,
            "verify_key": "",
            "owner": BOT,
        }
        servers = [
            {"id": str(each), "name": "Pond", "permissions": self.server_permissions}
            for each in self.guild_ids
        ]
        answers = {
            "GET /users/@me": BOT,
            "GET /users/@me/guilds": servers,
            "GET /oauth2/applications/@me": application
            | {"bot_public": True, "bot_require_code_grant": False},
            "GET /applications/1/emojis": {"items": self.emojis},
            "PUT /applications/1/commands": [],
        }
        return _reply(answers[route])

    def _channel_route(self, method, channel_id, message_id, body):
        if method == "DELETE":
            return web.Response(status=204)
        if (nonce := body.get("nonce")) in self._nonces:
            return _reply(self._nonces[nonce])
        message = self._message(channel_id, body, *message_id)
        if nonce:
            self._nonces[nonce] = message
        return _reply(message)

    def _callback(self, number, token, body):
        interaction = self._interactions[token]
        if interaction.took:
            return _reply({"message": "Interaction has already been acknowledged.", "code": 40060}, 400)
        interaction.took = time.perf_counter() - interaction.sent_at
        data = body.get("data") or {}
        interaction.replies.append(data)
        message = self._message(interaction.channel_id, data, public=interaction.is_public)
        if not interaction.answered.done():
            interaction.answered.set_result(None)
        if not self._keep_history and body["type"] == 4:
            del self._interactions[token]
        about = {"id": number, "type": 2, "response_message_id": message["id"]}
        return _reply({"interaction": about, "resource": {"type": body["type"], "message": message}})

    def _message(self, channel_id, body, message_id=None, public=True):
        if public and self._keep_history:
            self.public[channel_id].append(body)
        return payloads.message(message_id or str(next(self._ids)), channel_id, body)


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (await found if asyncio.iscoroutine(found := condition()) else found):
            await asyncio.sleep(0.02)
