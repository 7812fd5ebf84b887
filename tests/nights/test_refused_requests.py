"""A night whose messages Discord refuses: nobody is penalised, nothing loops, and the true cause is told."""

import pytest

from bot.nights.standings import LEVEL_POINTS
from bot.timing import MINUTE

pytestmark = pytest.mark.one_database


def refuse(club, path, code, method="POST"):
    club.env.inject_error(method, path, status=403, code=code, times=None)


async def test_a_table_in_a_locked_thread_does_not_hold_up_the_round_or_cost_its_players(club, evening):
    await evening.dealt(6, rounds=1)
    locked, other = (await evening.night()).matches
    await evening.play(other)
    for method, path in (("POST", "messages"), ("PATCH", "messages/*")):
        refuse(club, f"/channels/{locked.channel_id}/{path}", 160005, method)
    await club.wait(70)
    assert (await club.saved(evening.place(locked))).table.blockage == "locked"
    await club.wait(3 * MINUTE)
    night = await evening.night()
    assert night.stage == "over" and not any(each.out for each in night.entrants)
    assert [score.points for score in night.matches[0].scores] == [LEVEL_POINTS] * 3


async def test_threads_that_are_refused_are_not_tried_in_a_loop(club, evening):
    await evening.open(9)
    refuse(club, "/channels/*/threads", 50001)
    await evening.tap(club.north, "Deal now")
    await club.wait(11 * MINUTE)
    assert 3 <= sum(each.path.endswith("/threads") for each in club.requests()) <= 8


async def test_nobody_is_left_out_for_a_roll_call_that_could_not_be_posted(club, evening):
    await evening.open(3, starts_in="20 min")
    await club.wait(19 * MINUTE)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013)
    await club.wait(MINUTE + 5)
    assert await evening.seated() == ["East", "North", "South"]


async def test_whoever_asks_is_told_why_the_nights_message_is_out_of_date(club, evening):
    await evening.open(2)
    refuse(club, "/channels/*/messages/*", 50001, "PATCH")
    start = club.mark()
    await evening.tap(club.east, "Join")
    await club.wait(2 * MINUTE)
    assert len(club.channel_requests(start)) == 1
    assert "I may not post in its channel" in (await club.run(club.east, "night standings")).text
