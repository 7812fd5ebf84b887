"""What a test can see of a club: its messages, its requests and its database."""

from functools import cached_property
from types import SimpleNamespace

import simcord

from data.rows import table_rows
from tests.kit import wire


class Onlooker:
    """Reads the `env`, `bot`, `channel` and `people` that `Club` sets up."""

    def person(self, user_id):
        if user_id is None:
            return simcord.UserHandle(self.env, self.env.backend.bot_user)
        return next(person for person in self.people if person.id == user_id)

    def read(self, message):
        return Seen(self.env.backend.get_message(message.channel_id, message.id), self.env)

    def messages(self, channel=None, viewer=None):
        """The bot's."""
        return [
            Seen(message, self.env)
            for message in self.env.backend.messages[(channel or self.channel).id].values()
            if message.author_id == self.env.backend.bot_user.id
            and (not viewer or message.visible_to(viewer.id))
        ]

    @property
    def public(self):
        """Pings aside."""
        return [seen for seen in self.messages() if not seen.ephemeral and not seen.content]

    @property
    def pings(self):
        return [seen for seen in self.messages() if seen.content]

    def private(self, who):
        """The private messages on this person's screen."""
        return [seen for seen in self.messages(viewer=who) if seen.ephemeral]

    def hand(self, who):
        return [
            seen
            for seen in self.private(who)
            if any(c["custom_id"] in ("gf:options", "gf:back") for c in seen.controls)
        ][-1]

    @property
    def board(self):
        """The newest public message with a game's controls, or else the newest of all."""
        public = self.public
        marks = ("gf:hand", "gf:join", "gf:rematch", "gf:here")
        boards = [
            seen
            for seen in public
            if any(c["custom_id"].startswith(marks) for c in wire.controls(seen.components))
        ]
        closed = [seen for seen in public if "opens a new table" in seen.text]
        return max(boards + closed, key=lambda seen: seen.id)

    async def stored(self):
        async with self.bot.database.read() as connection:
            row = await table_rows.open_in(connection, self.channel.id)
        return row and (row.revision, row.snapshot, row.log)

    async def saved(self, channel=None):
        """The open table, from the database."""
        async with self.bot.database.read() as connection:
            row = await table_rows.open_in(connection, (channel or self.channel).id)
        return row and self.bot.parts.store.decode(row).saved

    async def sql(self, statement):
        async with self.bot.database.write() as connection:
            result = await connection.exec_driver_sql(statement)
            return [tuple(row) for row in result] if result.returns_rows else None

    def requests(self, since=0):
        return self.env.backend.http_requests[since:]

    def channel_requests(self, since=0):
        """Those that count towards Discord's global limit."""
        return [
            each for each in self.requests(since) if not each.path.startswith(("/interactions", "/webhooks"))
        ]

    def mark(self):
        return len(self.env.backend.http_requests)

    def pinged(self, since):
        bodies = [wire.message_body(request) or {} for request in self.requests(since)]
        return [int(user) for body in bodies for user in body.get("allowed_mentions", {}).get("users", ())]


class Seen(simcord.ResponseMessage):
    """A message as it was when it was read."""

    def __init__(self, stored, env):
        super().__init__(env, stored)
        self._components, self._stored = stored.components, stored

    @property
    def attachments(self):
        """Every file that it has, shown by a component or not."""
        return [SimpleNamespace(**each) for each in self._stored.attachments]

    @cached_property
    def raw(self):
        return wire.raw_text(self._components)

    @cached_property
    def text(self):
        return wire.text_of(self._components)

    @cached_property
    def controls(self):
        return wire.controls(self._components)

    @property
    def alt_texts(self):
        return [item["description"] for part in wire.walk(self._components) for item in part.get("items", ())]

    @property
    def labels(self):
        return [control["label"] for control in self.controls if control["type"] == wire.BUTTON]

    @property
    def components(self):
        return self._components
