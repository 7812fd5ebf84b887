"""Takes an erased person's name out of the threads and old messages that the bot can still change."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from bot.delivery.budget import BACKLOG
from bot.delivery.failures import Refused
from bot.delivery.messages import Message
from bot.delivery.sender import Sender
from bot.erasure import Erased
from bot.nights.standings import winners
from bot.timing import TryLater
from bot.ui.lobby import gathering
from bot.ui.night import pings as night_pings
from bot.ui.night.public import night_screen, podium_screen
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.table.showing import public_screen, table_story


async def rewrite_names(sender: Sender, phrasebook: Phrasebook, erased: Erased) -> None:
    """Open tables and nights redraw themselves, so only their threads are seen to here."""
    for thread_id, name in _threads(phrasebook, erased):
        with suppress(Refused, TryLater):
            await sender.rename_thread(thread_id, name)
    for channel_id, message_id, screen in _messages(phrasebook, erased):
        with suppress(Refused, TryLater):
            edit = partial(sender.edit, channel_id, Message(message_id), screen)
            await sender.send(BACKLOG, channel_id, edit)


def _threads(phrasebook: Phrasebook, erased: Erased) -> Iterator[tuple[int, str]]:
    for news in erased.tables:
        if (table := news.public.table).own_thread:
            name = gathering.thread_name(phrasebook.in_public(news.public), table.players)
            yield table.venue.channel_id, name
    for night in erased.nights:
        words = phrasebook.speaking(night.language).language
        for match in (match for each in night.rounds for match in each.matches if min(match.people) < 0):
            if match.channel_id and match.channel_id != night.venue.channel_id:
                yield match.channel_id, night_pings.thread_name(words, night, match)


def _messages(phrasebook: Phrasebook, erased: Erased) -> Iterator[tuple[int, int, Screen]]:
    for night in (each for each in erased.nights if each.posted.last_word):
        words = phrasebook.speaking(night.language).for_key(night.setup.game)
        if night.posted.message_id:
            yield night.venue.channel_id, night.posted.message_id, night_screen(words, night)
        if night.posted.podium_id:
            screen = podium_screen if winners(night) else night_screen
            yield night.venue.channel_id, night.posted.podium_id, screen(words, night)
    for news in erased.tables:
        scene, words = news.public, phrasebook.in_public(news.public)
        if news.message_id and not scene.table.is_open:
            shown = public_screen(scene, phrasebook, table_story(scene, words, None), pictured=True)
            yield scene.table.venue.channel_id, news.message_id, shown
