"""The private hand: opening it, and everything that can be tapped there."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.coach.coaches import COACHES
from bot.coach.reasons import Review
from bot.engine.actions import Action, Answer
from bot.engine.refusal import Refusal
from bot.tables import turns
from bot.tables.model import Preferences
from bot.tables.scene import News, Scene
from bot.ui import picks as pick
from bot.ui.advice import hint_text, review_screen
from bot.ui.hand import Focus
from bot.ui.options import ALONE, BY_DISCORD, options_screen
from bot.ui.refusals import refusal_text
from bot.ui.showing import private_screen
from cogs.taps import on_tap
from cogs.visit import Visit
from data.errors import StorageError

# Gives the move, or else the part of one that the hand is to ask the rest of.
Reading = Callable[[Scene], Action | Focus]


async def attend_seat(visit: Visit, table_id: str | None = None) -> News:
    """The table, if the caller holds cards at it. If they were away, this takes their seat back."""
    await visit.require_access()
    news = await visit.tables.attend(visit.actor())
    scene = news.public
    if scene.cards is None or visit.user_id not in scene.table.people:
        if table_id not in (None, scene.table.id):
            raise Refusal("old_game")
        if visit.user_id in scene.table.people:
            raise Refusal("not_dealt")
        raise Refusal("not_seated" if scene.cards else "not_seated_lobby")
    return news


async def play_move(
    visit: Visit,
    read: Reading,
    table_id: str | None = None,
    decision: int | None = None,
) -> None:
    """A move that is refused or stale is answered from the table as it now stands."""
    await visit.require_access()
    news = await visit.tables.attend(visit.actor(), verify=False)
    try:
        try:
            wish = _wish(news.private(visit.user_id), read, table_id, decision)
        except Refusal:  # only the stored table may refuse
            news = await attend_seat(visit, table_id)
            wish = _wish(news.private(visit.user_id), read, table_id, decision)
        if isinstance(wish, Focus):
            await visit.deliver(news, wish)
            return
        news = await visit.tables.play(visit.actor(news.public.table.id), wish, decision)
    except Refusal as refusal:
        await _refuse_move(visit, refusal, await attend_seat(visit, table_id))
        return
    # Standing orders are offered once, with a person's first answer.
    preferences = news.preferences(visit.user_id)
    offer = isinstance(wish, Answer) and preferences.order is None and news.public.table.is_open
    await visit.deliver(news, Focus(offer_orders=True) if offer else None)
    with suppress(StorageError):  # the move stands, and the same will be said to them again
        if offer:
            await visit.tables.people.note_orders_offered(visit.user_id)
        if not preferences.has_played and not isinstance(wish, Answer):
            await visit.tables.people.prefer(visit.user_id, has_played=True)


def _wish(scene: Scene, read: Reading, table_id: str | None, decision: int | None) -> Action | Focus:
    if table_id not in (None, scene.table.id):
        raise Refusal("old_game")
    turns.require_play(scene.table)
    if scene.view.seat is None:
        raise Refusal("not_seated")
    if decision not in (None, scene.view.decision):
        raise Refusal("old_tap")
    return read(scene)


async def _refuse_move(visit: Visit, refusal: Refusal, news: News) -> None:
    scene = news.private(visit.user_id)
    text = refusal_text(visit.phrasebook.at(scene), refusal, scene)
    if refusal.reason in ("old_tap", "old_game"):
        await visit.deliver(news, Focus(remark=text))
    else:
        await visit.services.delivery.refuse(visit, text, news)


@on_tap("hand", "refresh", "back", "resume")
async def show_hand(visit: Visit, _table_id: str = "") -> None:
    await visit.deliver(await attend_seat(visit), Focus())


@on_tap("move")
async def tap_move(visit: Visit, table_id: str, decision: str, *picks: str) -> None:
    try:
        await play_move(
            visit, lambda scene: pick.completed(scene.view, picks) or Focus(picks), table_id, int(decision)
        )
    except Refusal as refusal:
        if refusal.reason != "no_game" or not visit.in_private:
            raise
        try:  # a tap that crossed the last move must not wipe away the ending
            scene = await visit.tables.ended(table_id, visit.user_id)
        except Refusal:
            raise refusal from None
        phrasebook = visit.phrasebook
        await visit.show(
            private_screen(scene, visit.user_id, phrasebook, Preferences(), Focus(), pictured=False)
        )


@on_tap("hint")
async def show_hint(visit: Visit) -> None:
    news = await attend_seat(visit)
    scene = news.private(visit.user_id)
    if not scene.table.unranked:
        remark = visit.words.say("refuse.no_hints")
    elif visit.user_id not in scene.acting:
        remark = visit.words.say("refuse.no_hint_now")
    else:
        news = await visit.tables.note_hint(visit.venue.channel_id) or news
        remark = hint_text(
            scene,
            visit.phrasebook.at(scene),
            await asyncio.to_thread(COACHES[scene.view.rules.kind].hint, scene.view),
        )
    await visit.deliver(news, Focus(remark=remark))


@on_tap("review")
async def show_review(visit: Visit, table_id: str) -> None:
    scene = await visit.tables.ended(table_id, visit.user_id)
    if scene.view.seat is None:
        raise Refusal("not_in_that_game")
    found = Review()
    for hand in await visit.tables.stored.hands_of(scene):
        found = found.plus(
            await asyncio.to_thread(COACHES[hand.view.rules.kind].review, hand.view, hand.hand_number)
        )
    await visit.tell(review_screen(scene, visit.phrasebook.at(scene), found))


@on_tap("options")
async def show_options(visit: Visit) -> None:
    await _in_hand_or_alone(visit, Focus(options=True))


@on_tap("ping")
async def choose_ping(visit: Visit, where: str = "") -> None:
    await visit.tables.people.prefer(visit.user_id, ping=visit.chosen)
    await _in_hand_or_alone(visit, Focus(options=True), where)


@on_tap("invitations")
async def choose_invitations(visit: Visit, where: str = "") -> None:
    await visit.tables.people.prefer(visit.user_id, invitations=visit.chosen == "on")
    await _in_hand_or_alone(visit, Focus(options=True), where)


@on_tap("language")
async def choose_language(visit: Visit, where: str = "") -> None:
    code = None if visit.chosen == BY_DISCORD else visit.chosen
    await visit.tables.people.prefer(visit.user_id, language=code)
    visit.services.own_languages.note(visit.user_id, code)
    await visit.learn_language()
    await _in_hand_or_alone(visit, Focus(options=True), where)


@on_tap("cards")
async def choose_cards(visit: Visit, where: str = "") -> None:
    await visit.tables.people.prefer(visit.user_id, cards=visit.chosen)
    await _in_hand_or_alone(visit, Focus(), where)


@on_tap("order")
async def choose_order(visit: Visit, where: str = "") -> None:
    with suppress(Refusal):  # loads the table, so that an ask waiting there is answered now
        await visit.tables.peek(visit.venue.channel_id, None)
    await visit.tables.people.prefer(visit.user_id, order=visit.chosen)
    order = visit.words.say(f"options.order.{visit.chosen}.name")
    await _in_hand_or_alone(visit, Focus(remark=visit.words.say("options.order_saved", order=order)), where)


async def _in_hand_or_alone(visit: Visit, focus: Focus, where: str = "") -> None:
    if where != ALONE:
        with suppress(Refusal):
            return await visit.deliver(await attend_seat(visit), focus)
    await visit.show(
        options_screen(
            visit.words,
            await visit.tables.people.preferences(visit.user_id),
            alone=True,
            languages=visit.phrasebook.languages,
        )
    )
    return None
