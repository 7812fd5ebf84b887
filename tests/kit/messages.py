"""Every message that the loopback Discord holds, public or private, as it now stands."""

import re
import time
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field

from tests.kit import wire
from tests.kit.rest import Rejected

LOADING, V2 = 1 << 7, 1 << 15
_DISCORD_EPOCH_MS = 1420070400000
_MENTION = re.compile(r"<@!?(\d+)>")


@dataclass(slots=True, eq=False)
class Message:
    id: int
    channel_id: int
    viewer: int | None = None  # the only person who sees it, if it is private
    content: str = ""
    components: list = field(default_factory=list)
    attachments: list = field(default_factory=list)
    flags: int = 0
    pinged: tuple = ()  # when it was posted: an edit notifies nobody
    edits: int = 0
    deleted: bool = False

    @property
    def is_v2(self):
        return bool(self.flags & V2)

    @property
    def text(self):
        return self.content or wire.text_of(self.components)

    def controls(self, *prefixes):
        """The ids of its enabled buttons and menus: all, or those that start with one of `prefixes`."""
        ids = [control["custom_id"] for control in wire.controls(self.components)]
        return [each for each in ids if each.startswith(prefixes)] if prefixes else ids


class Messages:
    def __init__(self, keep_history):
        self.history = defaultdict(list)  # by channel: the body of every public post and edit
        self.last_ids = {}  # by channel; as on Discord, deleting that message does not change it
        self.watchers = defaultdict(list)  # by channel: each is called with a message that has changed
        self._keep_history, self._last_id = keep_history, 0
        self._channels, self._nonces = defaultdict(dict), {}

    def new_id(self):
        """A snowflake, as discord.py reads an interaction's age from its id."""
        self._last_id = max(self._last_id + 1, (int(time.time() * 1000) - _DISCORD_EPOCH_MS) << 22)
        return self._last_id

    def public(self, channel_id):
        return self.private(channel_id, None)

    def private(self, channel_id, user_id):
        return [message for message in self._channels[channel_id].values() if message.viewer == user_id]

    def table(self, channel_id, results=True):
        """The newest public message with a table's or a result's buttons. A ping is not one."""
        marks = ("gf:hand", "gf:rematch:") if results else ("gf:hand",)
        for message in reversed(self._channels[channel_id].values()):
            if message.viewer is None and message.is_v2 and message.controls(*marks):
                return message
        return None

    def find(self, channel_id, message_id):
        if message := self._channels[channel_id].get(message_id):
            return message
        raise Rejected(10008)

    def bury(self, channel_id):
        """As if somebody had said something in the channel."""
        self.last_ids[channel_id] = self.new_id()

    def post(self, channel_id, body, files=None, viewer=None):
        if (nonce := body.get("nonce")) in self._nonces:
            return self.find(channel_id, self._nonces[nonce].id)
        message = Message(self.new_id(), channel_id, viewer, flags=wire.EPHEMERAL if viewer else 0)
        self._write(message, body, files or {})
        message.flags |= body.get("flags") or 0
        message.pinged = _pinged(message, body.get("allowed_mentions"))
        self._channels[channel_id][message.id] = message
        if nonce:
            self._nonces[nonce] = message
        if viewer is None:
            self.last_ids[channel_id] = message.id
        return self._changed(message, body)

    def edit(self, message, body, files=None):
        if message.deleted:
            raise Rejected(10008)
        self._write(message, body, files or {})
        message.edits += 1
        return self._changed(message, body)

    def delete(self, message):
        if message.deleted:
            raise Rejected(10008)
        message.deleted = True
        del self._channels[message.channel_id][message.id]
        self._changed(message, None)

    def _write(self, message, body, files):
        flags = message.flags & ~LOADING | (body.get("flags") or 0) & V2
        content = body.get("content", message.content) or ""
        components = body.get("components", message.components) or []
        if content if flags & V2 else any(part["type"] != wire.ROW for part in components):
            raise Rejected(50035)
        attachments = [*message.attachments]
        if "attachments" in body:
            listed = {str(each["id"]) for each in body["attachments"] or ()}
            attachments = [each for each in attachments if each["id"] in listed]
            files = {number: file for number, file in files.items() if str(number) in listed}
        for name, size in files.values():
            added, url = (
                {"id": str(self.new_id()), "filename": name, "size": size},
                f"https://cdn.invalid/{name}?ex=1",
            )
            attachments.append(added | {"url": url, "proxy_url": url})
        if attachments or wire.media_in(components):
            components, by_url = (
                deepcopy(components),
                {f"attachment://{each['filename']}": each for each in attachments},
            )
            for media in wire.media_in(components):
                if found := by_url.get(media["url"]):
                    media |= {"url": found["url"], "attachment_id": found["id"]}
                elif media["url"].startswith("attachment:"):
                    raise Rejected(50035)
        message.flags, message.content, message.components, message.attachments = (
            flags,
            content,
            components,
            attachments,
        )

    def _changed(self, message, body):
        if self._keep_history and body is not None and message.viewer is None:
            self.history[message.channel_id].append(body)
        for watcher in self.watchers.get(message.channel_id, ()):
            watcher(message)
        return message


def _pinged(message, allowed):
    anybody = allowed is None or "users" in allowed.get("parse", ())
    listed = () if anybody else [int(each) for each in allowed.get("users", ())]
    if not anybody and not listed:
        return ()
    mentioned = dict.fromkeys(map(int, _MENTION.findall(message.text)))
    return tuple(person for person in mentioned if anybody or person in listed)
