"""Naming a season's champion."""

import logging

from bot.delivery.failures import DISCORD_FAULTS, classify, describe
from bot.delivery.sender import Sender
from bot.language.catalogue import Language
from bot.league.reports import Leaderboard
from bot.ui.league import crowning_screen

log = logging.getLogger(__name__)


class ChannelHerald:
    def __init__(self, sender: Sender, words: Language) -> None:
        self._sender, self._words = sender, words

    async def crown(self, leaderboard: Leaderboard, channel_ids: list[int]) -> bool:
        board = leaderboard.board
        for channel_id in channel_ids:
            try:
                # The nonce lets Discord drop a repeat: after a crash, or from a second process.
                screen = crowning_screen(self._words, leaderboard)
                await self._sender.announce(channel_id, screen, f"{board.guild_id:x}-{board.season}")
            except DISCORD_FAULTS as error:
                log.warning("Could not name a champion in channel %s: %s", channel_id, describe(error))
                if classify(error) == "passing":
                    return False
            else:
                break
        return True
