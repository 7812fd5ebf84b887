"""Opening tables, and the taps of the lobby, the set-up panel and the result."""

from dataclasses import replace
from typing import cast

import discord

from bot.delivery.failures import DISCORD_FAULTS
from bot.engine.games import LAST_BOOK, RULE_VALUES, Choices, Game, Value, overlay
from bot.engine.refusal import Refusal
from bot.league.recording import Venue
from bot.opponents.players import Level
from bot.tables.model import Table
from bot.ui.hand import Focus
from bot.ui.layout import note, verb_button
from bot.ui.lobby import LAST_PLAYED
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
)


async def open_table(visit: Visit, game: Game, chosen: Choices) -> None:
    tables = visit.tables
    await visit.require_access()
    choices = await tables.with_defaults(visit.guild_id, game, chosen)
    try:
        await visit.deliver(await tables.start(visit.actor(), game, choices))
    except Refusal as refusal:
        if refusal.reason != "table_exists" or _thread_parent(visit) is None:
            raise
        offer = verb_button(visit.words, "thread", game.id, _pack(choices), style=discord.ButtonStyle.primary)
        await visit.tell(note(refusal_text(visit.words, refusal), offer))


@on_tap("thread")
async def start_in_thread(visit: Visit, game_id: str, packed: str) -> None:
    services, parent = visit.services, _thread_parent(visit)
    game = read_game(services, game_id)
    visit.require_permissions("create_public_threads", "send_messages_in_threads")
    own = visit.interaction.permissions
    if parent is None or not (own.create_public_threads and own.send_messages_in_threads):
        raise Refusal("may_not_thread")
    name = visit.words.say("lobby.thread_name", title=services.phrasebook[game].title, name=visit.name)
    try:
        thread = await services.delivery.sender.open_thread(parent, name)
    except DISCORD_FAULTS:
        raise Refusal("no_thread") from None
    await services.tables.start(
        replace(visit.actor(), venue=Venue(visit.guild_id, thread.id, parent.id)), game, _unpack(packed)
    )
    await visit.show(note(visit.words.say("lobby.thread_opened", thread=thread.mention)))


@on_tap("join")
async def join(visit: Visit, table_id: str) -> None:
    await visit.require_access()
    await visit.deliver(await visit.tables.join(visit.actor(table_id)))


@on_tap("leave")
async def leave(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.leave(visit.actor(table_id)))


@on_tap("vote")
async def vote_to_end(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.end(visit.actor(table_id)))


@on_tap("computer")
async def add_computer(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.seat_computer(visit.actor(table_id), "normal"))


@on_tap("deal")
async def deal(visit: Visit, table_id: str) -> None:
    await visit.require_access()
    await visit.deliver(await visit.tables.deal(visit.actor(table_id)))


@on_tap("solo")
async def play_computer(visit: Visit, table_id: str) -> None:
    await visit.require_access()
    await visit.deliver(await visit.tables.play_computer(visit.actor(table_id)))


@on_tap("rematch")
async def rematch(visit: Visit, table_id: str, to_last_book: str = "") -> None:
    await visit.require_access()
    await visit.deliver(
        await visit.tables.rematch(visit.actor(), table_id, LAST_BOOK if to_last_book else {})
    )


@on_tap("preset")
async def pick_preset(visit: Visit, table_id: str) -> None:
    catalogue = visit.tables.catalogue

    def decide(table: Table) -> tuple[Game, Choices]:
        if visit.chosen == LAST_PLAYED and (last := table.last_played):
            return catalogue[last.game], last.choices
        game = catalogue[table.setup.game]
        if visit.chosen not in game.presets:
            raise Refusal("old_button")
        clock = {name: value for name, value in table.setup.choices.items() if name == "turn_seconds"}
        return game, {**game.presets[visit.chosen], **clock}

    await visit.deliver(await visit.tables.configure(visit.actor(table_id), decide))


@on_tap("setup")
async def open_setup(visit: Visit, table_id: str) -> None:
    news = await visit.tables.current(visit.venue.channel_id)
    scene = news.public
    if scene.table.id != table_id:
        raise Refusal("old_game")
    if scene.cards:
        raise Refusal("already_dealt")
    if scene.table.host != visit.user_id:
        raise Refusal("host_only", host=scene.table.host)
    await visit.deliver(news, Focus())


@on_tap("game")
async def pick_game(visit: Visit, table_id: str) -> None:
    tables, game = visit.tables, read_game(visit.services, visit.chosen)
    defaults = await tables.with_defaults(visit.guild_id, game, {})

    def decide(table: Table) -> tuple[Game, Choices]:
        kept = {
            name: value for name, value in table.setup.choices.items() if name in ("turn_seconds", "rounds")
        }
        return game, overlay(defaults, kept)

    await visit.deliver(await tables.configure(visit.actor(table_id), decide))


@on_tap("set")
async def pick_option(visit: Visit, table_id: str, name: str) -> None:
    values = {str(value): value for value in RULE_VALUES.get(name, ())}
    await _choose(visit, table_id, {name: values[visit.chosen] if values else int(visit.chosen)})


@on_tap("length")
async def pick_length(visit: Visit, table_id: str) -> None:
    name, _, count = visit.chosen.partition("=")
    await _choose(visit, table_id, {name: int(count)})


@on_tap("add")
async def add_chosen_computer(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.seat_computer(visit.actor(table_id), cast(Level, visit.chosen)))


@on_tap("remove")
async def remove(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.remove(visit.actor(table_id), visit.chosen))


@on_tap("casual")
async def mark_casual(visit: Visit, table_id: str, casual: str) -> None:
    await visit.deliver(await visit.tables.mark_casual(visit.actor(table_id), casual == "1"))


async def _choose(visit: Visit, table_id: str, chosen: Choices) -> None:
    tables = visit.tables

    def decide(table: Table) -> tuple[Game, Choices]:
        return tables.catalogue[table.setup.game], overlay(table.setup.choices, chosen)

    await visit.deliver(await tables.configure(visit.actor(table_id), decide))


def _thread_parent(visit: Visit) -> discord.TextChannel | None:
    channel = visit.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) and not parent.is_news() else None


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
