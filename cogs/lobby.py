"""Opening tables, and the taps of the lobby and the result."""

from bot.engine.games import LAST_BOOK, Choices, Game
from bot.engine.refusal import Refusal
from cogs.taps import on_tap
from cogs.threads import offer_another_table
from cogs.visit import Visit


async def open_table(visit: Visit, game: Game, chosen: Choices) -> None:
    tables = visit.tables
    await visit.require_access()
    choices = await tables.with_defaults(visit.guild_id, game, chosen)
    try:
        await visit.deliver(await tables.start(visit.actor(), game, choices))
    except Refusal as refusal:
        if refusal.reason != "table_exists":
            raise
        await offer_another_table(visit, refusal, "thread", game, choices)


@on_tap("join")
async def join(visit: Visit, table_id: str | None = None) -> None:
    await visit.require_access()
    try:
        await visit.deliver(await visit.tables.join(visit.actor(table_id)))
    except Refusal as refusal:
        if refusal.reason not in (
            "table_full",
            "seats_kept",
            "needs_stock",
            "already_dealt",
            "challenge_stands",
            "challenge_waits",
        ):
            raise
        scene = await visit.tables.peek(visit.venue.channel_id, None)
        await offer_another_table(visit, refusal, "second", scene.game, scene.table.setup.choices)


@on_tap("leave")
async def leave(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.leave(visit.actor(table_id)))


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
