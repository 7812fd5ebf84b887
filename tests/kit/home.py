"""A club with its panel up."""

import discord

from tests.kit import wire

CALL = "wants to play"


class Hall:
    def __init__(self, club):
        self.club, self.home = club, club.channel

    def panels(self, channel=None):
        shown = self.club.messages(channel or self.home)
        return [seen for seen in shown if not seen.ephemeral and "Call me" in seen.labels]

    @property
    def panel(self):
        (panel,) = self.panels()
        return panel

    async def tap(self, who, label):
        return await self.club.tap(who, label, self.panel)

    async def wish(self, who, span="Always"):
        return await self.club.tap(who, span, await self.tap(who, "Call me"))

    async def play(self, who):
        """Opens a lobby from the panel, and follows it into its thread."""
        reply = await self.tap(who, "Play")
        self.club.channel = self.home.threads[-1]
        assert reply.ephemeral and f"<#{self.club.channel.id}>" in reply.text
        return self.club.channel

    def edits(self, since):
        return [each for each in self.club.requests(since) if each.path.endswith(str(self.panel.id))]

    def hidden_channel(self, name, *readers):
        guild, allow = self.club.guild, discord.PermissionOverwrite(view_channel=True)
        overwrites = {guild.default_role: discord.PermissionOverwrite(view_channel=False)}
        return guild.create_text_channel(
            name, overwrites=overwrites | dict.fromkeys((guild.me, *readers), allow)
        )

    async def thread(self, name, *, private):
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        made = await self.club.as_bot(
            self.club.bot.get_channel(self.home.id).create_thread(name=name, type=kind)
        )
        return next(each for each in self.home.threads if each.id == made.id)


def joinable(seen):
    """The channels of the tables that a screen offers."""
    ids = [each["custom_id"] for each in wire.controls(seen.components)]
    return {int(each.split(":")[2]) for each in ids if each.startswith("gf:join_there:")}
