"""Who may deal, close or end a table, and who forfeits."""

import pytest

from bot.timing import MINUTE
from tests.kit.absence import TWO, askers, players
from tests.kit.club import open_club

pytestmark = pytest.mark.one_database


async def test_any_seated_player_can_deal_after_two_minutes(club):
    await club.lobby()
    await club.wait(119)
    assert "up to the host" in (await club.tap(club.south, "Deal")).text
    await club.wait(1)
    assert "not at this table" in (await club.tap(club.east, "Deal")).text
    await club.tap(club.south, "Deal")
    assert "Your hand" in (await club.tap(club.north, "I'm here")).text


async def test_an_untouched_lobby_closes_after_fifteen(club):
    await club.lobby(1)
    await club.wait(10 * MINUTE)
    await club.tap(club.south, "Join")
    await club.wait(15 * MINUTE - 1)
    assert await club.saved()
    await club.wait(1)
    assert await club.saved() is None and "Nobody dealt" in club.board.text and not club.board.controls


async def test_a_lobby_passes_to_the_next_person_and_closes_when_empty(club):
    await club.lobby()
    await club.tap(club.north, "Leave")
    assert "South 🎩" in club.board.text
    await club.pick(club.south, "preset", "leave")
    assert await club.saved() is None


async def test_a_loser_cannot_end_a_ranked_game_and_leaving_forfeits(club):
    await club.at("2C / 7H 7D 7C / 7S KD | pond QS | turn 1", books="3 4 5")
    vote = await club.run(club.north, "fish end")
    assert "only if everyone here agrees" in vote.text and await club.saved()
    assert "already asked" in await club.refused(club.north, "fish end")
    await club.run(club.north, "fish leave")
    assert "forfeit" in (await club.ask(club.south, club.east, "7")).text
    assert await club.sql("SELECT place, points FROM entries ORDER BY user_id") == [(3, 0), (1, 11), (2, 6)]


async def test_who_may_end_a_game(club):
    await club.at(TWO)
    await club.run(club.north, "fish end")
    await club.wait(50)
    await club.ask(club.north, club.south, "2")
    await club.wait(80)
    await club.run(club.south, "fish end")
    assert await club.saved()  # North's wish has lapsed
    await club.tap(club.north, "End the game")
    assert await club.saved() is None and "scores nothing" in club.board.text

    await club.lobby()
    await club.tap(club.north, "Make it casual", await club.tap(club.north, "Set up"))
    assert "no league points: the host chose that" in club.board.text
    await club.run(club.north, "fish deal")
    await club.run(club.north, "fish end")
    assert await club.saved() is None

    club.people[1] = club.manager
    await club.dealt()
    await club.run(club.manager, "fish end")
    assert await club.saved()  # a moderator who is playing has one vote, like anyone else
    assert await club.sql("SELECT * FROM results") == []


async def test_a_newcomer_cannot_close_somebody_elses_lobby(club):
    await club.lobby()
    await club.wait(200)
    assert "Only the host" in await club.refused(club.south, "fish end")


async def test_when_everyone_forfeits_nobody_wins(club):
    await club.at(TWO)
    await club.rig("7S 2C / 7H 7D 7C | pond 9C | turn 1", away=[0])
    await club.as_bot(
        club.bot.parts.changes.change(club.channel.id, lambda step: step.update_player(1, missed=3, turns=4))
    )
    result = (await club.ask(club.south, club.north, "7")).text
    assert "Nobody wins" in result and "missed 3 of 4 turns" in result and "🥇" not in result


async def test_a_turn_that_runs_out_twice_is_missed_once(url):
    async with open_club(url, computer_pause_seconds=10) as club:
        await club.at("7H 2C / 7S 2D KD 3C | pond QS")
        for _ in range(2):  # either ask hits, so the turn goes on
            await club.wait(90.5)
            await club.run(club.north, "hand")
        north = (await players(club))[0]
        assert (await askers(club), north.turns, north.missed) == ([0, 0], 1, 1)


async def test_an_old_rematch_button_does_not_close_a_paused_game(club):
    result = await club.win()
    await club.dealt()
    for person in (club.south, club.north):
        await club.run(person, "fish leave")
    before = await club.stored()
    assert (await club.tap(club.south, "Rematch", result)).ephemeral and await club.stored() == before
