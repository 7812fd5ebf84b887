"""Time and absence, on the virtual clock."""

import asyncio

import pytest
from sqlalchemy import event

from bot.engine.events import Notice
from bot.league.recording import Venue
from bot.tables.scene import Actor
from bot.tables.steps import turns
from bot.timing import DAY, HOUR, MINUTE
from tests.kit.absence import THREE, TWO, askers, players
from tests.kit.harness import all_cards
from tests.kit.positions import ask


@pytest.mark.one_database
async def test_the_next_person_becomes_host_and_play_goes_on(club):
    await club.at(THREE + " | turn 1")
    assert "South is the host now" in (await club.run(club.north, "fish leave")).text
    assert not (await club.ask(club.south, club.north, "3")).ephemeral


@pytest.mark.one_database
async def test_a_stand_in_takes_the_seat_at_once(club):
    await club.at(THREE)
    assert "North's stand-in" in (await club.run(club.north, "fish leave")).text
    state = (await club.saved()).series.state
    assert state.turn == 1 and all_cards(state) == list(range(52))


@pytest.mark.one_database
async def test_leaving_while_an_answer_is_awaited(club):
    await club.at("r7 / g7 g1 bS / r2 | pond r1", game="rainbow")
    await club.ask(club.north, club.south, "7")
    await club.run(club.south, "fish leave")
    state = (await club.saved()).series.state
    assert state.awaited == (0,) and [len(hand) for hand in state.hands] == [2, 2, 1]


@pytest.mark.one_database
async def test_somebody_who_left_gets_their_own_seat_and_cards_back(club):
    await club.at(THREE)
    await club.run(club.east, "fish leave")
    assert "already left" in await club.refused(club.east, "fish leave")
    assert "East is back" in (await club.run(club.east, "fish join")).text
    assert "4♣" in (await club.run(club.east, "hand")).text and len(await players(club)) == 3


@pytest.mark.one_database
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


@pytest.mark.one_database
async def test_even_an_ask_out_of_turn_takes_the_seat_back(club):
    await club.at(THREE)
    await club.run(club.east, "fish leave")
    assert "North's turn" in (await club.ask(club.east, club.north, "4")).text
    assert not (await players(club))[2].away


@pytest.mark.one_database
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


@pytest.mark.one_database
@pytest.mark.parametrize(("turn_seconds", "answer_seconds"), [(15, 15), (90, 20), (DAY, 19200)])
async def test_the_wait_for_an_answer_grows_with_the_turn(club, turn_seconds, answer_seconds):
    await club.at("r7 / g7 g1 | pond r1", game="rainbow", turn_seconds=turn_seconds)
    await club.ask(club.north, club.south, "7")
    await club.wait(answer_seconds - 1)
    assert (await club.saved()).series.state.question
    await club.wait(1)
    assert not (await club.saved()).series.state.question and (await players(club))[1].missed == 0


async def test_an_empty_table_pauses_resumes_and_closes_after_a_day(club):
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


@pytest.mark.one_database
async def test_anyone_can_replace_a_paused_table(club):
    await club.at(TWO)
    await club.wait(6 * MINUTE)
    paused = club.board
    assert "East 🎩" in (await club.run(club.east, "fish start")).text
    assert "made way" in club.read(paused).text


@pytest.mark.one_database
async def test_somebody_alone_with_computers_has_no_clock_but_does_not_hold_the_channel_for_good(club):
    await club.at(TWO, computers=["normal"])
    assert "<t:" not in club.board.text
    hand, start = await club.run(club.north, "hand"), club.mark()
    await club.wait(HOUR)
    assert await askers(club) == [] and "Paused" in club.board.text and club.pinged(start) == []
    await club.tap(club.north, "Show my hand", hand)
    await club.tap(club.north, "2", hand)
    assert await askers(club) == [0, 1]


