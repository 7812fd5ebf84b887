"""A person's and a server's data: exporting, erasing and purging it."""

import json
import re

import pytest

from bot.tables.model import Preferences
from bot.timing import DAY
from data.schema import metadata
from tests.kit.managing import files_of, league


async def everything(club):
    return repr([await club.sql(f"SELECT * FROM {table.name}") for table in metadata.sorted_tables])


async def test_privacy_exports_a_persons_own_data_and_nothing_else(club):
    assert "30 days" in club.read((await club.north.user.slash("privacy policy")).response).text
    await club.win()
    await club.dealt()
    (content,) = files_of(club, await club.run(club.north, "privacy export")).values()
    found = json.loads(content)
    assert [game["points"] for game in found["games"]] == [11] and found["user_id"] == str(club.north.id)
    assert [each["stage"] for each in found["stored_games"]] in (
        ["finished", "playing"],
        ["playing", "finished"],
    )
    assert "Seat 2 for sevens" in str(found["stored_games"])
    assert "rating" in found["careers"][0] and {"against_computers", "hidden_in", "champion_roles"} <= set(
        found
    )
    assert not re.search(rf"South|{club.south.id}|snapshot|\"hands|stock|seed", content.decode())


async def test_erasing_asks_first_and_leaves_the_others_as_they_were_even_after_a_recount(club):
    for winner in (0, 1, 0, 2):
        await club.win(winner, players=3)
    await club.as_bot(
        club.bot.services.people.save(club.north.id, Preferences("never", cards="emojis", has_played=True))
    )
    others = f"WHERE user_id IN ({club.south.id}, {club.east.id}) ORDER BY 1, 2, 3, 4"
    before = [await club.sql(f"SELECT * FROM {table} {others}") for table in ("careers", "standings")]
    question = await club.run(club.north, "privacy erase")
    assert str(club.north.id) in await everything(club)
    await club.tap(club.north, "Erase my data", question)
    assert not re.search(f"North|{club.north.id}", await everything(club))
    await league(club, "void", number=1)
    await league(club, "restore", number=1)
    assert before == [await club.sql(f"SELECT * FROM {table} {others}") for table in ("careers", "standings")]
    assert "a former player" in (await league(club, "games")).text


@pytest.mark.parametrize("stage", ["lobby", "playing"])
async def test_one_erasure_is_enough_and_costs_the_others_nothing(club, stage):
    await club.at("7H 7D 7C / 7S KD | pond QS", computers=["easy"])
    await club.ask(club.north, club.person(None), "7")
    await club.win()
    result = await club.win(winner=1)
    await league(club, "hide", player=club.north)
    await club.lobby(3)
    if stage == "playing":
        await club.rig("2C / 7H 7D 7C / 7S KD | pond QS | turn 1")
    erased = await club.tap(club.north, "Erase my data", await club.run(club.north, "privacy erase"))
    assert erased.text == "✅ Your data has been erased."
    assert not re.search(f"North|{club.north.id}", await everything(club))
    if stage == "lobby":
        await club.rig("7H 7D 7C / 7S KD | pond QS")
    assert "+11 league points" in (await club.ask(club.south, club.east, "7")).text
    assert not re.search(f"North|{club.north.id}", await everything(club))
    assert "Your game in review" in (await club.tap(club.south, "Review", result)).text
    await club.tap(club.south, "Rematch", result)
    assert (await club.saved()).table.people == [club.south.id]


@pytest.mark.parametrize("noticed", [True, False])
async def test_a_servers_data_is_purged_30_days_after_the_bot_is_removed(club, noticed):
    await club.win()
    await league(club, "schedule", schedule="weekly")
    await club.dealt()
    if not noticed:
        await club.bot.remove_cog("Departures")
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()
    await club.restart()
    await club.wait(30 * DAY - 1)
    assert str(club.guild.id) in await everything(club)
    await club.wait(1)
    assert str(club.guild.id) not in await everything(club)
