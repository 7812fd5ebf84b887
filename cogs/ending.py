"""Handles the commands and taps that end a game early."""

from functools import partial

from bot.engine.refusal import Refusal
from bot.tables.steps import ending, turns
from bot.ui.hand.screen import Focus
from bot.ui.table.public import resign_screen, unopposed_screen
from cogs.hands import attend_seat
from cogs.taps import change_on_tap, on_tap
from cogs.visit import Visit

change_on_tap("unvote", ending.take_back_vote)
change_on_tap("take_win", ending.take_win)
change_on_tap("call_off", ending.call_off)
change_on_tap("confirm_resign", turns.resign)


@on_tap("vote")
async def end(visit: Visit, table_id: str | None = None) -> None:
    try:
        await visit.act(partial(ending.end, moderator=visit.actor().moderator), table_id)
    except Refusal as refusal:
        if refusal.reason != "unopposed":
            raise
        table = (await visit.tables.current(visit.channel_id)).public.table
        await visit.tell(unopposed_screen(visit.words, table))


@on_tap("resign")
async def ask_to_resign(visit: Visit) -> None:
    news = await attend_seat(visit)
    await visit.deliver(news, Focus(page=resign_screen(visit.words, news.public.table)))
