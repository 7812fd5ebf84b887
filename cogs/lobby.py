"""Opens tables, and handles the taps of the lobby and the result."""

from bot.engine.games import Choices, Game
from bot.engine.refusal import Refusal
from bot.tables.steps import lobby, turns
from cogs.taps import change_on_tap, on_tap
from cogs.threads import lead_there, offer_another_table
from cogs.visit import Visit

_NO_SEAT = ("table_full", "seats_kept", "needs_stock", "already_dealt", "challenge_stands", "challenge_waits")

change_on_tap("leave", turns.leave)
change_on_tap("slow", lobby.make_slow)


async def open_table(visit: Visit, game: Game, chosen: Choices) -> None:
    await visit.require_access()
    try:
        news = await visit.lobbies.start(visit.actor(), game, chosen)
        await (lead_there(visit, news, "lobby.thread_opened") if visit.in_private else visit.deliver(news))
    except Refusal as refusal:
        if refusal.reason != "table_exists":
            raise
        await offer_another_table(visit, refusal, "thread", game, chosen)


@on_tap("join")
async def join(visit: Visit, table_id: str | None = None) -> None:
    await visit.require_access()
    try:
        await visit.deliver(await visit.lobbies.join(visit.actor(table_id)))
    except Refusal as refusal:
        if refusal.reason not in _NO_SEAT:
            raise
        scene = await visit.tables.peek(visit.channel_id, None)
        await offer_another_table(visit, refusal, "second", scene.game, scene.table.setup.choices)


@on_tap("deal")
async def deal(visit: Visit, table_id: str | None = None) -> None:
    await visit.require_access()
    await visit.act(lobby.deal, table_id)


@on_tap("deal_long")
async def deal_to_last_book(visit: Visit, table_id: str) -> None:
    await visit.require_access()
    await visit.act(lobby.deal_to_last_book, table_id)


@on_tap("solo")
async def play_computer(visit: Visit, table_id: str) -> None:
    await visit.require_access()
    await visit.act(lobby.play_computer, table_id)


@on_tap("rematch")
async def rematch(visit: Visit, table_id: str, to_last_book: str = "") -> None:
    await visit.require_access()
    preset = "last_book" if to_last_book else None
    await visit.deliver(await visit.lobbies.rematch(visit.actor(), table_id, preset))


@on_tap("harder")
async def try_next_level(visit: Visit, table_id: str) -> None:
    await visit.require_access()
    await visit.deliver(await visit.lobbies.rematch(visit.actor(), table_id, harder=True))
