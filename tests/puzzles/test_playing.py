"""The daily puzzle through the real cogs."""

import json
import logging
import re

import discord
import pytest

from bot.language.library import built_in
from bot.tables.model import Preferences
from tests.kit.home import Hall
from tests.kit.managing import files_of, league, wait_until
from tests.kit.puzzles import days_puzzle, ids, miss, solve

one_database = pytest.mark.one_database
HOUR, DAY = 3600, 86400


def mornings(club):
    return [seen for seen in club.messages() if "Yesterday's puzzle" in seen.text]


async def test_a_try_is_taught_played_explained_and_shared_once(club):
    screen = await club.run(club.north, "daily")
    assert screen.ephemeral and "3 lives" in screen.text and "four of each kind" in screen.text
    missed = await miss(club, club.north, screen)
    assert "2 lives" in missed.text and re.search("ruled|a guess|had shown", missed.text)
    assert "with no guess" not in missed.text
    done = await solve(club, club.north, screen)
    assert (
        "Solved!" in done.text and "How to do it with no guess" in done.text and "1 day in a row" in done.text
    )
    assert "in the channel" in (await club.tap(club.north, "Share", done)).text
    assert "already" in (await club.tap_as_seen(club.north, "Share", done)).text
    (shared,) = club.public
    assert re.search(r"North solved puzzle 1!\n❌[🐟📚]+\n.*Misses: 1", shared.text) and shared.labels == [
        "Play today's"
    ]
    assert not re.search("Ana|Leo|Max|" + "|".join(built_in()["en"].vocabulary("card.ranks")), shared.text)
    assert "Puzzles solved: 1" in (await club.run(club.south, "stats", player=club.north)).text
    assert (
        "Solved!" in (await club.run(club.north, "daily")).text
        and await club.sql("SELECT 1 FROM results") == []
    )


@one_database
async def test_three_misses_end_it_and_give_no_fresh_try(club):
    screen = await club.run(club.north, "daily")
    for _ in range(3):
        screen = await miss(club, club.north, screen)
    assert "got away" in screen.text and "How to do it" in screen.text
    await club.restart()
    assert ids(await club.run(club.north, "daily"), "puzzle") == []


async def test_a_double_tap_a_second_device_and_a_kill_all_go_on_from_the_same_place(club):
    phone, tablet = [await club.run(club.north, "daily") for _ in range(2)]
    picked = await club.tap(club.north, message=tablet, custom_id=ids(tablet, "puzzle")[0])
    after = await solve(club, club.north, phone, slice(1))
    for _ in range(2):
        stale = await club.tap_as_seen(club.north, picked.labels[0], picked)
        assert "did nothing" in stale.text and ids(stale, "puzzle") == ids(after, "puzzle")
    await club.crash()
    again = await club.run(club.north, "daily")
    assert again.text == after.text
    assert "with no miss" in (await solve(club, club.north, again, slice(1, None))).text


