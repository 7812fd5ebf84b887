"""Calling players, and slow games."""

import json
from collections import defaultdict
from random import Random

import pytest

from tests.kit.home import CALL
from tests.kit.managing import files_of, league

one_database = pytest.mark.one_database
HOUR, DAY = 3600, 86400


def calls(club, channel=None):
    return [seen for seen in club.messages(channel) if CALL in (seen.content or "")]


async def call(club, who):
    """Opens a lobby and calls from it, if it can. Returns who was pinged."""
    await club.run(who, "fish start")
    mark = club.mark()
    if "Call players" in club.board.labels:
        await club.tap(who, "Call players")
    return club.pinged(mark)


async def test_a_call_reaches_those_who_asked_once_and_goes_when_the_game_is_dealt(club, hall):
    await hall.play(club.north)
    assert "Call players" not in club.board.labels
    for person in (club.south, club.east):
        assert "I will ping you" in (await hall.wish(person)).text
    lobby, mark = club.board, club.mark()
    await club.tap(club.north, "Call players")
    (alert,) = calls(club)
    assert sorted(club.pinged(mark)) == [club.south.id, club.east.id] and "*" not in alert.content
    assert (
        alert.content.startswith("🐟 North wants to play Go Fish!")
        and "Call players" not in club.board.labels
    )
    assert "has had its call" in (await club.tap_as_seen(club.north, "Call players", lobby)).text
    await club.tap(club.south, "Join", alert)
    assert "no calls here" in (await club.tap(club.east, "Stop calling me", alert)).text
    await club.restart()
    assert len(calls(club)) == 1
    await club.run(club.north, "fish deal")
    assert calls(club) == [] and (await club.saved()).table.people == [club.north.id, club.south.id]


@one_database
async def test_three_ignored_calls_end_always_and_the_third_says_so(club, hall):
    await hall.wish(club.south)
    for number in range(1, 7):
        assert await call(club, club.north) == [club.south.id] * (number <= 5)
        assert any("stop calling you" in each.content for each in calls(club)) == (number == 5)
        if number == 2:
            await club.run(club.south, "fish join")
        await club.wait(DAY)
    assert "I have stopped" in (await hall.tap(club.south, "Call me")).text


@one_database
async def test_nobody_is_called_who_cannot_see_the_table_is_barred_or_has_left(club, hall):
    for person in club.people[1:5]:
        await hall.wish(person)
    await league(club, "bar", player=club.west)
    club.channel = hall.hidden_channel("back-room", club.north, club.south, club.west, club.people[4])
    club.guild.remove_member(club.people[4])
    await club.env.settle()
    assert await call(club, club.north) == [club.south.id]
    assert len(await club.sql("SELECT * FROM call_wishes")) == 3


@pytest.mark.slow
@pytest.mark.one_database
@pytest.mark.parametrize("seed", range(2))
async def test_no_sequence_of_calls_passes_a_limit_or_pings_somebody_who_did_not_ask(club, hall, seed):
    rng, until, got, made = Random(seed), {}, defaultdict(list), []
    club.people += [club.guild.add_member(club.env.create_user(f"Guest {n}")) for n in range(5)]
    await club.env.settle()
    for step in range(45):
        now = club.env.now().timestamp()
        for person in club.people[2:] if not step else rng.sample(club.people, 2):
            span = rng.choice(["For two hours", "Today", "Always", "Always"])
            screen = await hall.wish(person, span)
            until[person.id] = {"For two hours": now + 2 * HOUR, "Today": now - now % DAY + DAY}.get(
                span, now + 99 * DAY
            )
            if step and rng.random() < 0.3:
                await club.tap(person, "Stop calling me", screen)
                del until[person.id]
        caller = club.people[rng.random() < 0.2]
        if pinged := await call(club, caller):
            made.append((now, caller.id))
        assert (
            len(pinged) <= 10 and caller.id not in pinged and all(until.get(each, 0) > now for each in pinged)
        )
        for each in pinged:
            got[each].append(now)
        await club.run(caller, "fish leave")
        assert calls(club) == []
        await club.wait(rng.choice([1, 200, 601, 601, 601, 2 * HOUR, 9 * HOUR]))

    def is_spread(times, most, within):
        return all(later - first >= within for first, later in zip(times, times[most:], strict=False))

    assert len(made) > 10 and is_spread([at for at, _ in made], 1, 600)
    assert all(is_spread([at for at, who in made if who == each.id], 3, HOUR) for each in club.people)
    assert all(is_spread(times, 3, DAY) for times in got.values())


@one_database
async def test_each_limit_names_itself_and_the_longest_uncalled_go_first(club, hall):
    guests = [club.guild.add_member(club.env.create_user(f"Guest {n}")) for n in range(15)]
    await club.env.settle()
    for guest in guests:
        await hall.wish(guest, "Today")
    rounds = []
    for wait in (60, 541, 601, 601, 0):
        rounds.append(set(await call(club, club.north)) or club.private(club.north)[-1].text)
        await club.run(club.north, "fish leave")
        await club.wait(wait)
    assert "only just called" in rounds[1] and "3 times an hour" in rounds[4]
    assert len(rounds[0]) == 10 and len(rounds[0] | rounds[2]) == 15


async def test_a_wish_is_exported_and_erased(club, hall):
    await hall.wish(club.south)
    await call(club, club.north)
    data = json.loads(files_of(club, await club.run(club.south, "privacy export"))["my-data.json"])
    assert [len(data[each]) for each in ("call_wishes", "calls_received", "calls_made")] == [1, 1, 0]
    assert "calls for players" in (await club.run(club.south, "privacy policy")).text
    for person in (club.south, club.north):
        await club.tap(person, "Erase my data", await club.run(person, "privacy erase"))
    assert await club.sql("SELECT user_id FROM call_wishes UNION SELECT user_id FROM called") == []
    assert await club.sql("SELECT 1 FROM calls WHERE caller_id > 0") == []


async def test_a_challenge_is_made_slow_moves_to_a_thread_and_its_end_reaches_the_other_player(club):
    home = club.channel
    await club.challenge()
    assert "Only the host" in (await club.tap(club.south, "Play it slowly: a day a turn")).text
    await club.tap(club.north, "Play it slowly: a day a turn")
    await club.wait(8 * HOUR)
    await club.tap(club.north, "Move to a thread")
    (thread,) = home.threads
    assert await club.saved() is None and f"moved to <#{thread.id}>" in club.public[-1].text
    club.channel = thread
    await club.tap(club.south, "Accept")
    assert (await club.saved()).table.turn_seconds == DAY
    assert f"Your game is in <#{thread.id}>" in (await club.run(club.south, "hand", where=home)).text
    await club.rig("7H 7D 7C / 7S KD | pond QS")
    mark = club.mark()
    await club.ask(club.north, club.south, "7")
    await club.restart()
    (told,) = [seen.content for seen in club.pings if "is over" in seen.content]
    assert club.pinged(mark) == [club.south.id] and "North" in told and "#" not in told
    listed = (await club.run(club.south, "fish games", where=home)).text
    assert "Your latest results" in listed and "North" in listed


@one_database
async def test_the_end_of_a_quick_game_pings_nobody(club):
    await club.at("7H 7D 7C / 7S KD | pond QS")
    mark = club.mark()
    await club.ask(club.north, club.south, "7")
    assert club.pinged(mark) == [] and "Move to a thread" not in club.board.labels
