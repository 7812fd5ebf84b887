"""Time and absence, on the virtual clock."""

import asyncio
from itertools import pairwise

import discord
import pytest
from simcord.backend.models import Overwrite
from sqlalchemy import event

from bot.engine.events import Asked, Notice
from bot.league.recording import Venue
from bot.tables import turns
from bot.tables.scene import Caller
from bot.timing import DAY, HOUR, MINUTE
from tests.kit.club import open_club
from tests.kit.harness import all_cards
from tests.kit.positions import ask

# Nobody can hit or draw luckily for several turns, so a stand-in's turn is one ask.
TWO = "2C / 3C | pond 9C 10C JC QC KC AC"
THREE = "2C / 3C / 4C | pond 9C 10C JC QC KC AC 5C 6C"


async def askers(club):
    return [each.seat for each in (await club.saved()).log if isinstance(each, Asked)]


async def players(club):
    return (await club.saved()).table.players


async def test_row_1_any_seated_player_can_deal_after_two_minutes(club):
    await club.lobby()
    await club.wait(119)
    assert "up to the host" in (await club.tap(club.south, "Deal")).text
    await club.wait(1)
    assert "not at this table" in (await club.tap(club.east, "Deal")).text
    assert "Your hand" in (await club.tap(club.south, "Deal")).text


async def test_row_1_an_untouched_lobby_closes_after_fifteen(club):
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
    assert "South 👑" in club.board.text
    await club.tap(club.south, "Leave")
    assert await club.saved() is None


async def test_row_2_the_next_person_becomes_host_and_play_goes_on(club):
    await club.at(THREE + " | turn 1")
    assert "South is the host now" in (await club.run(club.north, "fish leave")).text
    assert not (await club.ask(club.south, club.north, "3")).ephemeral


async def test_row_3_a_stand_in_takes_the_seat_at_once(club):
    await club.at(THREE)
    assert "North's stand-in" in (await club.run(club.north, "fish leave")).text
    state = (await club.saved()).series.state
    assert state.turn == 1 and all_cards(state) == list(range(52))


async def test_row_3_leaving_while_an_answer_is_awaited(club):
    await club.at("r7 / g7 g1 bS / r2 | pond r1", game="rainbow")
    await club.ask(club.north, club.south, "7")
    await club.run(club.south, "fish leave")
    state = (await club.saved()).series.state
    assert state.awaited == (0,) and [len(hand) for hand in state.hands] == [2, 2, 1]


async def test_row_4_somebody_who_left_gets_their_own_seat_and_cards_back(club):
    await club.at(THREE)
    await club.run(club.east, "fish leave")
    assert "already left" in await club.refused(club.east, "fish leave")
    assert "East is back" in (await club.run(club.east, "fish join")).text
    assert "4♣" in (await club.run(club.east, "hand")).text and len(await players(club)) == 3


async def test_one_reminder_then_a_stand_in_and_after_two_turns_the_player_is_away(club):
    await club.at(TWO)
    assert f"<t:{int(club.env.now().timestamp()) + 90}:R>" in club.board.text
    start = club.mark()
    await club.wait(89)
    assert club.pinged(start) == [club.north.id] and await askers(club) == []
    await club.wait(1)
    assert "ran out of time" in club.board.text and await askers(club) == [0]
    await club.ask(club.south, club.north, "3")
    await club.wait(90)
    assert "seems to be away" in club.board.text
    await club.ask(club.south, club.north, "3")
    assert await askers(club) == [0, 1, 0, 1, 0]  # no waiting now
    await club.tap(club.north, "My hand")
    await club.ask(club.south, club.north, "3")
    assert (await club.saved()).series.state.awaited == (0,)


async def test_even_an_ask_out_of_turn_takes_the_seat_back(club):
    await club.at(THREE)
    await club.run(club.east, "fish leave")
    assert "North's turn" in (await club.ask(club.east, club.north, "4")).text
    assert not (await players(club))[2].away


@pytest.mark.parametrize(("ping", "at_once", "in_all"), [("always", 1, 2), ("idle", 0, 1), ("never", 0, 0)])
async def test_each_person_chooses_their_pings(club, ping, at_once, in_all):
    await club.at(TWO)
    await club.pick(
        club.south, "ping", ping, await club.tap(club.south, "Options", await club.run(club.south, "hand"))
    )
    await club.restart()
    start = club.mark()
    await club.ask(club.north, club.south, "2")
    assert club.pinged(start) == [club.south.id] * at_once
    await club.wait(89)
    assert club.pinged(start) == [club.south.id] * in_all


