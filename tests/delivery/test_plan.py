"""The plan, as a table of inputs. No Discord, database or clock is involved."""

from dataclasses import replace

import pytest

from bot.delivery.answers import Answer, Cause, answers
from bot.delivery.plan import (
    EditTable,
    PostTable,
    RedrawHand,
    SendPing,
    StopHand,
    Urgency,
    needs_channel,
    plan,
)
from bot.delivery.shown import Drawing, Message, Shown, Telling, Token, gist_of
from bot.engine.history import Tally
from bot.engine.series import Goal, Series
from bot.league.recording import Venue
from bot.tables.model import Player, Preferences, Saved, Setup, Table
from bot.tables.scene import Actor, News
from tests.kit.harness import GAMES
from tests.kit.positions import position

NORTH, SOUTH, NOW = 1, 2, 1000.0
TOKEN = Token("secret", NOW + 600)
TABLE, HAND = Message(10, TOKEN), Message(11, TOKEN)


def turn_passes_to_south(ping="auto", by=NORTH, reminder=False, **changes):
    state, venue = position("2C / 3C | pond 9C | turn 1"), Venue(1, 1)
    players = (Player("North", NORTH), Player("South", SOUTH))
    table = Table(
        "a", venue, Setup("go_fish", {}), state.rules, Goal(), 90, players, NORTH, 0, stage="playing"
    )
    changes.setdefault("deadline", NOW + changes.get("turn_seconds", 90))
    saved = Saved(replace(table, **changes), Series(Goal(), state, 0, (Tally(),) * 2), revision=2)
    preferences = {SOUTH: Preferences(ping)}
    return News(saved, GAMES["go_fish"], preferences, 10, None, reminder=reminder, actor=Actor(venue, by, ""))


def shown_before(news, hands=(), table=TABLE, **more):
    shown = Shown(Drawing(table, 1), Telling(1), hands={each: Drawing(HAND, 1) for each in hands}, **more)
    shown.take(news, NOW)
    return shown


def planned(news, kind, **shown):
    return [each for each in plan(shown_before(news, **shown), news, NOW, 1.5) if isinstance(each, kind)]


@pytest.mark.parametrize(
    ("news", "shown", "at"),
    [
        ({}, {}, 0),
        ({}, {"hands": [SOUTH]}, NOW + 10),
        ({}, {"typists": {SOUTH}}, NOW + 10),
        ({}, {"hands": [SOUTH], "needed_ping": {SOUTH}}, 0),
        ({"turn_seconds": 15}, {"hands": [SOUTH]}, NOW + 7.5),
        ({"deadline": NOW + 8}, {"hands": [SOUTH]}, NOW + 4),
        ({"turn_seconds": 600}, {"hands": [SOUTH]}, 0),
        ({"ping": "always"}, {"hands": [SOUTH]}, 0),
        ({"ping": "idle"}, {}, None),
        ({"ping": "idle", "reminder": True}, {}, 0),
        ({"ping": "never", "reminder": True}, {}, None),
        ({"by": SOUTH}, {}, None),
        ({"players": (Player("Minnow", level="easy"), Player("South", SOUTH))}, {}, None),
        ({"pause": "empty"}, {}, None),
    ],
)
def test_when_the_next_player_is_pinged(news, shown, at):
    pings = planned(turn_passes_to_south(**news), SendPing, **shown)
    assert [(ping.people, ping.at) for ping in pings] == ([] if at is None else [((SOUTH,), at)])


@pytest.mark.parametrize(
    ("taps", "needs_one"), [([False], False), ([True], True), ([False, True], True), ([True, False], True)]
)
def test_whoever_uses_a_ping_is_taken_to_need_the_next_even_if_they_looked_in_first(taps, needs_one):
    shown = shown_before(turn_passes_to_south(), [SOUTH], needed_ping={SOUTH})
    shown.waits[SOUTH].decision = 1  # 0 is a lobby's
    for by_ping in taps:
        shown.heard_from(SOUTH, NOW + 2, by_ping=by_ping)
    assert (SOUTH in shown.needed_ping) == needs_one


def test_a_move_between_live_hands_needs_no_channel_request_for_ten_seconds():
    news = turn_passes_to_south()
    due = [each for each in plan(shown_before(news, [NORTH, SOUTH]), news, NOW, 1.5) if each.at <= NOW]
    assert due == [
        RedrawHand(NORTH, HAND, Urgency.TABLE),
        RedrawHand(SOUTH, HAND, Urgency.NOTICE),
        EditTable(TABLE, Urgency.TABLE, 1.5),
    ]
    assert not any(map(needs_channel, due))


@pytest.mark.parametrize(
    ("news", "shown", "expected"),
    [
        ({}, {}, EditTable(TABLE, Urgency.NOTICE, 1.5)),
        ({}, {"table": Message(10, Token("old", NOW))}, EditTable(Message(10), Urgency.NOTICE, 1.5)),
        ({}, {"table": Message(10), "hands": [NORTH, SOUTH]}, EditTable(Message(10), Urgency.TABLE, 12)),
        ({}, {"chatter": (20, 21, 22, 23)}, PostTable(Urgency.NOTICE, 1.5)),
        ({}, {"chatter": (20, 21, 22, 23), "hands": [NORTH, SOUTH]}, EditTable(TABLE, Urgency.TABLE, 1.5)),
        ({"stage": "finished"}, {}, PostTable(Urgency.NOTICE)),
        ({"pause": "blocked"}, {"table": Message(10)}, None),
        ({"stage": "closed", "closure": "gone"}, {}, None),
    ],
)
def test_how_the_table_is_brought_up_to_date(news, shown, expected):
    found = planned(turn_passes_to_south(**news), PostTable | EditTable, **shown)
    assert found == ([expected] if expected else [])


def test_under_strain_only_what_somebody_needs_is_sent_at_once():
    news = turn_passes_to_south()
    shown = shown_before(news, [NORTH, SOUTH, 3])
    for drawing in (shown.table, *shown.hands.values()):
        drawing.drawn_at, drawing.gist = NOW - 2, gist_of(news, 3)  # only the onlooker's is unchanged
    waits = {
        getattr(each, "person", "table"): each.at for each in plan(shown, news, NOW, 1.5, strained=True)[1:]
    }
    assert waits == {NORTH: 0, SOUTH: 0, 3: NOW + 13, "table": NOW + 13}


def test_a_hand_that_is_up_to_date_only_waits_to_stop_following():
    news = turn_passes_to_south(by=SOUTH)
    shown = Shown(Drawing(TABLE, 2), Telling(1), hands={SOUTH: Drawing(HAND, 2)})
    assert plan(shown, news, NOW, 1.5) == [StopHand(SOUTH, HAND, TOKEN.expires_at - 30)]


@pytest.mark.parametrize(
    ("cause", "expected"),
    [
        (Cause(NORTH, "command", changed=True), [Answer.POST_TABLE]),
        (Cause(NORTH, "command", changed=False, wants_hand=True), [Answer.SHOW_HAND]),
        (Cause(NORTH, "private", changed=True), [Answer.SHOW_HAND]),
        (Cause(NORTH, "table", changed=True), [Answer.UPDATE_TABLE]),
        (Cause(SOUTH, "ping", changed=False, wants_hand=True), [Answer.KEEP_TOKEN, Answer.SHOW_HAND]),
    ],
)
def test_how_an_interaction_is_answered(cause, expected):
    news = turn_passes_to_south()
    assert answers(shown_before(news), news, cause, NOW) == expected
