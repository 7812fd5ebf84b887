"""Quitters and stallers, on the real clock's defaults."""

from random import Random

import pytest

from tests.kit.evening import Evening

pytestmark = pytest.mark.one_database
DUEL = "2H 3H 4H 5H 6H / 7S 8S 9S JS QS | pond KD KC KH AD AC AH 10D 10C 10H"


async def results(club):
    found = await club.sql("SELECT name, won, forfeit, points FROM entries JOIN careers USING (user_id)")
    return {name: (bool(won), bool(forfeit), points) for name, won, forfeit, points in found}


NORTH_WON = {"North": (True, False, 11), "South": (False, True, 0)}


async def wait_for_the_offer(club, stall=None):
    """North moves at once. Returns the seconds that it took."""
    began = club.env.now()
    while "Take the win" not in club.board.labels:
        saved = await club.saved()
        if saved.series.state.turn == 0:
            await club.ask(club.north, club.south, "2")
        elif stall:
            await stall(saved.table.players[1])
        await club.wait(1 if saved.table.players[1].away else 10)
        assert (club.env.now() - began).total_seconds() < 480
    return (club.env.now() - began).total_seconds()


@pytest.mark.parametrize("vote_first", [False, True])
async def test_a_leaver_cannot_escape_the_loss(club, vote_first):
    await club.at(DUEL)
    if vote_first:
        await club.run(club.north, "fish end")
    await club.run(club.south, "fish leave")
    assert "those who stayed" in await club.refused(club.south, "fish end")
    await club.restart()
    offer = await club.run(club.north, "fish end")
    assert offer.ephemeral and offer.labels == ["Take the win", "Call it off"]
    await club.tap(club.north, "Take the win", offer)
    assert await results(club) == NORTH_WON and "The other side forfeited" in club.board.text


async def test_calling_it_off_scores_nothing_and_only_those_who_stayed_may_choose(club):
    await club.at(DUEL)
    await club.run(club.south, "fish leave")
    for who in (club.south, club.east):
        for label in ("Take the win", "Call it off"):
            assert (await club.tap(who, label)).ephemeral and await club.saved()
    await club.tap(club.north, "Call it off")
    assert not await club.saved() and not await results(club)


async def test_somebody_who_vanishes_is_waited_for_through_two_turns_and_a_minute(club):
    await club.at(DUEL)
    assert 240 <= await wait_for_the_offer(club) <= 260
    await club.run(club.south, "hand")
    assert "Take the win" not in club.board.labels


@pytest.mark.parametrize("lingers", [0, 55])
async def test_a_staller_holds_the_other_for_under_eight_minutes(club, lingers):
    async def open_the_hand(south):
        if south.away_at and club.env.now().timestamp() >= south.away_at + lingers:
            await club.run(club.south, "hand")

    await club.restart(computer_pause_seconds=2)
    await club.at(
        DUEL.replace("10H", "10H 2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 7C 7D 8C 8D 9C 9D").replace("2C 2D ", "")
    )
    await wait_for_the_offer(club, open_the_hand)
    if not lingers:
        assert "rest of this game" in (await club.run(club.south, "hand")).text
        assert "rest of this game" in await club.refused(club.south, "fish join")
    await club.tap(club.north, "Take the win")
    assert await results(club) == NORTH_WON


async def test_a_turn_with_a_move_in_it_is_not_missed(club):
    await club.at("7H 2C / 7S 3C 4C | pond 9C 9D 9H")
    await club.ask(club.north, club.south, "7")
    await club.wait(90)
    assert "missed" not in (await club.run(club.north, "hand")).text


async def test_time_in_which_the_bot_was_down_is_not_part_of_the_minute(club):
    await club.at(DUEL)
    while not (await club.saved()).table.players[1].away:
        await (
            club.ask(club.north, club.south, "2")
            if (await club.saved()).series.state.turn == 0
            else club.wait(30)
        )
    await club.restart(down_for=600)
    await club.wait(55)
    assert "Take the win" not in club.board.labels
    assert "you can take the win" in (await club.run(club.north, "fish end")).text
    await club.wait(6)
    assert "Take the win" in club.board.labels


@pytest.mark.parametrize("how", ["abandoned", "replaced"])
async def test_the_win_is_theirs_even_if_they_walk_off_too(club, how):
    await club.at(DUEL)
    await club.run(club.south, "fish leave")
    await club.run(club.north, "fish leave")
    await (club.wait(86400) if how == "abandoned" else club.run(club.south, "fish start"))
    assert await results(club) == NORTH_WON


async def test_resigning_asks_and_then_ends_a_duel_at_once(club):
    await club.at(DUEL, rounds=3)
    hand = await club.run(club.south, "hand")
    assert "Resign this game?" in (await club.tap(club.south, "Resign", hand)).text and await club.saved()
    await club.tap(club.south, "Yes, resign", hand)
    assert await results(club) == NORTH_WON


async def test_a_team_takes_the_win_once_all_of_the_other_has_gone(club):
    await club.dealt(4, game="literature")
    await club.play_on(Random(1), moves=3)
    await club.run(club.south, "fish leave")
    assert "Take the win" not in club.board.labels
    await club.run(club.west, "fish leave")
    await club.tap(club.north, "Call it off")  # which needs East too
    await club.tap(club.east, "Take the win")
    assert await results(club) == NORTH_WON | {"East": NORTH_WON["North"], "West": NORTH_WON["South"]}
    assert "draw level" not in club.board.text


async def test_it_works_at_a_nights_table(club):
    evening = Evening(club)
    await evening.dealt(2, rounds=1)
    await club.run(club.south, "fish leave")
    await club.tap(club.north, "Take the win")
    assert "North wins the night" in evening.podium.text and await results(club) == NORTH_WON


async def test_quitting_from_behind_against_a_computer_is_a_loss(club):
    for books in (" / 9", "9 / "):
        await club.at("7H 2C / 7S 3C | pond KC KD", books=books, computers=["hard"])
        await club.run(club.north, "fish end")
    assert "won 0 of 1" in (await club.run(club.north, "stats")).text
