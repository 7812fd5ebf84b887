"""What a bot's token can do in a channel or a thread of the loopback Discord."""

import asyncio
from collections import defaultdict

from tests.kit import payloads
from tests.kit.rest import Rejected


class Channels:
    def __init__(self, guild_ids, servers, messages, gateway):
        self._servers, self._messages, self._gateway = servers, messages, gateway
        self.guild_of = defaultdict(lambda: guild_ids[0])

    def route(self, call):
        channel_id = int(call.parts[1])
        self._servers.admit(channel_id, call)
        match call.method, call.parts[2:]:
            case "POST", ["messages"]:
                return payloads.message(self._messages.post(channel_id, call.body, call.files))
            case "POST", ["threads"]:
                return self._open_thread(channel_id, call.body["name"])
            case "PUT", ["thread-members", _]:
                return None
            case "DELETE", []:
                return self._gateway.threads.pop(channel_id)
            case "PATCH", []:
                self._gateway.threads[channel_id] |= call.body
                return self._gateway.threads[channel_id]
            case "GET", ["messages"]:
                return [payloads.message(each) for each in reversed(self._messages.public(channel_id)[-50:])]
            case "GET", []:
                guild_id = self.guild_of[channel_id]
                channel = payloads.channel(channel_id, guild_id, self._messages.last_ids.get(channel_id))
                return channel | self._servers.channels.get(channel_id, {})
            case method, ["messages", message_id]:
                message = self._messages.find(channel_id, int(message_id))
                if message.viewer:  # only a token reaches a private message
                    raise Rejected(10008)
                if method == "DELETE":
                    return self._messages.delete(message)
                if method == "PATCH":
                    self._messages.edit(message, call.body, call.files)
                return payloads.message(message)
        raise NotImplementedError(call.route)

    def _open_thread(self, parent_id, name):
        thread_id, guild_id = self._messages.new_id(), self.guild_of[parent_id]
        self.guild_of[thread_id] = guild_id
        self._gateway.threads[thread_id] = payloads.thread(thread_id, guild_id, parent_id, name)
        self._announcing = asyncio.create_task(
            self._gateway.send(
                guild_id, "THREAD_CREATE", self._gateway.threads[thread_id] | {"newly_created": True}
            )
        )
        return self._gateway.threads[thread_id]
