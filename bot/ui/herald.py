"""Naming a season's champion."""

import logging

import discord

from bot.league.reports import Leaderboard
from bot.ui.exchange import NO_PINGS
from bot.ui.screens.league import crowning_screen
from bot.ui.trouble import DISCORD_FAULTS, classify, describe

log = logging.getLogger(__name__)


class ChannelHerald:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def crown(self, leaderboard: Leaderboard, channel_ids: list[int]) -> bool:
        board = leaderboard.board
        for channel_id in channel_ids:
            try:
                # The nonce lets Discord drop a repeat: after a crash, or from a second process.
                await self._client.get_partial_messageable(channel_id).send(
                    view=crowning_screen(leaderboard),
                    allowed_mentions=NO_PINGS,
                    nonce=f"{board.guild_id:x}-{board.season}",
                )
            except DISCORD_FAULTS as error:
                log.warning("Could not name a champion in channel %s: %s", channel_id, describe(error))
                if classify(error) == "passing":
                    return False
            else:
                self._client.dispatch("unprompted_post")
                break
        return True
