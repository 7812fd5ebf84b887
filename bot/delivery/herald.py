"""The league's champions, digests and roles, on Discord."""

import logging
from collections.abc import Awaitable, Callable

import discord

from bot.delivery.failures import DISCORD_FAULTS, classify, describe
from bot.delivery.sender import Sender
from bot.language.catalogue import Language
from bot.league.heralding import Digest, RoleTrouble
from bot.league.reports import Leaderboard
from bot.ui.league import crowning_screen, digest_screen
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

_ROLE_TROUBLES: dict[int, RoleTrouble] = {10007: "left", 10013: "left", 10011: "gone"}


class ChannelHerald:
    """Each nonce lets Discord drop a repeat: after a crash, or from a second process."""

    def __init__(self, sender: Sender, words_for: Callable[[int], Awaitable[Language]]) -> None:
        """`words_for` is given a server's id."""
        self._sender, self._words_for = sender, words_for

    async def crown(self, leaderboard: Leaderboard, channel_ids: list[int]) -> bool | None:
        board = leaderboard.board
        return await self._post(
            crowning_screen(await self._words_for(board.guild_id), leaderboard),
            channel_ids,
            f"{board.guild_id:x}-{board.season}",
        )

    async def digest(self, digest: Digest, channel_ids: list[int]) -> bool | None:
        nonce = f"{digest.leaderboard.board.guild_id:x}d{int(digest.due_at):x}"
        return await self._post(
            digest_screen(await self._words_for(digest.leaderboard.board.guild_id), digest),
            channel_ids,
            nonce,
        )

    async def set_role(self, guild_id: int, user_id: int, role_id: int, held: bool) -> RoleTrouble | bool:
        guild = self._sender.guild(guild_id)
        if guild is None or guild.unavailable:
            return False
        # The role may have been given powers since it was chosen.
        if (trouble := role_trouble(guild, role_id)) and (held or trouble != "unsafe"):
            return trouble
        try:
            await self._sender.set_role(guild_id, user_id, role_id, held)
        except DISCORD_FAULTS as error:
            log.warning("Could not move the champion's role in server %s: %s", guild_id, describe(error))
            return (
                False
                if classify(error) == "passing"
                else _ROLE_TROUBLES.get(getattr(error, "code", 0), "forbidden")
            )
        return True

    async def _post(self, screen: Screen, channel_ids: list[int], nonce: str) -> bool | None:
        for channel_id in channel_ids:
            try:
                await self._sender.announce(channel_id, screen, nonce)
            except DISCORD_FAULTS as error:
                log.warning("Could not post the league's news in channel %s: %s", channel_id, describe(error))
                if classify(error) == "passing":
                    return False
            else:
                return True
        return None


def role_trouble(guild: discord.Guild, role_id: int) -> RoleTrouble | None:
    """What can be told without asking Discord. A channel can grant a role permissions too."""
    role = guild.get_role(role_id)
    if role is None:
        return "gone"
    if role.permissions.value or any(
        channel.overwrites_for(role).pair()[0].value for channel in guild.channels
    ):
        return "unsafe"
    return None if guild.me.guild_permissions.manage_roles and role.is_assignable() else "forbidden"
