"""People who come late, leave early or wander off, and the host's controls."""

import json

import pytest

from bot.nights.standings import standings
from bot.timing import MINUTE
from tests.kit.managing import files_of

pytestmark = pytest.mark.one_database


async def points(evening):
    return {row.name: row.points for row in standings(await evening.night())}


async def test_whoever_signed_up_long_ago_is_asked_and_left_out_with_no_forfeit(club, evening):
    await evening.open(3, starts_in="2h")
    await club.wait(115 * MINUTE)
    await evening.tap(club.west, "Join")
    mark = club.mark()
    await club.wait(5 * MINUTE)
    (ping,) = club.pings
    assert sorted(club.pinged(mark)) == sorted(person.id for person in club.people[:4])
    assert f"Get ready: <@{club.west.id}>" in ping.content and await evening.seated() == []
    await club.tap(club.south, "I'm here", ping)
    assert "2 players have yet to say" in await club.refused(club.manager, "night deal")
    await club.wait(2 * MINUTE)
    assert await evening.seated() == ["South", "West"]
    assert "until they tap Join: North and East" in evening.message.text
    assert "South is the host" in evening.message.text
    assert not any("I'm here" in seen.labels for seen in club.messages())


async def test_the_deal_follows_the_last_answer_and_deal_now_asks_first_too(club, evening):
    await evening.open(2, starts_in="60")
    await club.wait(30 * MINUTE)
    assert "asking them first" in (await evening.tap(club.north, "Deal now")).text
    assert await evening.seated() == []
    await evening.tap(club.south, "I'm here")
    assert await evening.seated() == ["North", "South"]


async def test_a_latecomer_starts_with_the_next_round_and_a_leaver_keeps_their_points(club, evening):
    await evening.dealt(3, rounds=2)
    assert "in for round 2" in (await club.run(club.west, "night join")).text
    assert "goes on" in (await evening.tap(club.south, "Leave")).text
    assert await evening.seated() == ["East", "North", "South"]
    await evening.give_everyone_a_turn()
    await evening.stop((await evening.night()).matches[0].table_id)
    await club.run(club.north, "night deal")
    assert await evening.seated() == ["East", "North", "West"]
    assert (await points(evening))["South"] == 6
    assert "too late to join" in await club.refused(club.south, "night join")


async def test_whoever_ends_a_game_away_is_not_seated_until_they_rejoin(club, evening):
    await evening.dealt(3)
    await evening.give_everyone_a_turn()
    await club.run(club.north, "fish leave")
    await evening.stop((await evening.night()).matches[0].table_id, club.manager)
    assert await points(evening) == {"South": 9, "East": 9, "North": 0}
    await club.wait(MINUTE)
    assert await evening.seated() == ["East", "South"]
    await evening.tap(club.north, "Join")
    await evening.stop((await evening.night()).matches[0].table_id)
    await club.wait(MINUTE)
    assert await evening.seated() == ["East", "North", "South"]


async def test_a_slow_table_is_scored_as_it_stands_for_the_night_only(club, evening):
    await evening.dealt(2)
    await club.rig("7H 7D 7C 2C / 7S KD | pond QS QD 9C | turn 0")
    await club.ask(club.north, club.south, "7")
    await club.ask(club.north, club.south, "2")
    await club.ask(club.south, club.north, "K")
    assert "Only the night's host" in (await evening.tap(club.south, "Host…")).text
    panel = await club.run(club.manager, "night deal")
    assert await club.saved(), "it asks before it stops a table"
    await club.pick(club.manager, "night_stop", (await club.saved()).table.id, panel)
    assert await points(evening) == {"North": 11, "South": 1}
    assert await club.sql("SELECT * FROM results") == []
    (table,) = [seen for seen in club.public if "Stopped for the game night" in seen.text]
    assert table.labels == ["Back to the night"]
    assert f"/{evening.message.id})" in (await club.tap(club.south, "Back to the night", table)).raw


