"""Bars, hopping, challenges that stay challenges, and names that hide."""

import pytest

from bot.ui.art.lettering import drawn_names
from tests.kit.evening import Evening
from tests.kit.managing import league

pytestmark = pytest.mark.one_database


async def erase(club, who):
    await club.tap(who, message=await club.run(who, "privacy erase"), custom_id="gf:erase")


async def test_a_challenge_that_is_accepted_late_stays_between_those_two(club):
    await club.challenge(whom=club.east, turn_seconds=90)
    await club.wait(360)
    await club.tap(club.east, "Accept")
    assert "Accepted!" in club.board.text and club.board.labels == ["I'm here", "Withdraw"]
    for who, command in ((club.south, "join"), (club.north, "computer"), (club.east, "deal")):
        assert "stays between those two" in await club.refused(who, f"fish {command}")
    await club.tap(club.north, "I'm here")
    table = (await club.saved()).table
    assert (table.stage, table.people) == ("playing", [club.north.id, club.east.id])


async def test_a_challenge_closes_if_its_challenger_has_gone(club):
    await club.challenge()
    await club.wait(360)
    await club.tap(club.south, "Accept")
    await club.wait(61)
    assert not await club.saved() and "North was no longer here" in club.board.text


async def test_a_bar_keeps_somebody_out_outlives_an_erasure_and_ends(club):
    evening = Evening(club)
    await evening.open(2)
    await club.lobby(2)
    assert "Barred:" in (await league(club, "bar", player=club.south, days=1)).text
    assert (await club.saved()).table.people == [club.north.id] and len((await evening.night()).entrants) == 1
    assert "can't play in this server" in await club.refused(club.north, "fish invite", player=club.south)
    await erase(club, club.south)
    assert not await club.sql(f"SELECT * FROM bars WHERE user_id = {club.south.id}")
    for command in ("fish join", "fish start", "night join", "night start"):
        assert "have barred you" in await club.refused(club.south, command)
    await league(club, "bar", player=club.south, days=0)
    assert not (await club.run(club.south, "fish join")).ephemeral
    await league(club, "bar", player=club.east)
    await club.wait(7 * 86400)
    assert not (await club.run(club.east, "fish start")).ephemeral


async def test_hopping_leaves_no_trail_and_the_host_can_keep_the_hopper_out(club):
    await club.lobby(1)
    for _ in range(5):
        await club.run(club.south, "fish join")
        await club.run(club.south, "fish leave")
    assert len(club.public) == 1
    await club.pick(club.north, "remove", str(club.south.id), await club.tap(club.north, "Set up"))
    await erase(club, club.south)
    assert "removed you" in await club.refused(club.south, "fish join")


async def test_a_refusal_outlives_the_challengers_erasure_and_uses_up_nobody_elses_allowance(club):
    await club.challenge()
    await club.tap(club.south, "Decline")
    await erase(club, club.north)
    assert "declined your last" in await club.refused(club.north, "fish challenge", player=club.south)
    for _ in range(3):
        await club.challenge(club.east)
        await club.tap(club.east, "Withdraw")
    assert "You have invited" in await club.refused(club.east, "fish challenge", player=club.south)
    assert not (await club.challenge(club.west)).ephemeral


async def test_a_lobby_stops_saying_that_a_seat_is_kept(club):
    await club.lobby(1)
    await club.run(club.north, "fish invite", player=club.south)
    await club.wait(121)
    assert "South is invited" in club.board.text and "seat kept" not in club.board.text


async def test_every_seat_has_a_visible_name_unlike_the_others(club):
    await club.lobby(1)
    for name in ("\u3164", "\u2800\u2800", "North\u200d", "North\ufe0f"):
        await club.run(club.guild.add_member(club.env.create_user(name)), "fish join")
    names = [player.name for player in (await club.saved()).table.players]
    assert names == ["North", "Player", "Player 2", "North\u200d 2", "North\ufe0f 3"]
    assert drawn_names(["さくら", "sakura", "민준", "🫠"])[:3] == ["#1 sakura", "#2 sakura", "MinJun"]
