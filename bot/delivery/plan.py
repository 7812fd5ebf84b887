"""What to send, as plain values. Nothing here makes a request, or changes what it is given."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from bot.delivery.shown import PATIENCE, Drawing, Leftover, Message, Shown, gist_of
from bot.tables.model import Table
from bot.tables.scene import News
from bot.timing import MINUTE

SLOW_TURN = 10 * MINUTE  # with turns this long, people look away after each move
UNWATCHED_EDITS = 12  # seconds between a table's costly edits, while every player has a live hand
STRAINED_EDITS = 15  # and between edits that nobody is waiting for, when the bot cannot keep up
STOP_BEFORE = 30  # seconds before its token runs out, a hand says that it has stopped following


class Urgency(IntEnum):
    NOTICE = 0  # a player's clock stands still until it is out
    TABLE = 1
    TIDYING = 2


@dataclass(frozen=True, slots=True)
class PostTable:
    urgency: Urgency
    at: float = 0.0


@dataclass(frozen=True, slots=True)
class EditTable:
    message: Message
    urgency: Urgency
    at: float = 0.0


@dataclass(frozen=True, slots=True)
class RedrawHand:
    person: int
    message: Message
    urgency: Urgency
    at: float = 0.0


@dataclass(frozen=True, slots=True)
class StopHand:
    person: int
    message: Message
    at: float
    urgency: Urgency = Urgency.TIDYING


@dataclass(frozen=True, slots=True)
class SendPing:
    people: tuple[int, ...]
    at: float = 0.0
    reminder: bool = False
    urgency: Urgency = Urgency.NOTICE


@dataclass(frozen=True, slots=True)
class TellRemoved:
    person: int
    at: float = 0.0
    urgency: Urgency = Urgency.TABLE


@dataclass(frozen=True, slots=True)
class Tidy:
    leftover: Leftover
    message: Message
    at: float = 0.0
    urgency: Urgency = Urgency.TIDYING


Delivery = PostTable | EditTable | RedrawHand | StopHand | SendPing | TellRemoved | Tidy
Post = PostTable | SendPing | TellRemoved  # those that make a new message


def plan(
    shown: Shown, news: News, now: float, edit_interval: float, *, strained: bool = False
) -> list[Delivery]:
    """All that is still to be sent, each with the time from which it is due."""
    table = news.public.table
    if table.closure == "gone":
        return []
    live = {person: hand for person, hand in shown.hands.items() if hand.message.at(now).token}
    wanted = [
        *(_pings(shown, news, live, now) if news.public.cards else _calls(shown, table)),
        *_hands(shown, news, live, now, strained),
        *_table(shown, news, live, now, edit_interval, strained),
        *(
            TellRemoved(each)
            for each in (*table.removed, *table.left_out)
            if each > 0 and each not in shown.told_of_removal
        ),
        *_tidying(shown, now),
    ]
    return [each for each in wanted if table.pause != "blocked" or not needs_channel(each)]


def needs_channel(delivery: Delivery) -> bool:
    """As against a token. Only such requests count towards Discord's global limit."""
    return isinstance(delivery, Post) or delivery.message.token is None


def _calls(shown: Shown, table: Table) -> Iterator[SendPing]:
    """Before the deal, once the lobby is there to come to. Those who are told the same share a message."""
    due: dict[object, list[int]] = {}
    for person, wait in shown.waits.items():
        if shown.table and not wait.pinged:
            invitation = table.invited.get(person)
            due.setdefault(invitation and (invitation.kind, invitation.sender_id), []).append(person)
    return (SendPing(tuple(people)) for people in due.values())


def _pings(shown: Shown, news: News, live: dict[int, Drawing], now: float) -> Iterator[SendPing]:
    """Those who are due together share a message."""
    table = news.public.table
    due: dict[tuple[float, bool], list[int]] = {}
    for person, wait in shown.waits.items():
        choice = news.preferences(person).ping
        if table.is_solo or choice == "never":
            continue
        if wait.remind:
            due.setdefault((0.0, True), []).append(person)
        elif not (wait.pinged or wait.seen or choice == "idle"):
            playing = (person in live or person in shown.typists) and person not in shown.needed_ping
            patient = choice == "auto" and playing and table.turn_seconds < SLOW_TURN
            at = wait.since + min(PATIENCE, (table.deadline - wait.since) / 2) if patient else 0.0
            due.setdefault((at if at > now else 0.0, False), []).append(person)
    for (at, reminder), people in sorted(due.items()):
        yield SendPing(tuple(people), at, reminder)


def _hands(
    shown: Shown, news: News, live: dict[int, Drawing], now: float, strained: bool
) -> Iterator[RedrawHand | StopHand]:
    for person, hand in live.items():
        assert hand.message.token
        stop_at = hand.message.token.expires_at - STOP_BEFORE
        is_open, wait = news.public.table.is_open, shown.waits.get(person)
        if (hand.revision < news.revision or hand.in_doubt) and not (is_open and stop_at <= now):
            is_notice = wait is not None and not wait.pinged and hand.revision < wait.revision
            can_wait = (
                strained and is_open and not wait and not hand.in_doubt and hand.gist == gist_of(news, person)
            )
            at = hand.drawn_at + STRAINED_EDITS if can_wait else 0.0
            yield RedrawHand(person, hand.message, Urgency.NOTICE if is_notice else Urgency.TABLE, at)
        elif is_open:
            yield StopHand(person, hand.message, stop_at)


def _table(
    shown: Shown, news: News, live: dict[int, Drawing], now: float, edit_interval: float, strained: bool
) -> Iterator[PostTable | EditTable]:
    scene, table, drawn = news.public, news.public.table, shown.table
    if drawn is None:
        yield PostTable(Urgency.NOTICE)
        return
    is_behind = drawn.revision < news.revision
    if not is_behind and not drawn.in_doubt:
        return
    if is_behind and shown.takes_result and (table.stage == "finished" or table.closure == "ended"):
        yield PostTable(Urgency.NOTICE)
        return
    relied_on = any(
        person not in live and not wait.pinged and drawn.revision < wait.revision
        for person, wait in shown.waits.items()
    )
    urgency, at = Urgency.NOTICE if relied_on else Urgency.TABLE, drawn.drawn_at + edit_interval
    all_in_hands = scene.cards and all(each.user_id in live for each in table.players if each.present)
    outgrown = shown.telling.since is not None and shown.telling.hand_number != scene.hand_number
    if table.is_open and not table.pause and (outgrown or (shown.is_buried and not all_in_hands)):
        yield PostTable(urgency, at)
        return
    message = drawn.message.at(now)
    if all_in_hands and scene.acting and not message.token:
        at = max(at, drawn.drawn_at + UNWATCHED_EDITS)
    elif strained and scene.acting and not relied_on:
        at = max(at, drawn.drawn_at + STRAINED_EDITS)
    yield EditTable(message, urgency, at)


def _tidying(shown: Shown, now: float) -> Iterator[Tidy]:
    for leftover in shown.leftovers:
        message = leftover.message.at(now)
        if message.token or leftover.kind != "hand":  # only a token reaches a private message
            yield Tidy(leftover, message)
