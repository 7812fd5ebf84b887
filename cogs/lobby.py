"""Opening tables, and the taps of the lobby and the result."""

from dataclasses import replace

import discord

from bot.delivery.failures import DISCORD_FAULTS
from bot.engine.games import LAST_BOOK, RULE_VALUES, Choices, Game, Value
from bot.engine.refusal import Refusal
from bot.league.recording import Venue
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


@on_tap("unvote")
async def withdraw_vote(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.withdraw_vote(visit.actor(table_id)))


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


@on_tap("harder")
async def try_next_level(visit: Visit, table_id: str) -> None:
    await visit.require_access()
    await visit.deliver(await visit.tables.rematch(visit.actor(), table_id, {}, harder=True))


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