@pytest.mark.parametrize("timer_first", [True, False])
async def test_of_a_move_and_the_timer_exactly_one_takes_effect(club, timer_first):
    await club.at(TWO)
    await club.wait(89)
    changes, deadline = club.bot.parts.changes, (await club.saved()).table.deadline
    changes._clock = lambda: deadline
    actor = Actor(Venue(club.guild.id, club.channel.id), club.north.id, "North", 1)

    async def together():
        both = [
            changes.change(club.channel.id, turns.tick),
            club.bot.services.tables.play(actor, lambda _: ask(1, "2")),
        ]
        await asyncio.gather(*(both if timer_first else both[::-1]), return_exceptions=True)

    await club.as_bot(together())
    assert await askers(club) == [0]
    assert (Notice("timed_out", 0) in (await club.saved()).log) == timer_first


@pytest.mark.one_database
async def test_an_old_timer_never_fires_into_a_later_turn_or_game(club):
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
async def test_after_an_outage_the_deadline_gets_ninety_more_seconds(club, down_for):
    await club.at(TWO)
    hand, state = await club.run(club.north, "hand"), (await club.saved()).series.state
    await club.crash(down_for=down_for)
    assert f"<t:{int(club.env.now().timestamp()) + 90}:R>" in club.board.text
    await club.wait(89)
    assert (await club.saved()).series.state == state
    await club.tap(club.north, "2", hand)
    assert await askers(club) == [0]


@pytest.mark.one_database
async def test_a_distant_deadline_is_kept_across_a_restart(club):
    await club.at(TWO, turn_seconds=HOUR)
    await club.restart(down_for=10 * MINUTE)
    assert club.bot.parts.cache.tables == {}
    await club.wait(50 * MINUTE - 1)
    assert await askers(club) == []
    await club.wait(1)
    assert await askers(club) == [0]


@pytest.mark.one_database
async def test_an_old_hand_panel_makes_no_move_and_shows_the_present_hand(club):
    await club.dealt(2)
    await club.rig("2C 5C / 3C | pond 9C 10C")
    old = await club.run(club.north, "hand")
    await club.ask(club.north, club.south, "2")
    await club.ask(club.south, club.north, "3")
    before = await club.stored()
    now = await club.tap_as_seen(club.north, "5", old)
    assert "earlier move" in now.text and "9♣" in now.text and await club.stored() == before

    await club.run(club.manager, "fish end")
    await club.at("5C KS / 3C | pond 9C")
    before = await club.stored()
    now = await club.tap_as_seen(club.north, "5", old)
    assert "earlier game" in now.text and "K♠" in now.text and await club.stored() == before


@pytest.mark.one_database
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
    assert club.bot.parts.cache.tables == {} and club.bot.parts.delivery.followed == {}
    assert not (await club.ask(club.north, club.south, "2")).ephemeral


async def test_finished_games_leave_memory_and_are_pruned_after_fourteen_days(club):
    result = await club.win()
    assert (
        club.bot.parts.cache.tables == {}
        and club.bot.parts.delivery.followed == {}
        and len(club.bot.parts.timers.alarms) == 0
    )
    await club.wait(13 * DAY)
    assert "review" in (await club.tap(club.north, "Review", result)).text
    await club.wait(2 * DAY)
    assert "no longer stored" in (await club.tap(club.north, "Review", result)).text
    assert "North · 11 points" in (await club.run(club.north, "leaderboard")).text


@pytest.mark.one_database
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


@pytest.mark.one_database
async def test_a_timer_that_fails_is_logged_and_tried_again(club, monkeypatch):
    await club.at(TWO, computers=["easy"])
    with monkeypatch.context() as patch:
        patch.setattr("bot.tables.clocks.timers.decide", lambda *_: ask(0, "K"))
        await club.ask(club.north, club.person(None), "2")
    assert "rank_not_held" in club.errors.pop()
    await club.wait(60)
    assert await askers(club) == [0, 1]


@pytest.mark.one_database
async def test_a_turn_that_follows_ones_own_missed_answer_is_pinged(club):
    await club.at("r7 g2 / b8 y3 | pond r1", game="rainbow")
    await club.ask(club.north, club.south, "7")
    start = club.mark()
    await club.wait(21)
    assert club.pinged(start) == [club.south.id]


@pytest.mark.one_database
async def test_coming_back_with_a_look_at_the_table_posts_it_once(club):
    await club.at(TWO)
    for person in (club.south, club.north):
        await club.run(person, "fish leave")
    start = club.mark()
    await club.run(club.north, "fish table")
    assert [request.method for request in club.requests(start)].count("POST") == 1