async def test_a_stale_menu_stops_nothing_in_the_next_round(club, evening):
    await evening.dealt(5)
    stale = await evening.tap(club.manager, "Host…")
    await evening.stop()
    await club.wait(MINUTE)
    await club.pick(club.manager, "night_stop", "all", stale)
    assert len(await evening.seated()) == 5 and "scored already" in club.private(club.manager)[-1].text


async def test_a_table_is_scored_by_itself_after_45_minutes_and_those_who_waited_are_asked(club, evening):
    await club.run(club.manager, "league defaults", turn_seconds=86400, rounds=5)
    await evening.dealt(5)
    quick, slow = (await evening.night()).matches
    await evening.stop(quick.table_id)
    club.channel = evening.place(slow)
    table = (await club.saved()).table
    assert (table.turn_seconds, table.goal.is_series) == (300, False)
    for _ in range(11):
        await club.wait(4 * MINUTE)
        await club.move_by_command(evening.rng)
    await club.wait(MINUTE)
    night = await evening.night()
    assert night.matches[1].outcome == "stopped" and await club.saved() is None
    assert {each.user_id for each in night.unanswered} == set(quick.people)


async def test_a_night_that_everybody_wanders_off_from_ends_by_itself(club, evening):
    await evening.dealt(2)
    await club.wait(6 * MINUTE)
    assert "scores it as it stands" in club.board.text
    await club.wait(2 * MINUTE)
    assert await club.saved() is None
    await club.wait(6 * MINUTE)
    assert "no winner" in evening.message.text
    assert await club.sql("SELECT * FROM results") == []


async def test_a_game_that_its_players_end_gives_no_points(club, evening):
    await evening.dealt(2)
    for person in club.people[:2]:
        await club.run(person, "fish end")
    assert await points(evening) == {} and "Round 2 of 3 is dealt" in evening.message.text


async def test_a_night_waits_a_little_for_a_second_person(club, evening):
    await evening.open(1)
    assert "at least two" in await club.refused(club.north, "night deal")
    await club.wait(9 * MINUTE)
    await club.tap(club.south, "Join", club.pings[0])
    await club.wait(MINUTE)
    assert await evening.seated() == ["North", "South"]


async def test_a_night_that_nobody_joins_is_off(club, evening):
    await evening.open(1)
    await club.wait(10 * MINUTE)
    assert "the night is off" in evening.message.text and club.pings == []
    assert "is over" in await club.refused(club.south, "night join")


async def test_where_the_rules_seat_two_the_odd_one_out_has_a_bye(club, evening):
    await club.run(club.manager, "league defaults", game="authors", empty_stock="ends")
    await evening.dealt(3, game="authors")
    (out,) = {"North", "South", "East"} - set(await evening.seated())
    assert f"{out} has a bye, worth 6" in evening.message.text and await points(evening) == {out: 6}


async def test_a_night_is_in_the_export_and_an_erasure_leaves_no_trace_of_it(club, evening):
    await evening.dealt(2)
    await evening.play_round()
    await evening.end(club.north)
    before = standings(await evening.night())
    winner = club.person(before[0].user_id)
    (upload,) = files_of(club, await club.run(winner, "privacy export")).values()
    export = json.loads(upload)
    assert len(export["nights_won"]) == 1 and export["nights"][0]["points"] == before[0].points
    await club.tap(winner, "Erase my data", await club.run(winner, "privacy erase"))
    stored = str(await club.sql("SELECT * FROM nights") + await club.sql("SELECT * FROM night_winners"))
    assert str(winner.id) not in stored and winner.name not in stored
    assert [(row.place, row.points) for row in standings(await evening.night())] == [
        (row.place, row.points) for row in before
    ]
    await club.wait(16 * 86400)
    assert await club.sql("SELECT * FROM nights") == []


async def test_somebody_erased_in_mid_round_is_in_no_later_score(club, evening):
    await evening.dealt(3)
    await evening.give_everyone_a_turn()
    await club.tap(club.north, "Erase my data", await club.run(club.north, "privacy erase"))
    await evening.end(club.manager)
    assert await points(evening) == {"South": 9, "East": 9}
    assert str(club.north.id) not in str(await club.sql("SELECT * FROM nights"))
