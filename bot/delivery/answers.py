"""How to answer the interaction behind a change or a look. Like `plan`, it only decides."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from bot.delivery.shown import Shown
from bot.tables.scene import News
from bot.timing import MINUTE

REPOST_EVERY = 30  # seconds, however many people ask to see the table
_TOKEN_IN_HAND = 5 * MINUTE  # with less left, the table's token is renewed by the next tap

Place = Literal["command", "table", "ping", "private", "elsewhere"]


@dataclass(frozen=True, slots=True)
class Cause:
    person: int
    place: Place  # what was tapped, if anything
    changed: bool  # the news is this interaction's doing
    wants_hand: bool = False
    resets_menu: bool = False  # only a redraw makes Discord's app forget what was picked


class Answer(Enum):
    POST_TABLE = auto()  # as the public reply
    SAY_WHO_SAT = auto()
    POINT_TO_TABLE = auto()
    UPDATE_TABLE = auto()  # the very message that was tapped
    KEEP_TOKEN = auto()  # for the tapped message, which stays as it is
    SHOW_HAND = auto()


def answers(shown: Shown, news: News, cause: Cause, now: float) -> list[Answer]:
    """In order. Whatever these leave behind, `plan` then sees to."""
    scene, drawn = news.public, shown.table
    hand = [Answer.SHOW_HAND] if cause.wants_hand or _needs_hand(shown, news, cause) else []
    if cause.place == "private":
        return [Answer.SHOW_HAND]
    if cause.place == "ping":
        return [Answer.KEEP_TOKEN, *hand]
    if cause.place == "table":
        assert drawn
        if shown.has_newcomer and shown.is_buried:
            return [Answer.KEEP_TOKEN, *hand]  # to clear it away with, once it has been posted again
        if drawn.revision < news.revision or cause.resets_menu:
            return [Answer.UPDATE_TABLE, *hand]
        token = drawn.message.token
        return hand if token and token.expires_at > now + _TOKEN_IN_HAND else [Answer.KEEP_TOKEN, *hand]
    if cause.changed and drawn is None:
        return [Answer.POST_TABLE, *hand]
    if cause.place == "elsewhere" or (hand and not cause.changed):
        return hand
    if cause.changed:
        in_lobby = scene.table.stage == "lobby" and not shown.is_buried
        return [Answer.SAY_WHO_SAT] if in_lobby else [Answer.POST_TABLE, *hand]
    if drawn and shown.asked_for_at is not None and now < shown.asked_for_at + REPOST_EVERY:
        return [Answer.POINT_TO_TABLE]
    return [Answer.POST_TABLE]


def _needs_hand(shown: Shown, news: News, cause: Cause) -> bool:
    """Whoever has just dealt, or has drawn four cards and must choose, need not ask for it."""
    scene, view = news.public, news.public.cards
    if not cause.changed or view is None or not scene.table.is_open:
        return False
    has_dealt = not shown.telling.hand_number
    return cause.person in scene.table.people and (
        has_dealt or (view.aiming and cause.person in scene.acting)
    )
