"""Handles tables in threads, for when the channel's own is taken or full."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

import discord

from bot.delivery.failures import FOR_THREADS, Refused, may_open_threads
from bot.engine.games import OPTIONS, Choices, Game, Value
from bot.engine.refusal import Refusal
from bot.league.recording import Venue
from bot.tables.changes import Change
from bot.tables.model import Player
from bot.tables.scene import News
from bot.tables.steps.step import Step
from bot.timing import TryLater
from bot.ui.layout import note
from bot.ui.lobby.gathering import elsewhere_screen, thread_name, thread_notice
from bot.ui.refusals import refusal_text
from bot.ui.screen import Screen
from bot.ui.unnamed import unnamed_scene
from cogs.options import read_game
from cogs.taps import on_tap
from cogs.visit import Visit

# The usual wording of these speaks of this channel.
_THERE = dict.fromkeys(("already_dealt", "old_game", "no_game"), "too_late_there")
_THERE["already_seated"] = "seated_there"


def thread_parent(visit: Visit) -> discord.TextChannel | None:
    channel = visit.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) and not parent.is_news() else None


async def offer_another_table(
    visit: Visit, refusal: Refusal, verb: str, game: Game, choices: Choices
) -> None:
    """Offers another table in place of a bare refusal, wherever threads can be had."""
    if thread_parent(visit) is None:
        raise refusal
    lobbies = await visit.lobbies.beside(visit.venue, visit.user_id)
    why = refusal_text(visit.words, refusal)
    await visit.tell(elsewhere_screen(visit.phrasebook, why, lobbies, verb, game.id, _pack(choices)))


async def open_in_thread(
    visit: Visit, game: Game, choices: Choices, then: Change | None = None, others: tuple[str, ...] = ()
) -> News:
    """`others` are the names of those whom it is opened for, beside the caller."""
    await visit.lobbies.require_welcome(visit.actor())
    _require_own_threads(visit)
    return await start_in(visit, await new_thread(visit, game, (visit.name, *others)), game, choices, then)


async def new_thread(visit: Visit, game: Game, names: Iterable[str]) -> Venue:
    visit.require_permissions(*FOR_THREADS)
    if (parent := thread_parent(visit)) is None:
        raise Refusal("may_not_thread")
    words, players = (await visit.server_phrasebook())[game], [*map(Player, names)]
    try:
        thread_id = await visit.services.sender.open_thread(
            parent.id,
            lambda named: thread_name(words, players) if named else words.title,
            parent.default_auto_archive_duration,
        )
    except (Refused, TryLater):
        raise Refusal("no_thread") from None
    return Venue(visit.guild_id, thread_id, parent.id)


async def start_in(
    visit: Visit, thread: Venue, game: Game, choices: Choices, then: Change | None = None
) -> News:
    def furnish(step: Step) -> None:
        step.table = replace(step.table, own_thread=True)
        if then:
            then(step)

    return await visit.lobbies.start(replace(visit.actor(), venue=thread), game, choices, then=furnish)


def _require_own_threads(visit: Visit) -> None:
    """The bot opens no thread for somebody who could not open one, except from the panel."""
    visit.require_permissions(*FOR_THREADS)
    if not may_open_threads(visit.interaction.permissions):
        raise Refusal("may_not_thread")


@on_tap("move_to_thread")
async def move_to_thread(visit: Visit, table_id: str) -> None:
    actor, services = visit.actor(table_id), visit.services
    scene = await visit.lobbies.require_movable(actor)
    _require_own_threads(visit)
    thread = await new_thread(visit, scene.game, [each.name for each in scene.table.players])
    closed, opened = await visit.lobbies.move(actor, thread)
    for person in opened.public.table.people:
        services.delivery.quietly(services.sender.add_to_thread(thread.channel_id, person))
    await visit.deliver(closed)


async def lead_there(visit: Visit, news: News, key: str) -> None:
    """Shows the news at its own table, and tells the caller where that is."""
    services, venue = visit.services, news.public.table.venue
    services.delivery.show(news)
    if venue.parent_id:
        services.delivery.quietly(services.sender.add_to_thread(venue.channel_id, visit.user_id))
    await visit.show(note(visit.words.say(key, thread=f"<#{venue.channel_id}>")))


@on_tap("thread")
async def start_in_thread(visit: Visit, game_id: str, packed: str) -> None:
    await _publish(visit, await open_in_thread(visit, read_game(visit, game_id), _unpack(packed)))


@on_tap("second")
async def take_second_table(visit: Visit, game_id: str, packed: str) -> None:
    """Seats one person at a time, so that those who were turned away together end up together."""
    services, game, choices = visit.services, read_game(visit, game_id), _unpack(packed)
    async with services.seating.setdefault(visit.venue.parent_id or visit.channel_id, asyncio.Lock()):
        lobbies = await visit.lobbies.beside(visit.venue, visit.user_id)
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
        news = await visit.lobbies.join(replace(visit.actor(table_id), venue=there))
    except Refusal as refusal:
        reason = _THERE.get(refusal.reason)
        raise Refusal(reason, channel=there.channel_id) if reason else refusal from None
    await lead_there(visit, news, "lobby.thread_joined")


async def _publish(visit: Visit, news: News) -> None:
    scene, services = news.public, visit.services
    words = services.phrasebook.in_public(scene)

    def notice(named: bool) -> Screen:
        return thread_notice(words, (scene if named else unnamed_scene(scene, words)).table)

    parent_id = scene.table.venue.parent_id or 0
    services.delivery.quietly(services.sender.announce(parent_id, notice, f"{scene.table.id}n"))
    await lead_there(visit, news, "lobby.thread_opened")


def _pack(choices: Choices) -> str:
    """Packs choices short enough for a button's id, as each option's number or its value's position."""
    numbers = {name: OPTIONS[name].index(each) if OPTIONS[name] else each for name, each in choices.items()}
    return ",".join(str(numbers.get(name, "")) for name in OPTIONS)


def _unpack(packed: str) -> dict[str, Value]:
    numbers = {name: int(part) for name, part in zip(OPTIONS, packed.split(","), strict=False) if part}
    return {name: OPTIONS[name][number] if OPTIONS[name] else number for name, number in numbers.items()}
