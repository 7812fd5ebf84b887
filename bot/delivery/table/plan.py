"""Compares what has been shown with the news, and lists what to send. It changes nothing."""

from collections.abc import Iterator

from bot.delivery.budget import Urgency
from bot.delivery.table.requests import Cause, Kind, Request
from bot.delivery.table.shown import PATIENCE, Drawing, Shown, gist_of
from bot.tables.model import Table
from bot.tables.scene import News
from bot.timing import MINUTE

UNWATCHED_EDITS = 12  # seconds between a table's costly edits, while every player has a live hand
STRAINED_EDITS = 15  # and between edits that nobody is waiting for, when the bot cannot keep up
STOP_BEFORE = 30  # seconds before its token runs out, a hand says that it has stopped following
REPOST_EVERY = 30  # seconds, however many people ask to see the table
_TOKEN_IN_HAND = 5 * MINUTE  # with less left, the table's token is renewed by the next tap


def replies(shown: Shown, news: News, cause: Cause, now: float) -> list[Kind]:
    """Lists, in order, how to answer an interaction. `plan` sees to whatever these leave behind."""
    scene, drawn = news.public, shown.table
    hand: list[Kind] = ["show_hand"] if cause.focus or _needs_hand(shown, news, cause) else []
    if cause.place == "private":
        return ["show_hand"]
    if cause.place == "ping":
        return ["keep_token", *hand]
    if cause.place == "table":
        assert drawn
        if shown.has_newcomer and shown.is_buried:
            return ["keep_token", *hand]  # to clear it away with, once it has been posted again
        if drawn.revision < news.revision or cause.resets_menu:
            return ["update_table", *hand]
        token = drawn.message.token
        return hand if token and token.expires_at > now + _TOKEN_IN_HAND else ["keep_token", *hand]
    if cause.changed and drawn is None:
        return ["reply_with_table", *hand]
    if cause.place == "elsewhere" or (hand and not cause.changed):
        return hand
    if cause.changed:
        in_lobby = scene.table.stage == "lobby" and not shown.is_buried
        return ["say_who_sat"] if in_lobby else ["reply_with_table", *hand]
    if drawn and shown.asked_for_at is not None and now < shown.asked_for_at + REPOST_EVERY:
        return ["point_to_table"]
    return ["reply_with_table"]


def _needs_hand(shown: Shown, news: News, cause: Cause) -> bool:
    """Whoever has just dealt, or has drawn four cards and must choose, need not ask for their hand."""
    scene, view = news.public, news.public.cards
    if not cause.changed or view is None or not scene.table.is_open:
        return False
    has_dealt = not shown.story.hand_number
    must_choose = view.aiming and cause.person in scene.acting
    return cause.person in scene.table.people and (has_dealt or must_choose)


def plan(
    shown: Shown, news: News, now: float, edit_interval: float, *, strained: bool = False
) -> list[Request]:
    """Lists all that is still to be sent, each with the time from which it is due."""
    table = news.public.table
    if table.closure == "gone":
        return []
    live = {person: hand for person, hand in shown.hands.items() if hand.message.at(now).token}
    untold = [
        each for each in (*table.removed, *table.left_out) if each > 0 and each not in shown.told_of_removal
    ]
    others = [
        *(_pings(shown, news, live, now) if news.public.cards else _calls(shown, table)),
        *_hands(shown, news, live, now, strained),
        *(Request("tell_removed", people=(each,)) for each in untold),
        *_last_word(shown, news),
        *_tidying(shown, now),
    ]
    if table.pause == "blocked":  # only the table tries the channel, to say why
        others = [each for each in others if not each.needs_channel]
    return [*others, *_table(shown, news, live, now, edit_interval, strained)]


def _calls(shown: Shown, table: Table) -> Iterator[Request]:
    """Pings people to a lobby once it is there to come to. Those who are told the same share a message."""
    due: dict[object, list[int]] = {}
    for person, wait in shown.waits.items():
        if shown.table and not wait.pinged:
            invitation = table.invited.get(person)
            due.setdefault(invitation and (invitation.kind, invitation.sender_id), []).append(person)
    return (Request("ping", Urgency.NOTICE, people=tuple(people)) for people in due.values())


