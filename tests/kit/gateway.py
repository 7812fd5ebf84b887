"""The loopback Discord's gateway: logins, heartbeats, resumes, and events for a server's shard."""

import json
from contextlib import suppress
from itertools import count

from aiohttp import WSMsgType, web
from pydantic_core import to_json

from tests.kit.payloads import BOT

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, guild_ids, up, heartbeat_seconds):
        """Nothing passes while the event `up` is clear."""
        self.sockets = {}  # socket -> (shard id, shard count)
        self.logins = 0
        self.threads = {}  # by id: those that the bot has opened, which each login is told of
        self.hang_ups = 0  # how many of the next connections are closed before their greeting
        self._guild_ids, self._up, self._heartbeat_seconds = guild_ids, up, heartbeat_seconds
        self._sequence = count(1)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, autoclose=False)
        await socket.prepare(request)
        try:
            with suppress(ConnectionError):
                if self.hang_ups:
                    self.hang_ups -= 1
                else:
                    await self._converse(socket, f"ws://{request.host}/gateway/")
        finally:
            self.sockets.pop(socket, None)
        await self._up.wait()
        await socket.close()
        return socket

    async def send(self, guild_id, event, data):
        """Every process on the server's shard gets it, as in a deploy that overlaps."""
        for socket, (shard, shards) in list(self.sockets.items()):
            if self._up.is_set() and (guild_id >> 22) % shards == shard:
                with suppress(ConnectionError):
                    await self._dispatch(socket, event, data)

    async def _converse(self, socket, url):
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": self._heartbeat_seconds * 1000}})
        async for frame in socket:
            await self._up.wait()
            message = json.loads(frame.data) if frame.type == WSMsgType.TEXT else {"op": None}
            if message["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif message["op"] == IDENTIFY:
                await self._identify(socket, message["d"].get("shard", [0, 1]), url)
            elif message["op"] == RESUME:
                self.sockets[socket] = tuple(json.loads(message["d"]["session_id"]))
                await self._dispatch(socket, "RESUMED", {})

    async def _identify(self, socket, shard, url):
        own = [str(guild_id) for guild_id in self._guild_ids if (guild_id >> 22) % shard[1] == shard[0]]
        ready = {
            "v": 10,
            "user": BOT,
            "session_id": json.dumps(shard),
            "shard": shard,
            "application": {"id": "1", "flags": 0},
            "guilds": [{"id": each, "unavailable": True} for each in own],
            "resume_gateway_url": url,
        }
        await self._dispatch(socket, "READY", ready)
        for each in own:
            threads = [thread for thread in self.threads.values() if thread["guild_id"] == each]
            guild = {"id": each, "name": "Pond", "unavailable": False, "member_count": 1, "threads": threads}
            await self._dispatch(socket, "GUILD_CREATE", guild)
        self.sockets[socket] = tuple(shard)
        self.logins += 1

    async def _dispatch(self, socket, event, data):
        frame = to_json({"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data})
        await socket.send_str(frame.decode())
