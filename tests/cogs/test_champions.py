"""Who is champion, where it is said, and the crown and role that they wear."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.timing import DAY
from tests.kit.managing import add, crownings, league


async def erase(club, who):
    return await club.tap(who, "Erase my data", await club.run(who, "privacy erase"))


async def titles(club):
    return [row[0] for row in await club.sql("SELECT user_id FROM titles ORDER BY season")]


@pytest.mark.parametrize("gone", ["erased", "hidden"])
async def test_the_champion_is_whoever_the_board_shows_first(club, gone):
    await add(club, {club.north: 3, club.south: 2, club.east: 1})
    await (erase(club, club.north) if gone == "erased" else league(club, "hide", player=club.north))
    await club.restart(down_for=32 * DAY)
    assert ["South is the champion" in text for text in crownings(club)] == [True]


async def test_a_season_in_which_everyone_forfeited_has_no_champion(club):
    await add(club, {club.north: -1, club.south: -1})
    assert "with no champion" in (await league(club, "new_season")).text
    await club.restart(down_for=32 * DAY)
    assert crownings(club) == [] and await titles(club) == []


async def test_a_title_stands_when_its_holder_is_hidden_and_a_void_that_moves_it_says_so(club):
    for scores in (
        {club.north: 1, club.south: 0},
        {club.north: 1, club.east: 0},
        {club.south: 1, club.west: 0},
    ):
        await add(club, scores)
    await club.restart(down_for=32 * DAY)
    await league(club, "hide", player=club.north)
    assert "champion" not in (await league(club, "void", number=3)).text and await titles(club) == [
        club.north.id
    ]
    await league(club, "restore", number=3)
    assert "it was North, and is now South" in (await league(club, "void", number=2)).text


async def test_a_champion_whose_thread_is_gone_is_named_in_its_channel_or_at_the_next_game(club):
    parent = club.channel
    await club.lobby(1)
    await club.tap(club.north, "Start in a new thread", await club.run(club.north, "fish start"))
    await club.run(club.north, "fish end")
    (thread,) = parent.threads
    club.channel = thread
    await club.run(club.north, "fish end")
    await club.win()
    club.env.backend.delete_channel(thread.id)
    await club.wait(32 * DAY)
    assert len(crownings(club, parent)) == 1

    club.channel = parent
    await club.win(winner=1)
    club.channel = club.guild.create_text_channel("new-home")
    club.env.backend.delete_channel(parent.id)
    await club.restart(down_for=32 * DAY)
    await club.at("7H 7D 7C / 7S KD | pond QS", computers=["easy"])
    assert crownings(club) == []
    await club.ask(club.north, club.person(None), "7")
    assert ["South is the champion" in text for text in crownings(club)] == [True]


async def test_the_champion_wears_a_crown_for_the_next_season_only(club):
    await club.win()
    await club.wait(32 * DAY)
    await club.lobby()
    assert "North\u00a0👑" in club.board.text and "South\u00a0👑" not in club.board.text
    await club.rig("7S KD / 7H 7D 7C | pond QS | turn 1")
    assert "North\u00a0👑" in club.board.text
    await club.ask(club.south, club.north, "7")
    assert "North\u00a0👑" in (await club.run(club.east, "leaderboard")).text
    await club.wait(30 * DAY)
    await club.lobby()
    assert "North\u00a0👑" not in club.board.text and "South\u00a0👑" in club.board.text


@pytest.fixture
async def role(club):
    """A plain one, below those of the manager and the bot."""
    plain = club.guild.create_role("Champion", permissions=discord.Permissions.none())
    above = club.guild.create_role(
        "Roles", permissions=discord.Permissions(manage_roles=True, manage_guild=True)
    )
    club.manager = club.guild.add_member(club.env.create_user("Chief"), roles=[above])
    guild = club.env.backend.get_guild(club.guild.id)
    guild.roles[plain.id].position, guild.roles[above.id].position = 1, 50
    guild.members[club.env.backend.bot_user.id].role_ids.append(above.id)
    await club.restart()
    return plain


def holders(club, role):
    return [
        each
        for each, member in club.env.backend.get_guild(club.guild.id).members.items()
        if role.id in member.role_ids
    ]


async def test_the_role_moves_to_each_new_champion_and_is_taken_back(club, role):
    await league(club, "champion_role", role=role)
    for winner in (0, 1):
        await club.win(winner)
        await club.wait(31 * DAY)
        assert holders(club, role) == [club.people[winner].id]
    await league(club, "champion_role")
    assert holders(club, role) == []
    await league(club, "champion_role", role=role)
    assert holders(club, role) == [club.south.id]
    await erase(club, club.south)
    assert holders(club, role) == [] and await club.sql("SELECT * FROM role_holders") == []


async def test_a_role_with_powers_or_one_that_the_manager_could_not_give_is_refused(club, role):
    mighty = club.guild.create_role("Mods", permissions=discord.Permissions(kick_members=True))
    guild = club.env.backend.get_guild(club.guild.id)
    high = club.guild.create_role("High", permissions=discord.Permissions.none())
    guild.roles[high.id].position = 99
    lesser = club.guild.add_member(club.env.create_user("Deputy"), roles=[club.staff])
    await club.restart()
    assert "carries permissions" in await club.refused(club.manager, "league champion_role", role=mighty)
    assert "could not hand that role out" in await club.refused(
        club.manager, "league champion_role", role=high
    )
    assert "could not hand that role out" in await club.refused(lesser, "league champion_role", role=role)
    assert await club.sql("SELECT * FROM audit") == []


@pytest.mark.parametrize(
    ("why", "words"), [("left", "has left the server"), ("forbidden", "I need Manage Roles")]
)
async def test_a_role_that_cannot_be_given_is_reported_and_stops_nothing(club, role, why, words):
    await league(club, "champion_role", role=role)
    await club.win()
    if why == "left":
        club.guild.remove_member(club.north)
    else:
        club.env.inject_error("PUT", "/guilds/*/roles/*", status=403, code=50013, times=None)
    await club.wait(32 * DAY)
    assert len(crownings(club)) == 1 and words in (await league(club, "settings")).text


async def test_an_erasure_says_so_if_the_role_had_to_stay(club, role):
    await league(club, "champion_role", role=role)
    await club.win()
    await club.wait(31 * DAY)
    club.env.inject_error("DELETE", "/guilds/*/roles/*", status=403, code=50013, times=None)
    assert "could not be taken off you" in (await erase(club, club.north)).text
    assert holders(club, role) == [club.north.id]


async def test_the_settings_say_when_a_hidden_channel_may_give_the_role_powers(club, role):
    assert "can't see" not in (await league(club, "champion_role", role=role)).text
    staff_room, deny = club.guild.create_text_channel("staff"), discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(staff_room.id, Overwrite(club.guild.id, 0, 0, deny))
    await club.restart()
    assert "I can't see 1 channel," in (await league(club, "settings")).text
