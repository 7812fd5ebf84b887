"""Challenges, invitations, and the limits that keep anybody from being pestered."""

import json
from random import Random

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.timing import DAY, MINUTE
from tests.kit.managing import files_of

one_database = pytest.mark.one_database


async def test_a_challenge_pings_one_person_and_accepting_deals_through_a_restart(club):
    mark = club.mark()
    offer = await club.challenge(empty_hand="redraw")
    assert not offer.ephemeral and "North challenges South." in offer.text
    assert offer.labels == ["Accept", "Decline", "Withdraw", "Play it slowly: a day a turn"]
    await club.restart()
    (ping,) = club.pings
    assert ping.content == f"<@{club.south.id}>, North challenges you to Go Fish"
    assert club.pinged(mark) == [club.south.id]

    hand = await club.tap(club.south, "Accept", ping)
    table = (await club.saved()).table
    assert hand.ephemeral and "Your hand" in hand.text
    assert (table.stage, table.people) == ("playing", [club.north.id, club.south.id])
    assert table.rules.empty_hand == "redraw" and not table.unranked
    assert not [each for each in club.pings if "challenges" in each.content]
    await club.play_out(Random(1))
    assert "South" in (await club.run(club.north, "leaderboard")).text


@one_database
async def test_the_seat_is_theirs_alone_and_the_offer_stays_as_it_was(club):
    await club.challenge()
    await club.wait(10 * MINUTE)
    for who, command, options in (
        (club.east, "fish join", {}),
        (club.north, "fish deal", {}),
        (club.north, "fish computer", {}),
        (club.north, "fish invite", {"player": club.east}),
    ):
        assert "who alone can accept it" in await club.refused(who, command, **options)
    assert "no invitation" in (await club.tap(club.east, "Decline")).text
    assert "Only the host" in (await club.tap(club.east, "Withdraw")).text
    await club.tap(club.north, "Withdraw")
    assert "The challenge from North to South was withdrawn." in club.board.text
    assert not club.pings


@one_database
async def test_a_late_withdrawal_does_not_end_the_game(club):
    offer = await club.challenge()
    await club.run(club.south, "fish join")
    assert "has been accepted" in (await club.tap_as_seen(club.north, "Withdraw", offer)).text
    assert (await club.saved()).table.stage == "playing"


@one_database
@pytest.mark.parametrize(("turn", "lasts", "said"), [(90, 15 * MINUTE, "15 minutes"), (DAY, DAY, "1 day")])
@pytest.mark.parametrize("is_challenge", [True, False])
async def test_an_offer_or_a_lobby_stays_open_for_15_minutes_or_a_turn(club, turn, lasts, said, is_challenge):
    await (club.challenge(turn_seconds=turn) if is_challenge else club.lobby(1, turn_seconds=turn))
    await club.wait(lasts - 5)
    assert await club.saved()
    await club.wait(10)
    assert await club.saved() is None
    assert said in club.board.text and ("South did not answer" in club.board.text) == is_challenge


@one_database
async def test_in_a_channel_with_a_table_a_challenge_opens_a_named_thread(club):
    await club.dealt()
    reply = await club.challenge(club.east, club.west, game="rainbow")
    (thread,) = club.channel.threads
    assert thread.name == "Rainbow Fish with East and West"
    assert reply.ephemeral and f"<#{thread.id}>" in reply.raw
    (ping,) = [each for each in club.messages(thread) if each.content]
    await club.tap(club.west, "Accept", ping)
    assert (await club.saved(thread)).table.stage == "playing"


@one_database
async def test_the_apps_menu_challenges_and_challenging_the_bot_plays_a_computer(club):
    await club.north.context_menu(club.channel, "Challenge to Go Fish", club.south)
    assert "North challenges South." in club.board.text
    await club.run(club.north, "fish end")
    await club.challenge(whom=club.person(None))
    table = (await club.saved()).table
    assert table.stage == "playing" and [each.level for each in table.players] == [None, "normal"]


@one_database
@pytest.mark.parametrize("command", ["fish challenge", "fish invite"])
async def test_whoever_could_not_come_is_refused_with_the_reason(club, command):
    if command == "fish invite":
        await club.lobby(1)
    robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
    deny = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(club.east.id, 1, 0, deny))
    options = await club.run(club.west, "fish options")
    await club.pick(club.west, "invitations", "off", options)
    for person, reason in (
        (club.north, "That is you"),
        (robot, "is a bot"),
        (club.env.create_user("Passer-by"), "is not in this server"),
        (club.east, "can't see this channel"),
        (club.west, "takes no invitations"),
    ):
        assert reason in await club.refused(club.north, command, player=person)
    assert not club.pings and await club.sql("SELECT * FROM invitations") == []


