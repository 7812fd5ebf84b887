"""Posts the league's champions and digests, and moves the champion's role."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

import discord

from bot.delivery.budget import Urgency
from bot.delivery.failures import Refused
from bot.delivery.sender import Sender
from bot.language.catalogue import Language
from bot.league.announcements import Digest, RoleTrouble
from bot.league.reports import Leaderboard
from bot.timing import MINUTE, TryLater
from bot.ui.league.boards import crowning_screen, digest_screen
from bot.ui.screen import Screen
from bot.ui.unnamed import unnamed_board

Told = TypeVar("Told")
_ROLE_TROUBLES: dict[int, RoleTrouble] = {10007: "left", 10013: "left", 10011: "gone"}


class LeagueDelivery:
    """Each post has a nonce, which lets Discord drop a repeat after a crash or from a second process."""

    def __init__(
        self, client: discord.Client, sender: Sender, words_for: Callable[[int], Awaitable[Language]]
    ) -> None:
        """`words_for` is given a server's id."""
        self._client, self._sender, self._words_for = client, sender, words_for

    async def crown(self, leaderboard: Leaderboard, channel_ids: list[int]) -> bool:
        board, words = leaderboard.board, await self._words_for(leaderboard.board.guild_id)
        unnamed, nonce = unnamed_board(leaderboard, words), f"{board.guild_id:x}-{board.season}"
        return await self._post(partial(crowning_screen, words), leaderboard, unnamed, channel_ids, nonce)

    async def digest(self, digest: Digest, channel_ids: list[int]) -> bool:
        guild_id = digest.leaderboard.board.guild_id
        words = await self._words_for(guild_id)
        unnamed = replace(digest, leaderboard=unnamed_board(digest.leaderboard, words), climber=None)
        nonce = f"{guild_id:x}d{int(digest.due_at):x}"
        return await self._post(partial(digest_screen, words), digest, unnamed, channel_ids, nonce)

    async def set_role(self, guild_id: int, user_id: int, role_id: int, held: bool) -> RoleTrouble | None:
        guild, http = self._client.get_guild(guild_id), self._client.http
        if guild is None or guild.unavailable:
            raise TryLater(MINUTE)
        # The role may have been given powers since it was chosen.
        if (trouble := role_trouble(guild, role_id)) and (held or trouble != "unsafe"):
            return trouble
        move = http.add_role if held else http.remove_role
        try:
            await self._sender.send(Urgency.NOTICE, guild_id, lambda: move(guild_id, user_id, role_id))
        except Refused as refused:
            return _ROLE_TROUBLES.get(refused.code, "forbidden")
        return None

    async def _post(
        self, draw: Callable[[Told], Screen], news: Told, unnamed: Told, channel_ids: list[int], nonce: str
    ) -> bool:
        for channel_id in channel_ids:
            with suppress(Refused):
                await self._sender.announce(channel_id, lambda named: draw(news if named else unnamed), nonce)
                return True
        return False


def role_trouble(guild: discord.Guild, role_id: int) -> RoleTrouble | None:
    """Finds what can be told without asking Discord. A channel can grant a role permissions too."""
    role = guild.get_role(role_id)
    if role is None:
        return "gone"
    granted = (channel.overwrites_for(role).pair()[0] for channel in guild.channels)
    if any(each.value for each in (role.permissions, *granted)):
        return "unsafe"
    return None if guild.me.guild_permissions.manage_roles and role.is_assignable() else "forbidden"


def unseen_channels(guild: discord.Guild) -> int:
    """Counts the channels in which Discord may hide from the bot what a role is allowed."""
    return sum(not channel.permissions_for(guild.me).view_channel for channel in guild.channels)
