"""Handles the private hand: opening it, and everything that can be tapped there."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.engine.actions import Action
from bot.engine.refusal import Refusal
from bot.tables.model import Preferences
from bot.tables.scene import News, Scene
from bot.tables.steps.presence import require_cards
from bot.ui.hand import picks as pick
from bot.ui.hand.advice import hint_screen, review_screen
from bot.ui.hand.options import ALONE, BY_DISCORD, options_screen
from bot.ui.hand.screen import Focus
from bot.ui.refusals import refusal_text
from bot.ui.table.showing import private_screen
from cogs.taps import on_tap
from cogs.visit import Visit

# Gives the move, or else the part of one that the hand is to ask the rest of.
Reading = Callable[[Scene], Action | Focus]
_OPTIONS = Focus(options=True)


async def attend_seat(visit: Visit) -> News:
    await visit.require_access()
    return await visit.tables.attend(visit.actor())


async def look_at_seat(visit: Visit) -> News:
    """Leaves a stand-in in the caller's seat, if one has it."""
    news = await visit.tables.current(visit.venue.channel_id)
    require_cards(news.public.table, visit.user_id)
    return news


async def play_move(
    visit: Visit, read: Reading, table_id: str | None = None, decision: int | None = None
) -> None:
    """A move that is refused or stale is answered from the table as it now stands."""
    await visit.require_access()
    move = await visit.tables.play(visit.actor(table_id), read, decision)
    match move.outcome:
        case Focus() as rest:
            await visit.deliver(move.news, rest)
        case Refusal() as refusal:
            scene = move.news.private(visit.user_id)
            text = refusal_text(visit.words_at(scene), refusal, scene)
            if refusal.reason in ("old_tap", "old_game"):
                await visit.deliver(move.news, Focus(remark=text))
            else:
                await visit.services.delivery.refuse(visit, text, move.news)
        case _:
            await visit.deliver(move.news, Focus(offer_orders=True) if move.offers_orders else None)
            await visit.tables.note_experience(visit.user_id, move)


@on_tap("back")
async def go_back(visit: Visit) -> None:
    await visit.deliver(await look_at_seat(visit), Focus())


@on_tap("hand", "refresh", "resume")
async def show_hand(visit: Visit, _table_id: str = "") -> None:
    await visit.deliver(await attend_seat(visit), Focus())


@on_tap("move")
async def tap_move(visit: Visit, table_id: str, decision: str, *picks: str) -> None:
    def read(scene: Scene) -> Action | Focus:
        return pick.completed(scene.view, picks) or Focus(picks)

    try:
        await play_move(visit, read, table_id, int(decision))
    except Refusal as refusal:
        if refusal.reason != "no_game" or not visit.in_private:
            raise
        try:  # a tap that crossed the last move must not wipe away the ending
            scene = await visit.tables.ended(table_id, visit.user_id)
        except Refusal:
            raise refusal from None
        last = private_screen(scene, visit.user_id, visit.phrasebook, Preferences(), Focus(), pictured=False)
        await visit.show(last)


@on_tap("hint")
async def show_hint(visit: Visit) -> None:
    await visit.require_access()
    news, advice = await visit.services.coaching.hint(visit.actor())
    words = visit.words_at(scene := news.private(visit.user_id))
    if isinstance(advice, Refusal):
        await visit.deliver(news, Focus(remark=refusal_text(words, advice)))
    else:
        await visit.deliver(news, Focus(page=hint_screen(scene, words, advice), page_lasts=False))


@on_tap("review")
async def show_review(visit: Visit, table_id: str) -> None:
    scene, found = await visit.services.coaching.review(visit.user_id, table_id)
    await visit.tell(review_screen(scene, visit.words_at(scene), found))


@on_tap("options")
async def show_options(visit: Visit) -> None:
    await in_hand_or_alone(visit, _OPTIONS)


@on_tap("ping")
async def choose_ping(visit: Visit, where: str = "") -> None:
    await _choose(visit, where, _OPTIONS, ping=visit.chosen)


@on_tap("invitations")
async def choose_invitations(visit: Visit, where: str = "") -> None:
    await _choose(visit, where, _OPTIONS, invitations=visit.chosen == "on")


@on_tap("language")
async def choose_language(visit: Visit, where: str = "") -> None:
    await _choose(visit, where, _OPTIONS, language=None if visit.chosen == BY_DISCORD else visit.chosen)


@on_tap("cards")
async def choose_cards(visit: Visit, where: str = "") -> None:
    await _choose(visit, where, Focus(), cards=visit.chosen)


@on_tap("order")
async def choose_order(visit: Visit, where: str = "") -> None:
    with suppress(Refusal):  # loads the table, so that an ask waiting there is answered now
        await visit.tables.peek(visit.channel_id, None)
    order = visit.words.say(f"options.order.{visit.chosen}.name")
    saved = Focus(remark=visit.words.say("options.order_saved", order=order))
    await _choose(visit, where, saved, order=visit.chosen)


async def _choose(visit: Visit, where: str, focus: Focus, **chosen: Any) -> None:
    await visit.tables.prefer(visit.user_id, lambda old: replace(old, **chosen))
    await visit.learn_language()
    if where == ALONE:
        visit.services.delivery.redraw_hands(visit.user_id, visit.words.code)
    await in_hand_or_alone(visit, focus, where)


async def in_hand_or_alone(visit: Visit, focus: Focus, where: str = "") -> None:
    if where != ALONE:
        with suppress(Refusal):
            await visit.deliver(await look_at_seat(visit), focus)
            return
    preferences = await visit.services.people.stored(visit.user_id)
    await visit.show(options_screen(visit.words, preferences, visit.phrasebook.languages, alone=True))