@pytest.mark.parametrize(("turn_seconds", "answer_seconds"), [(15, 15), (90, 20), (DAY, 19200)])
async def test_the_wait_for_an_answer_grows_with_the_turn(club, turn_seconds, answer_seconds):
    await club.at("r7 / g7 g1 | pond r1", game="rainbow", turn_seconds=turn_seconds)
    await club.ask(club.north, club.south, "7")
    await club.wait(answer_seconds - 1)
    assert (await club.saved()).series.state.question
    await club.wait(1)
    assert not (await club.saved()).series.state.question and (await players(club))[1].missed == 0


async def test_row_5_an_empty_table_pauses_resumes_and_closes_after_a_day(club):
    await club.at(THREE, computers=["easy"])
    await club.wait(6 * MINUTE)
    assert "everyone is away" in club.board.text
    paused = await club.stored()
    await club.wait(HOUR)
    assert await club.stored() == paused
    assert "Your hand" in (await club.tap(club.south, "Resume")).text
    assert "Paused" not in club.board.text
    await club.run(club.south, "fish leave")
    await club.wait(DAY - 1)
    assert await club.saved()
    await club.wait(1)
    assert "Nobody came back" in club.board.text and await club.sql("SELECT * FROM results") == []


async def test_row_5_anyone_can_replace_a_paused_table(club):
    await club.at(TWO)
    await club.wait(6 * MINUTE)
    paused = club.board
    assert "East 👑" in (await club.run(club.east, "fish start")).text
    assert "made way" in club.read(paused).text


async def test_somebody_alone_with_computers_has_no_clock_but_does_not_hold_the_channel_for_good(club):
    await club.at(TWO, computers=["normal"])
    assert "<t:" not in club.board.text
    hand, start = await club.run(club.north, "hand"), club.mark()
    await club.wait(HOUR)
    assert await askers(club) == [] and "Paused" in club.board.text and club.pinged(start) == []
    await club.tap(club.north, "2", hand)
    assert await askers(club) == [0, 1]


@pytest.mark.parametrize("timer_first", [True, False])
async def test_row_6_of_a_move_and_the_timer_exactly_one_takes_effect(club, timer_first):
    await club.at(TWO)
    await club.wait(89)
    desk, deadline = club.bot.desk, (await club.saved()).table.deadline
    desk.clock = lambda: deadline
    caller = Caller(
        Venue(club.guild.id, club.channel.id), club.north.id, "North", 1, club.bot.boards.announce
    )

    async def together():
        both = [desk.change(club.channel.id, turns.tick), club.bot.tables.move(caller, lambda _: ask(1, "2"))]
        await asyncio.gather(*(both if timer_first else both[::-1]), return_exceptions=True)

    await club.as_bot(together())
    assert await askers(club) == [0]
    assert (Notice("timed_out", 0) in (await club.saved()).log) == timer_first


async def test_row_6_an_old_timer_never_fires_into_a_later_turn_or_game(club):
    await club.at(TWO)
    await club.wait(89)
    await club.ask(club.north, club.south, "2")
    await club.wait(89)
    assert await askers(club) == [0]
    await club.run(club.manager, "fish end")
    await club.at(TWO)
    await club.wait(89)
    assert await askers(club) == []


@pytest.mark.parametrize("down_for", [HOUR, 70])
async def test_row_7_after_an_outage_the_deadline_gets_ninety_more_seconds(club, down_for):
    await club.at(TWO)
    hand, state = await club.run(club.north, "hand"), (await club.saved()).series.state
    await club.restart(down_for=down_for)
    assert f"<t:{int(club.env.now().timestamp()) + 90}:R>" in club.board.text
    await club.wait(89)
    assert (await club.saved()).series.state == state
    await club.tap(club.north, "2", hand)
    assert await askers(club) == [0]


async def test_a_distant_deadline_is_kept_across_a_restart(club):
    await club.at(TWO, turn_seconds=HOUR)
    await club.restart(down_for=10 * MINUTE)
    assert club.bot.desk.shelf.held == {}
    await club.wait(50 * MINUTE - 1)
    assert await askers(club) == []
    await club.wait(1)
    assert await askers(club) == [0]