async def test_after_a_decline_that_person_cannot_ask_again_for_an_hour(club):
    await club.challenge()
    await club.tap(club.south, "Decline", club.pings[0])
    assert "South declined the challenge from North." in club.board.text and not club.pings
    await club.restart(down_for=59 * MINUTE)
    assert "declined your last" in await club.refused(club.north, "fish challenge", player=club.south)
    await club.wait(MINUTE + 1)
    assert not (await club.challenge()).ephemeral


async def test_invitations_that_nobody_accepts_are_limited_for_sender_and_receiver(club):
    async def pester(who, whom):
        reply = await club.challenge(who, whom)
        if not reply.ephemeral:
            await club.run(who, "fish end")
        return reply.text

    for _ in range(4):  # accepted, so they do not count
        await club.challenge()
        await club.run(club.south, "fish join")
        await club.run(club.manager, "fish end")
    for _ in range(3):
        assert "challenges" in await pester(club.east, club.south)
    assert "3 times within the hour" in await pester(club.east, club.south)
    for whom in [*club.people[2:], club.manager]:
        assert "challenges" in await pester(club.north, whom)
    assert "10 invitations an hour" in await pester(club.north, club.east)


@one_database
async def test_an_invited_persons_seat_is_kept_for_two_minutes(club):
    await club.lobby(3, game="dr_busby")
    reply = await club.run(club.south, "fish invite", player=club.west)
    assert reply.ephemeral and "is invited" in reply.text and "West · seat kept until" in club.board.text
    assert [each.content for each in club.pings] == [f"<@{club.west.id}>, South invites you to play Dr Busby"]
    assert "invited here already" in await club.refused(club.north, "fish invite", player=club.west)
    assert "no seat to keep" in await club.refused(club.north, "fish invite", player=club.people[4])
    await club.wait(2 * MINUTE - 1)
    assert "seats are kept" in await club.refused(club.people[4], "fish join")
    await club.wait(2)
    await club.run(club.people[4], "fish join")
    assert "The table is full" in (await club.tap(club.west, "Accept", club.pings[0])).text


@one_database
async def test_the_lobbys_menu_invites_several_with_one_ping(club):
    await club.lobby(1)
    picker = await club.pick(club.north, "preset", "invite")
    picker = picker if picker.ephemeral else picker.followups[0]
    await club.north.select(picker, [club.south, club.east], custom_id=picker.controls[0]["custom_id"])
    (ping,) = club.pings
    assert ping.content.startswith(f"<@{club.south.id}> <@{club.east.id}>, North invites")
    await club.tap(club.south, "Accept", ping)
    await club.tap(club.east, "Decline", ping)
    assert (await club.saved()).table.people == [club.north.id, club.south.id]
    assert "East has declined" in club.board.text and not club.pings
    assert "has declined to play" in await club.refused(club.south, "fish invite", player=club.east)


async def test_a_rematch_pings_the_other_players_once(club):
    await club.pick(club.east, "invitations", "off", await club.run(club.east, "fish options"))
    await club.win(players=3)
    result, mark = club.board, club.mark()
    await club.tap(club.north, "Rematch", result)
    assert [each.content for each in club.pings] == [f"<@{club.south.id}>, North wants a rematch of Go Fish"]
    await club.run(club.north, "fish end")
    await club.restart()
    await club.tap(club.east, "Rematch", result)
    assert club.pinged(mark) == [club.south.id]


async def test_invitations_are_exported_and_erased(club):
    await club.challenge()
    export = await club.run(club.south, "privacy export")
    (data,) = files_of(club, export).values()
    assert str(club.north.id) in map(str, json.loads(data)["invitations"][0].values())
    await club.tap(club.south, "Erase my data", await club.run(club.south, "privacy erase"))
    assert await club.sql("SELECT * FROM invitations") == [] and await club.saved() is None
    ((snapshot,),) = await club.sql("SELECT snapshot FROM tables")
    assert str(club.south.id) not in snapshot and "South" not in snapshot
