"""The private hand: opening it, and everything that can be tapped there."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.engine.actions import REPLIES, Action
from bot.engine.refusal import Refusal
from bot.opponents.advice import hint, review
from bot.tables.scene import News, Scene
from bot.ui import picks as pick
from bot.ui.layout import card, note
from bot.ui.picks import Picks
from bot.ui.refusals import explain
from bot.ui.screens.advice import hint_text, review_screen
from bot.ui.screens.hand import hand_screen, options_screen, orders_offer
from bot.ui.words import say
from cogs.services import Announce, Visit
from cogs.taps import on_tap
from data.errors import StorageError


class Unfinished(Refusal):
    """Not yet a whole move: the hand opens to ask for the rest."""

    def __init__(self, picks: Picks, remark: str | None = None) -> None:
        super().__init__("incomplete_play")
        self.picks, self.remark = picks, remark


async def own_scene(visit: Visit) -> Scene:
    """The caller's seat, taken back if they were away."""
    scene = await visit.come_back()
    if scene.table.seat_of(visit.user_id) is None:
        raise Refusal("not_seated" if scene.cards else "not_seated_lobby")
    if scene.cards is None:
        raise Refusal("not_dealt")
    return scene


async def open_hand(visit: Visit, scene: Scene, picks: Picks = (), remark: str | None = None) -> None:
    services = visit.services
    redraw = await visit.show(hand_screen(scene, services.lingos[scene.game], picks, remark=remark))
    await services.boards.watch(scene, visit, redraw)


async def make_move(
    visit: Visit,
    read: Callable[[Scene], Action],
    announce: Announce | None = None,
    table_id: str | None = None,
    decision: int | None = None,
) -> None:
    """A move that is refused, stale or unfinished is answered from the table as it now stands."""
    await visit.require_voice()
    try:
        await visit.services.tables.move(visit.caller(announce, table_id), read, decision)
    except Refusal as refusal:
        if refusal.reason == "no_game":
            raise
        try:
            scene = await own_scene(visit)
        except Refusal:
            if refusal.reason == "old_game":
                raise refusal from None
            raise
        if isinstance(refusal, Unfinished):
            await open_hand(visit, scene, refusal.picks, refusal.remark)
        elif refusal.reason in ("old_tap", "old_game"):
            await open_hand(visit, scene, remark=explain(refusal))
        else:
            await visit.tell(note(explain(refusal, scene, visit.services.lingos[scene.game])))
        if visit.tapped:
            await visit.services.boards.tidy(scene.table.venue.channel_id)


def answering(visit: Visit) -> Announce:
    """Reply to /answer, and offer standing orders with a player's first."""

    async def announce(news: News) -> None:
        await visit.services.boards.reply(news, visit)
        if await _is_first_answer(visit, news):
            await visit.tell(card(*orders_offer()))

    return announce


async def _is_first_answer(visit: Visit, news: News) -> bool:
    """Standing orders are offered once, and this notes that they have been."""
    if news.preferences(visit.user_id).order is not None or not news.public.table.is_open:
        return False
    with suppress(StorageError):  # the move stands, and the offer will be made again
        await visit.services.tables.note_orders_offered(visit.user_id)
    return True


@on_tap("hand", "refresh", "back", "resume")
async def show_hand(visit: Visit, _table_id: str = "") -> None:
    await visit.require_voice()
    await open_hand(visit, await own_scene(visit))
    if visit.tapped:
        await visit.services.boards.tidy(visit.venue.channel_id)


@on_tap("move")
async def tap_move(visit: Visit, table_id: str, decision: str, *picks: str) -> None:
    def read(scene: Scene) -> Action:
        if action := pick.completed(scene.view, picks):
            return action
        raise Unfinished(picks)

    async def announce(news: News) -> None:
        offer = picks[0] in REPLIES and await _is_first_answer(visit, news)
        if visit.in_private or offer:
            await visit.services.boards.tap_in_hand(news, visit, offer_orders=offer)
        else:
            await visit.services.boards.tap(news, visit)

    await make_move(visit, read, announce, table_id, int(decision))


@on_tap("hint")
async def show_hint(visit: Visit) -> None:
    await visit.require_voice()
    scene = await own_scene(visit)
    if not scene.table.unranked:
        raise Refusal("no_hints")
    if visit.user_id not in scene.acting:
        await open_hand(visit, scene, remark=say("refuse.no_hint_now"))
        return
    action, prospect = await asyncio.to_thread(hint, scene.view)
    await open_hand(
        visit, scene, remark=hint_text(scene, visit.services.lingos[scene.game], action, prospect)
    )


@on_tap("review")
async def show_review(visit: Visit, table_id: str) -> None:
    scene = await visit.services.tables.ended(table_id, visit.user_id)
    if scene.view.seat is None:
        raise Refusal("not_in_that_game")
    found = await asyncio.to_thread(review, scene.view)
    await visit.tell(review_screen(scene, visit.services.lingos[scene.game], found))


@on_tap("options")
async def show_options(visit: Visit) -> None:
    visit.services.boards.unwatch(visit.venue.channel_id, visit.user_id)
    await visit.show(options_screen(await visit.services.tables.preferences(visit.user_id)))


@on_tap("ping")
async def choose_ping(visit: Visit) -> None:
    await visit.show(options_screen(await visit.services.tables.prefer(visit.user_id, ping=visit.chosen)))


@on_tap("order")
async def choose_order(visit: Visit) -> None:
    with suppress(Refusal):  # loads the table, so that an ask waiting there is answered now
        await visit.services.tables.peek(visit.venue.channel_id, None)
    preferences = await visit.services.tables.prefer(visit.user_id, order=visit.chosen)
    try:
        scene = await own_scene(visit)
    except Refusal:
        await visit.show(options_screen(preferences))
    else:
        await open_hand(
            visit, scene, remark=say("options.order_saved", order=say(f"options.order.{visit.chosen}.name"))
        )
