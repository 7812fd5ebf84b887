"""The plan, as a table of inputs. No Discord, database or clock is involved."""

from dataclasses import replace

import pytest

from bot.delivery.budget import Urgency
from bot.delivery.messages import Message, Token
from bot.delivery.table.plan import plan, replies
from bot.delivery.table.requests import Cause, Request
from bot.delivery.table.shown import Drawing, Shown, Story, gist_of
from bot.engine.history import Tally
from bot.engine.series import Goal, Series
from bot.league.recording import Venue
from bot.tables.model import Player, Preferences, Saved, Setup, Table
from bot.tables.scene import Actor, News
from bot.ui.hand.screen import Focus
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
    return News(
        saved, GAMES["go_fish"], preferences.get, 0, 10, reminder=reminder, actor=Actor(venue, by, "")
    )


def shown_before(news, hands=(), table=TABLE, **more):
    shown = Shown(Drawing(table, 1), Story(1), hands={each: Drawing(HAND, 1) for each in hands}, **more)
    shown.take_news(news, NOW)
    return shown


def planned(news, kinds, **shown):
    return [each for each in plan(shown_before(news, **shown), news, NOW, 1.5) if each.kind in kinds]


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
    pings = planned(turn_passes_to_south(**news), ["ping"], **shown)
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
        Request("redraw_hand", Urgency.TABLE, 0, HAND, (NORTH,)),
        Request("redraw_hand", Urgency.NOTICE, 0, HAND, (SOUTH,)),
        Request("edit_table", Urgency.TABLE, 1.5, TABLE),
    ]
    assert not any(each.needs_channel for each in due)


@pytest.mark.parametrize(
    ("news", "shown", "expected"),
    [
        ({}, {}, Request("edit_table", Urgency.NOTICE, 1.5, TABLE)),
        (
            {},
            {"table": Message(10, Token("old", NOW))},
            Request("edit_table", Urgency.NOTICE, 1.5, Message(10)),
        ),
        (
            {},
            {"table": Message(10), "hands": [NORTH, SOUTH]},
            Request("edit_table", Urgency.TABLE, 12, Message(10)),
        ),
        ({}, {"chatter": (20, 21, 22, 23)}, Request("post_table", Urgency.NOTICE, 1.5)),
        (
            {},
            {"chatter": (20, 21, 22, 23), "hands": [NORTH, SOUTH]},
            Request("edit_table", Urgency.TABLE, 1.5, TABLE),
        ),
        ({"stage": "finished"}, {}, Request("post_table", Urgency.NOTICE)),
        (
            {"pause": "blocked"},
            {"table": Message(10)},
            Request("edit_table", Urgency.TABLE, 1.5, Message(10)),
        ),
        ({"stage": "closed", "closure": "gone"}, {}, None),
    ],
)
def test_how_the_table_is_brought_up_to_date(news, shown, expected):
    found = planned(turn_passes_to_south(**news), ["post_table", "edit_table"], **shown)
    assert found == ([expected] if expected else [])


def test_under_strain_only_what_somebody_needs_is_sent_at_once():
    news = turn_passes_to_south()
    shown = shown_before(news, [NORTH, SOUTH, 3])
    for drawing in (shown.table, *shown.hands.values()):
        drawing.drawn_at, drawing.gist = NOW - 2, gist_of(news, 3)  # only the onlooker's is unchanged
    waits = {
        next(iter(each.people), "table"): each.at for each in plan(shown, news, NOW, 1.5, strained=True)[1:]
    }
    assert waits == {NORTH: 0, SOUTH: 0, 3: NOW + 13, "table": NOW + 13}


def test_a_hand_that_is_up_to_date_only_waits_to_stop_following():
    news = turn_passes_to_south(by=SOUTH)
    shown = Shown(Drawing(TABLE, 2), Story(1), hands={SOUTH: Drawing(HAND, 2)})
    assert plan(shown, news, NOW, 1.5) == [
        Request("stop_hand", Urgency.TIDYING, TOKEN.expires_at - 30, HAND, (SOUTH,))
    ]


@pytest.mark.parametrize(
    ("cause", "expected"),
    [
        (Cause(NORTH, "command", changed=True), ["reply_with_table"]),
        (Cause(NORTH, "command", changed=False, focus=Focus()), ["show_hand"]),
        (Cause(NORTH, "private", changed=True), ["show_hand"]),
        (Cause(NORTH, "table", changed=True), ["update_table"]),
        (Cause(SOUTH, "ping", changed=False, focus=Focus()), ["keep_token", "show_hand"]),
    ],
)
def test_how_an_interaction_is_answered(cause, expected):
    news = turn_passes_to_south()
    assert replies(shown_before(news), news, cause, NOW) == expected
