"""Handles /daily, and the taps of the daily puzzle."""

from datetime import date

from bot.delivery.failures import Refused
from bot.engine.games import DEFAULT_GAME
from bot.engine.refusal import Refusal
from bot.puzzles.tries import Try
from bot.timing import TryLater
from bot.ui.puzzle.screens import share_screen, try_screen
from cogs.commands import command
from cogs.taps import on_tap
from cogs.visit import Visit


@command("command.daily")
async def daily(visit: Visit) -> None:
    await open_puzzle(visit)


@on_tap("daily")
async def open_puzzle(visit: Visit, today: str = "") -> None:
    await _show(visit, await visit.services.tries.open(visit.guild_id, visit.user_id, afresh=bool(today)))


@on_tap("puzzle")
async def pick_rank(visit: Visit, day: str, count: str, card: str = "") -> None:
    seen = await visit.services.tries.open(visit.guild_id, visit.user_id, date.fromisoformat(day))
    await _show(visit, seen, int(card) if card and len(seen.asks) == int(count) else None)


@on_tap("puzzle_ask")
async def ask(visit: Visit, day: str, count: str, card: str, whom: str) -> None:
    tries, when = visit.services.tries, date.fromisoformat(day)
    picked = int(count), int(card), int(whom)
    try:
        await _show(visit, await tries.ask(visit.guild_id, visit.user_id, visit.name, when, *picked))
    except Refusal as refusal:
        if refusal.reason != "puzzle_moved_on":
            raise
        seen = await tries.open(visit.guild_id, visit.user_id, when)
        await _show(visit, seen, remark=visit.words.say("refuse.puzzle_moved_on"))


@on_tap("puzzle_share")
async def share(visit: Visit, day: str) -> None:
    services, when = visit.services, date.fromisoformat(day)
    sending = "send_messages_in_threads" if visit.venue.parent_id else "send_messages"
    visit.require_permissions("view_channel", sending)
    if not getattr(visit.interaction.permissions, sending):
        raise Refusal("may_not_share")
    words = (await visit.server_phrasebook()).language
    seen = await services.tries.claim_share(visit.guild_id, visit.user_id, visit.name, when)
    try:
        await services.sender.announce(
            visit.channel_id,
            lambda named: share_screen(words, seen, visit.name if named else words.say("word.unnamed")),
            f"{(visit.user_id + visit.channel_id):x}s{when.toordinal():x}",
        )
    except (Refused, TryLater):
        await services.tries.release_share(visit.guild_id, visit.user_id, when)
        raise Refusal("no_share") from None
    await _show(visit, seen, remark=visit.words.say("puzzle.was_shared"))


async def _show(visit: Visit, seen: Try, card: int | None = None, remark: str | None = None) -> None:
    words = visit.phrasebook.for_key(DEFAULT_GAME).for_reader(visit.services.people.known(visit.user_id))
    await visit.show(try_screen(words, seen, card, remark))
