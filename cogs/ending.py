"""The commands and taps that end a game early."""

from bot.engine.refusal import Refusal
from bot.tables import ending
from bot.ui.hand import Focus
from bot.ui.table import unopposed_screen
from cogs.hands import attend_seat
from cogs.taps import on_tap
from cogs.visit import Visit


@on_tap("vote")
async def end(visit: Visit, table_id: str | None = None) -> None:
    try:
        await visit.deliver(await visit.tables.end(visit.actor(table_id)))
    except Refusal as refusal:
        if refusal.reason != "unopposed":
            raise
        table = (await visit.tables.current(visit.venue.channel_id)).public.table
        await visit.tell(unopposed_screen(visit.words, table))


@on_tap("unvote")
async def withdraw_vote(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.withdraw_vote(visit.actor(table_id)))


@on_tap("take_win")
async def take_win(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.arrange(visit.actor(table_id), ending.take_win))


@on_tap("call_off")
async def call_off(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.arrange(visit.actor(table_id), ending.call_off))


@on_tap("resign")
async def ask_to_resign(visit: Visit) -> None:
    await visit.deliver(await attend_seat(visit), Focus(resigning=True))


@on_tap("confirm_resign")
async def resign(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.tables.resign(visit.actor(table_id)))