def _pings(shown: Shown, news: News, live: dict[int, Drawing], now: float) -> Iterator[Request]:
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
            patient = choice == "auto" and playing and not table.is_slow
            at = wait.since + min(PATIENCE, (table.deadline - wait.since) / 2) if patient else 0.0
            due.setdefault((at if at > now else 0.0, False), []).append(person)
    for (at, reminder), people in sorted(due.items()):
        yield Request("ping", Urgency.NOTICE, at, people=tuple(people), reminder=reminder)


def _last_word(shown: Shown, news: News) -> Iterator[Request]:
    """Tells the players of a slow game that it is over, once its result is there to see."""
    table, actor = news.public.table, news.actor and news.actor.user_id
    is_drawn = shown.table is not None and shown.table.revision >= news.revision
    if table.is_open or not table.is_slow or table.is_solo or shown.told_of_ending or not is_drawn:
        return
    seated = (each.user_id or 0 for each in table.players if news.public.cards and not each.gone)
    if people := [
        each for each in seated if each > 0 and each != actor and news.preferences(each).ping != "never"
    ]:
        yield Request("tell_ending", Urgency.NOTICE, people=tuple(people))


def _hands(
    shown: Shown, news: News, live: dict[int, Drawing], now: float, strained: bool
) -> Iterator[Request]:
    for person, hand in live.items():
        assert hand.message.token
        stop_at = hand.message.token.expires_at - STOP_BEFORE
        is_open, wait = news.public.table.is_open, shown.waits.get(person)
        if (hand.revision < news.revision or hand.in_doubt) and not (is_open and stop_at <= now):
            is_notice = wait is not None and not wait.pinged and hand.revision < wait.revision
            is_idle = is_open and not wait and not hand.in_doubt
            can_wait = strained and is_idle and hand.gist == gist_of(news, person)
            at = hand.drawn_at + STRAINED_EDITS if can_wait else 0.0
            urgency = Urgency.NOTICE if is_notice else Urgency.TABLE
            yield Request("redraw_hand", urgency, at, hand.message, (person,))
        elif is_open:
            yield Request("stop_hand", Urgency.TIDYING, stop_at, hand.message, (person,))


def _table(
    shown: Shown, news: News, live: dict[int, Drawing], now: float, edit_interval: float, strained: bool
) -> Iterator[Request]:
    scene, table, drawn = news.public, news.public.table, shown.table
    if drawn is None:
        yield Request("post_table", Urgency.NOTICE, why="it has no message that can be edited")
        return
    is_behind = drawn.revision < news.revision
    if not is_behind and not drawn.in_doubt:
        return
    if is_behind and shown.takes_result and (table.stage == "finished" or table.closure == "ended"):
        yield Request("post_table", Urgency.NOTICE, why="the game is over")
        return
    relied_on = any(
        person not in live and not wait.pinged and drawn.revision < wait.revision
        for person, wait in shown.waits.items()
    )
    urgency, at = Urgency.NOTICE if relied_on else Urgency.TABLE, drawn.drawn_at + edit_interval
    all_in_hands = scene.cards and all(each.user_id in live for each in table.players if each.present)
    outgrown = shown.story.since is not None and shown.story.hand_number != scene.hand_number
    if table.is_open and not table.pause and (outgrown or (shown.is_buried and not all_in_hands)):
        why = "a new hand was dealt" if outgrown else "it may be buried"
        yield Request("post_table", urgency, at, why=why)
        return
    message = drawn.message.at(now)
    if all_in_hands and scene.acting and not message.token:
        at = max(at, drawn.drawn_at + UNWATCHED_EDITS)
    elif strained and scene.acting and not relied_on:
        at = max(at, drawn.drawn_at + STRAINED_EDITS)
    yield Request("edit_table", urgency, at, message)


def _tidying(shown: Shown, now: float) -> Iterator[Request]:
    for leftover in shown.leftovers:
        message = leftover.message.at(now)
        if message.token or leftover.kind != "hand":  # only a token reaches a private message
            yield Request("tidy", Urgency.TIDYING, message=message, leftover=leftover)
