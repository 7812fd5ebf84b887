"""Tables in threads, for when the channel's own is taken or full."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery.failures import DISCORD_FAULTS
from bot.engine.games import RULE_VALUES, Choices, Game, Value
from bot.engine.refusal import Refusal
from bot.league.recording import Venue
from bot.tables.changes import Change
from bot.tables.model import Player
from bot.tables.scene import News
from bot.tables.step import Step
from bot.ui.gathering import elsewhere_screen, thread_name, thread_notice
from bot.ui.layout import note, verb_button
from bot.ui.refusals import refusal_text
from cogs.options import read_game
from cogs.taps import on_tap
from cogs.visit import Visit

# The order in which options are packed into a button's id. New ones go last.
_PACKED = (
    "to_points",
    "rounds",
    "turn_seconds",
    "deck",
    "stack_reverses",
    "empty_hand",
    "empty_stock",
    "turn_passes",
    "ask_for",
    "scoring",
    "book_size",
    "ties",
    "answers",
    "half_suits",
    "wrong_claim",
)


# The usual wording of these speaks of this channel.
_THERE = {
    "already_seated": "seated_there",
    "already_dealt": "too_late_there",
    "old_game": "too_late_there",
    "no_game": "too_late_there",
}


def thread_parent(visit: Visit) -> discord.TextChannel | None:
    channel = visit.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) and not parent.is_news() else None


async def offer_another_table(
    visit: Visit, refusal: Refusal, verb: str, game: Game, choices: Choices
) -> None:
    """In place of a bare refusal, wherever threads can be had."""
    if thread_parent(visit) is None:
        raise refusal
    services = visit.services
    lobbies = await services.gathering.lobbies_beside(visit.venue, visit.user_id)
    own = verb_button(visit.words, verb, game.id, _pack(choices))
    await visit.tell(elsewhere_screen(visit.phrasebook, refusal_text(visit.words, refusal), lobbies, own))


async def open_in_thread(
    visit: Visit, game: Game, choices: Choices, then: Change | None = None, others: tuple[str, ...] = ()
) -> News:
    """`others` are the names of those whom it is opened for, beside the caller."""
    services, parent, own = visit.services, thread_parent(visit), visit.interaction.permissions
    await visit.tables.require_welcome(visit.actor())
    visit.require_permissions("create_public_threads", "send_messages_in_threads")
    if parent is None or not (own.create_public_threads and own.send_messages_in_threads):
        raise Refusal("may_not_thread")
    try:
        name = thread_name((await visit.server_phrasebook())[game], map(Player, (visit.name, *others)))
        thread_id = await services.delivery.sender.open_thread(
            parent.id, name, parent.default_auto_archive_duration
        )
    except DISCORD_FAULTS:
        raise Refusal("no_thread") from None

    def furnish(step: Step) -> None:
        step.update(own_thread=True)
        if then:
            then(step)

    actor = replace(visit.actor(), venue=Venue(visit.guild_id, thread_id, parent.id))
    return await services.tables.start(actor, game, choices, then=furnish)


async def lead_there(visit: Visit, news: News, key: str) -> None:
    channel_id = news.public.table.venue.channel_id
    await visit.show(note(visit.words.say(key, thread=f"<#{channel_id}>")))
    with suppress(*DISCORD_FAULTS):
        await visit.services.delivery.sender.add_to_thread(channel_id, visit.user_id)


@on_tap("thread")
async def start_in_thread(visit: Visit, game_id: str, packed: str) -> None:
    await _publish(visit, await open_in_thread(visit, read_game(visit.services, game_id), _unpack(packed)))


@on_tap("second")
async def take_second_table(visit: Visit, game_id: str, packed: str) -> None:
    """One at a time, so that those who were turned away together end up together."""
    services, game, choices = visit.services, read_game(visit.services, game_id), _unpack(packed)
    async with services.seating(visit.venue):
        lobbies = await services.gathering.lobbies_beside(visit.venue, visit.user_id)
        same = next((each.table for each in lobbies if each.game.id == game.id), None)
        opened = None if same else await open_in_thread(visit, game, choices)
    if same:
        await join_there(visit, str(same.venue.channel_id), same.id)
    elif opened:
        await _publish(visit, opened)


@on_tap("join_there")
async def join_there(visit: Visit, channel_id: str, table_id: str) -> None:
    venue = visit.venue
    there = Venue(venue.guild_id, int(channel_id), venue.parent_id or venue.channel_id)
    try:
        news = await visit.tables.join(replace(visit.actor(table_id), venue=there))
    except Refusal as refusal:
        reason = _THERE.get(refusal.reason)
        raise Refusal(reason, channel=there.channel_id) if reason else refusal from None
    await lead_there(visit, news, "lobby.thread_joined")


async def _publish(visit: Visit, news: News) -> None:
    table, services = news.public.table, visit.services
    await lead_there(visit, news, "lobby.thread_opened")
    with suppress(*DISCORD_FAULTS):
        notice = thread_notice(services.phrasebook.in_public(news.public), table)
        await services.delivery.sender.announce(table.venue.parent_id or 0, notice, f"{table.id}n")


def _pack(choices: Choices) -> str:
    """Short enough for a button's id: each option's number, or its value's position."""
    return ",".join(
        str(RULE_VALUES[name].index(choices[name]) if name in RULE_VALUES else choices[name])
        if name in choices
        else ""
        for name in _PACKED
    )


def _unpack(packed: str) -> dict[str, Value]:
    numbers = {name: int(part) for name, part in zip(_PACKED, packed.split(","), strict=False) if part}
    return {
        name: RULE_VALUES[name][number] if name in RULE_VALUES else number for name, number in numbers.items()
    }