async def test_row_8_an_old_hand_panel_makes_no_move_and_shows_the_present_hand(club):
    await club.dealt(2)
    await club.rig("2C 5C / 3C | pond 9C 10C")
    old, older = await club.run(club.north, "hand"), await club.run(club.north, "hand")
    await club.ask(club.north, club.south, "2")
    await club.ask(club.south, club.north, "3")
    before = await club.stored()
    now = await club.tap(club.north, "5", old)
    assert "earlier move" in now.text and "9♣" in now.text and await club.stored() == before

    await club.run(club.manager, "fish end")
    await club.at("5C KS / 3C | pond 9C")
    before = await club.stored()
    now = await club.tap(club.north, "5", older)
    assert "earlier game" in now.text and "K♠" in now.text and await club.stored() == before


async def test_a_sleeping_table_costs_no_polling_and_leaves_memory(club):
    await club.at(TWO, turn_seconds=DAY)
    await club.wait(5 * MINUTE)
    statements, start = [], club.mark()
    event.listen(
        club.bot.database._engine.sync_engine,
        "before_cursor_execute",
        lambda *call: statements.append(call[2]),
    )
    await club.wait(15 * HOUR)
    assert statements == [] and club.requests(start) == []
    assert club.bot.desk.shelf.held == {} and club.bot.boards._stages == {}
    assert not (await club.ask(club.north, club.south, "2")).ephemeral


async def test_finished_games_leave_memory_and_are_pruned_after_fourteen_days(club):
    result = await club.win()
    assert club.bot.desk.shelf.held == {} and club.bot.boards._stages == {} and len(club.bot.desk.alarms) == 0
    await club.wait(13 * DAY)
    assert "review" in (await club.tap(club.north, "Review", result)).text
    await club.wait(2 * DAY)
    assert "no longer stored" in (await club.tap(club.north, "Review", result)).text
    assert "North · 3 points" in (await club.run(club.north, "leaderboard")).text


async def test_row_17_a_deleted_table_message_is_posted_again(club):
    await club.at("7H 2C / 7S 3C | pond 9C")
    hand, deleted = await club.run(club.north, "hand"), club.board
    await club.manager.delete(deleted)
    await club.tap(club.north, "7", hand)
    assert club.board.id != deleted.id and "for sevens" in club.board.text


@pytest.mark.parametrize("what", ["channel", "thread", "parent", "server", "channel while down"])
async def test_row_18_a_table_closes_with_its_channel_or_server(club, what):
    backend, parent = club.env.backend, club.channel
    if what in ("thread", "parent"):
        await club.lobby(1)
        await club.tap(club.north, "Start in a new thread", await club.run(club.north, "fish start"))
        await club.run(club.north, "fish end")
        (club.channel,) = parent.threads
        await club.run(club.south, "fish join")
        await club.rig(TWO)
    else:
        await club.at(TWO)
    if what == "channel while down":
        await club.bot.remove_cog("Departures")
    if what == "server":
        backend.remove_guild(club.guild.id)
    else:
        backend.delete_channel((parent if what == "parent" else club.channel).id)
    await club.env.settle()
    if what == "channel while down":
        await club.restart(down_for=HOUR)
    assert await club.saved() is None and len(club.bot.desk.alarms) == 0
    start = club.mark()
    await club.wait(HOUR)
    assert club.requests(start) == []


def let_the_bot_post(club, allowed):
    backend = club.env.backend
    deny = 0 if allowed else discord.Permissions(send_messages=True).value
    backend.set_overwrite(club.channel.id, Overwrite(backend.bot_user.id, 1, 0, deny))


async def test_row_19_without_permission_no_table_opens(club):
    let_the_bot_post(club, False)
    assert "Send Messages" in await club.refused(club.north, "fish start")


@pytest.mark.parametrize("noticed_by", ["a player", "a timer"])
async def test_row_19_losing_permission_in_mid_game_keeps_the_game(club, noticed_by):
    await club.at(TWO)
    let_the_bot_post(club, False)
    start = club.mark()
    if noticed_by == "a timer":
        await club.wait(HOUR)
    refusal = await club.ask(club.north, club.south, "2")
    assert refusal.ephemeral and "Send Messages" in refusal.text
    await club.wait(2 * DAY)
    assert len(club.requests(start)) <= 2 and await askers(club) == []
    let_the_bot_post(club, True)
    assert "already has a game" in await club.refused(club.east, "fish start")
    assert not (await club.ask(club.north, club.south, "2")).ephemeral


