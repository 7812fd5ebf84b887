"""A night is won by playing, and what is void counts for it no more."""

from collections import Counter
from random import Random

import pytest

from bot.nights.seating import seat
from tests.kit.evening import Evening
from tests.kit.managing import league


async def nights_won(club):
    return {
        each.name
        for each in club.people[:5]
        if (await club.bot.services.reports.stats(club.guild.id, each.id, each.id)).nights_won
    }


@pytest.mark.one_database
async def test_a_night_that_is_ended_with_no_move_made_has_no_winner(club):
    evening = Evening(club)
    await evening.dealt(4)
    await club.run(club.manager, "night end")
    assert not (await evening.night()).ending  # it only asked
    await evening.end(club.manager)
    assert "no winner" in evening.message.text and not await nights_won(club)


@pytest.mark.one_database
async def test_a_playing_host_can_only_make_the_round_the_last(club):
    await league(club, "count_game", game="go_fish", counts=False)
    evening = Evening(club)
    await evening.dealt(3)
    assert not any(
        "night_stop" in each["custom_id"] for each in (await evening.tap(club.north, "Host…")).controls
    )
    await club.run(club.north, "fish end")  # only a vote, though the game is casual
    assert "makes it the last one" in await evening.end(club.north)
    assert await club.saved()
    assert "unless you join" not in (await club.run(club.south, "night leave")).text
    await evening.play_round()
    night = await evening.night()
    assert (night.stage, len(night.rounds), night.matches[0].outcome) == ("over", 1, "finished")


async def test_a_voided_game_or_night_wins_nothing_until_it_is_restored_even_weeks_later(club):
    evening = Evening(club)
    await evening.dealt(2, rounds=1)
    await evening.play_round()
    winners, night_id = await nights_won(club), (await evening.night()).id
    await league(club, "void", number=1)
    assert winners and "no winner" in (await club.run(club.north, "night standings")).text
    await club.wait(16 * 86400)
    assert not await club.sql("SELECT * FROM nights") and not await nights_won(club)
    await club.tap(club.manager, "Void the night", await league(club, "void", night="1 January"))
    await league(club, "restore", number=1)
    assert not await nights_won(club)
    await league(club, "restore", night=night_id)
    assert await nights_won(club) == winners


@pytest.mark.one_database
async def test_a_host_removes_an_entrant_for_the_night(club):
    evening = Evening(club)
    await evening.open(3)
    assert "signed up for the game night" in (await club.run(club.east, "fish games")).text
    await club.pick(club.north, "night_remove", str(club.east.id), await evening.tap(club.north, "Host…"))
    assert "East" not in evening.message.text and "removed you" in (await evening.tap(club.east, "Join")).text


@pytest.mark.one_database
async def test_a_night_in_a_server_that_removed_the_bot_while_it_was_down_is_called_off(club):
    evening = Evening(club)
    await evening.dealt(4, rounds=2)
    await evening.play_round()
    club.bot.parts.night_runner._is_member = lambda _: False
    await club.wait(61)
    assert (await evening.night()).ending == "called_off" and not await nights_won(club)


@pytest.mark.one_database
async def test_erasing_is_leaving_and_reaches_the_names_that_the_bot_wrote(club):
    async def erase(who):
        await club.tap(who, message=await club.run(who, "privacy erase"), custom_id="gf:erase")

    evening = Evening(club)
    await evening.open(1)
    await erase(club.north)
    assert (await evening.night()).stage == "over"
    evening.home = club.channel = club.guild.create_text_channel("again")
    await evening.dealt(5, rounds=1)
    await evening.play_round()
    await erase(club.east)
    threads = evening.home.threads
    written = [each.name for each in threads]
    written += [
        seen.text
        for place in (evening.home, *threads)
        for seen in club.messages(place)[-1:]
        if not seen.ephemeral
    ]
    written += [evening.message.text, evening.podium.text]
    assert not any("East" in text for text in written) and "a former player" in evening.podium.text


@pytest.mark.parametrize(
    ("people", "rounds"), [(4, 3), (5, 5), (6, 4), (6, 5), (7, 7), (8, 5), (8, 7), (10, 8), (60, 8)]
)
def test_nobody_meets_twice_who_need_not(people, rounds):
    for seed in range(10):
        rng, met, byes = Random(seed), Counter(), []
        for number in range(rounds):
            tables, bye = seat(
                rng.sample(range(1, people + 1), people), 2, set(met), byes, rounds - number - 1
            )
            met.update(map(frozenset, tables))
            byes += [bye] if bye else []
        assert max(met.values()) == 1 and len(set(byes)) == len(byes)


def test_a_late_joiner_plays_before_having_a_bye():
    assert seat([1, 2, 3], 2, {frozenset((1, 2))}, []) == ([(1, 3)], 2)
