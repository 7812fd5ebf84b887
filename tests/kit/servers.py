"""The loopback Discord's servers: their commands, the bot's role, and channels that refuse it."""

from collections import defaultdict

from tests.kit.payloads import BOT
from tests.kit.rest import Rejected

GLOBAL = None


class Servers:
    def __init__(self, guild_ids):
        self.ids = list(guild_ids)
        self.commands = defaultdict(list)  # by server, or GLOBAL
        self.channels = {}  # by id: how it differs from a plain text channel
        self.refusals = {}  # by channel: given a call, returns Discord's error code or None

    def shown_in(self, guild_id):
        """The names that a member sees, with any repeats."""
        everywhere = [each for each in self.commands[GLOBAL] if 0 in (each.get("contexts") or [0])]
        return sorted(each["name"] for each in everywhere + self.commands[guild_id])

    def shown_in_direct_messages(self):
        return sorted(each["name"] for each in self.commands[GLOBAL] if 1 in (each.get("contexts") or [1]))

    def page(self, query):
        after, limit = int(query.get("after", 0)), int(query.get("limit", 200))
        return sorted(each for each in self.ids if each > after)[:limit]

    def admit(self, channel_id, call):
        if (judge := self.refusals.get(channel_id)) and (code := judge(call)):
            raise Rejected(code)

    def route(self, call, permissions):
        match call.parts:
            case ["applications", "1", "commands"]:
                return self._commands(GLOBAL, call)
            case ["applications", "1", "guilds", guild_id, "commands"]:
                if int(guild_id) not in self.ids:
                    raise Rejected(50001)
                return self._commands(int(guild_id), call)
            case ["guilds", guild_id]:
                everyone = {"id": guild_id, "name": "@everyone", "permissions": permissions}
                return {"id": guild_id, "name": "Pond", "owner_id": "2", "roles": [everyone]}
            case ["guilds", _, "members", "1"]:
                return {"user": BOT, "roles": [], "flags": 0, "joined_at": None}
        raise NotImplementedError(call.route)

    def _commands(self, owner, call):
        if call.method == "PUT":
            if any(each.get("type") == 4 and each not in call.body for each in self.commands[owner]):
                raise Rejected(50240)
            self.commands[owner] = [
                {"description": ""} | each | {"id": str(number), "application_id": "1"}
                for number, each in enumerate(call.body or (), 2)
            ]
        return self.commands[owner]