@pytest.mark.parametrize("others", ["computers", "stand-ins"])
async def test_row_20_the_message_budget_holds(url, monkeypatch, others):
    async with open_club(url, computer_pause_seconds=0.4, edit_interval_seconds=1.5) as club:
        times = []
        for name in ("edit_message", "send_message"):
            real = getattr(club.bot.http, name)

            def timed(*arguments, name=name, real=real, **more):
                times.append((name, club.env.now().timestamp()))
                return real(*arguments, **more)

            monkeypatch.setattr(club.bot.http, name, timed)
        # North only watches, from a seat with no cards, while five others play the hand out.
        suits = zip("CDHS", ("2 3 4 5", "6 7 8 9", "10 J Q K", "A"), strict=True)
        ranks = [rank for _, group in suits for rank in group.split()]
        pack = [f"{rank}{suit}" for suit in "CDHS" for rank in ranks]
        text = " / ".join(["-", *(" ".join(pack[seat::5]) for seat in range(5))]) + " | turn 1"
        await club.lobby(1 if others == "computers" else 6, empty_hand="draw_one", empty_stock="play_on")
        for _ in range(5 * (others == "computers")):
            await club.run(club.north, "fish computer")
        await club.rig(text, after=30, away=range(1, 6) if others == "stand-ins" else ())
        times.clear()
        await club.wait(5 * MINUTE)
        edits = [time for name, time in times if name == "edit_message"]
        assert "Rematch" in club.board.labels and len(edits) > 8
        assert min(later - earlier for earlier, later in pairwise(edits)) >= 1.499
        assert len(times) - len(edits) == 1  # the result


async def test_row_22_a_loser_cannot_end_a_ranked_game_and_leaving_forfeits(club):
    await club.at("2C / 7H 7D 7C / 7S KD | pond QS | turn 1", books="3 4 5")
    vote = await club.run(club.north, "fish end")
    assert "only if everyone agrees" in vote.text and await club.saved()
    assert "already asked" in await club.refused(club.north, "fish end")
    await club.run(club.north, "fish leave")
    assert "forfeit" in (await club.ask(club.south, club.east, "7")).text
    assert await club.sql("SELECT place, points FROM entries ORDER BY user_id") == [(3, 0), (1, 5), (2, 3)]


async def test_missing_more_than_a_third_of_ones_turns_forfeits(club):
    await club.at("2C / 7H 7D 7C | pond 9C 7S", books="3 4 5")
    await club.wait(90)
    await club.tap(club.north, "My hand")
    await club.ask(club.south, club.north, "7")
    assert await club.sql("SELECT forfeit, points FROM entries ORDER BY user_id") == [(True, 0), (False, 3)]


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
    assert "Casual: the host marked it so" in club.board.text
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


async def test_a_slow_game_keeps_its_typed_moves_and_pings_when_the_turn_comes_straight_back(club):
    await club.at(TWO, turn_seconds=DAY)
    first = await club.ask(club.north, club.south, "2")
    await club.wait(HOUR)
    await club.ask(club.south, club.north, "3")
    await club.tap(club.north, "My hand")
    assert first.id in [seen.id for seen in club.public]
    await club.run(club.south, "fish leave")
    start = club.mark()
    await club.ask(club.north, club.south, "2")
    assert club.pinged(start) == [club.north.id]


@pytest.mark.parametrize("command", ["books", "fish table", "Recent asks"])
async def test_a_look_at_the_table_takes_the_seat_back(club, command):
    await club.at(THREE)
    await club.run(club.east, "fish leave")
    await (club.tap if command == "Recent asks" else club.run)(club.east, command)
    assert not (await players(club))[2].away


async def test_when_everyone_forfeits_nobody_wins(club):
    await club.at(TWO)
    await club.wait(180)
    await club.rig("7S 2C / 7H 7D 7C | pond 9C | turn 1")
    result = (await club.ask(club.south, club.north, "7")).text
    assert "Nobody wins" in result and "missed 1 of 2 turns" in result and "🥇" not in result


async def test_a_timer_that_fails_is_logged_and_tried_again(club, monkeypatch):
    await club.at(TWO, computers=["easy"])
    with monkeypatch.context() as patch:
        patch.setattr("bot.tables.desk.choose", lambda *_: ask(0, "K"))
        await club.ask(club.north, club.person(None), "2")
    assert "rank_not_held" in club.errors.pop()
    await club.wait(60)
    assert await askers(club) == [0, 1]