@one_database
async def test_everybody_has_the_same_puzzle_under_other_labels_and_nothing_hidden_gets_out(club, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    screens = [await club.run(each, "daily") for each in club.people[:4]]
    made = await days_puzzle(club, screens[0])
    assert len({each.text for each in screens}) == 4 and len(await club.sql("SELECT 1 FROM puzzles")) == 1
    # Every opponent and rank is offered alike, so the ids follow from the screen alone.
    picked = await club.tap(club.south, message=screens[1], custom_id=ids(screens[1], "puzzle")[0])
    assert picked.labels == ["Ana", "Leo", "Max", "Back"]
    await solve(club, club.north, screens[0])
    export = files_of(club, await club.run(club.north, "privacy export"))["my-data.json"].decode()
    data = json.loads(export)
    assert data["puzzles"] == [{"day": "2026-01-01", "misses": 0, "solved": True}]
    assert set(data["puzzles_played_in"][0]) == {"guild_id", "day", "user_id", "name", "shared"}
    assert made.secret not in export + caplog.text + repr(
        made
    ) and "hands" not in export + caplog.text + repr(made)
    await club.tap(club.north, "Erase my data", await club.run(club.north, "privacy erase"))
    assert (
        await club.sql(
            f"SELECT 1 FROM puzzle_tries WHERE user_id = {club.north.id} UNION SELECT 1 FROM puzzle_players"
        )
        == []
    )


async def test_two_servers_a_day_apart_share_one_try_for_each_date(club):
    await league(club, "timezone", zone="Auckland")
    here, far = club.channel, club.env.create_guild("Far")
    there, twin = far.create_text_channel("cards"), far.add_member(club.north.user)
    await club.env.settle()
    await wait_until(club, "2026-01-01T10:50")
    begun = await solve(club, club.north, steps=slice(1))
    await club.wait(HOUR)
    late = await club.run(club.north, "daily")
    assert "Puzzle 1" in late.text and "Puzzle 2" in (await club.tap(club.north, "Play today's", late)).text
    assert "with no miss" in (await solve(club, club.north, begun, slice(1, None))).text
    assert "2 days in a row" in (await solve(club, club.north)).text
    club.channel = there
    assert "Solved" in (await club.run(twin, "daily")).text
    assert await club.sql(f"SELECT 1 FROM puzzle_players WHERE guild_id = {far.id}") == []
    club.channel = here
    await league(club, "timezone", zone="Honolulu")
    assert "Solved" in (await club.run(club.north, "daily")).text
    left = await club.run(club.south, "daily")
    await club.wait(2 * DAY)
    assert "day is over" in (await club.tap(club.south, left.labels[0], left)).text


async def test_the_panel_counts_solvers_and_the_morning_post_names_them_once(club):
    hall = Hall(club)
    await league(club, "home")
    await solve(club, club.north, await miss(club, club.north, await hall.tap(club.north, "Daily puzzle")))
    for person in (club.south, club.east):
        await solve(club, person)
    await solve(club, club.west, steps=slice(1))
    await league(club, "hide", player=club.east)
    await club.wait(30)
    assert "3 people here have solved" in hall.panel.text and "streak: 1 day" in hall.panel.text
    await wait_until(club, "2026-01-02T08:59")
    assert mornings(club) == [] and "have solved" not in hall.panel.text
    assert ("2026-01-03",) in await club.sql("SELECT day FROM puzzles")
    mark = club.mark()
    await club.wait(61)
    await club.restart()
    (post,) = mornings(club)
    assert "With no miss: South and 1 person\n🎉 Solved: North\n" in post.text and "West" not in post.text
    assert club.pinged(mark) == [] and post.message.flags.silent
    await club.wait(2 * DAY)
    assert len(mornings(club)) == 1 and "streak" not in hall.panel.text
    await solve(club, club.north)
    step = await club.tap(club.manager, "Home", await league(club, "settings"))
    assert "no morning post" in (await club.tap(club.manager, "Turn the morning post off", step)).text
    await club.wait(2 * DAY)
    assert len(mornings(club)) == 1


async def test_a_day_on_which_the_bot_was_down_breaks_no_streak_and_a_day_missed_does(club):
    await solve(club, club.north)
    await club.wait(HOUR)
    await club.crash(2 * DAY)
    assert "2 days in a row" in (await solve(club, club.north)).text
    assert (await club.as_bot(club.bot.services.tries.in_server(club.guild.id))).streak == 2
    await club.wait(2 * DAY)
    await club.crash()
    assert "1 day in a row" in (await solve(club, club.north)).text
    assert "Days in a row: 1, and at best 2" in (await club.run(club.north, "stats")).text


@one_database
async def test_nothing_is_shared_for_somebody_who_may_not_post(club):
    quiet = {club.north: discord.PermissionOverwrite(send_messages=False)}
    await solve(club, club.north)
    home = club.channel = club.guild.create_text_channel("home", overwrites=quiet)
    await league(club, "home")
    done = await Hall(club).tap(club.north, "Daily puzzle")
    assert "may not post" in (await club.tap(club.north, "Share", done)).text
    assert len([seen for seen in club.messages(home) if not seen.ephemeral]) == 1


@one_database
async def test_it_is_played_in_every_language_and_in_plain_words(club):
    for person, (code, language) in zip(club.people, built_in().items(), strict=False):
        await club.bot.services.people.save(person.id, Preferences(language=code, cards="words"))
        screen = await club.run(person, "daily")
        assert all(
            label.lower() in map(str.lower, language.vocabulary("card.ranks")) for label in screen.labels
        )
        assert (
            language.say("puzzle.end.solved")[4:]
            in (await solve(club, person, await miss(club, person, screen))).text
        )
