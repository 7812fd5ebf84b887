"""Refusals, missing permissions, and things that go away in the middle of a night."""

import discord
import pytest

from bot.timing import HOUR, MINUTE


def deny(club, permission):
    overwrite = discord.PermissionOverwrite(**{permission: False})
    return club.bot.get_channel(club.channel.id).set_permissions(
        club.bot.get_guild(club.guild.id).me, overwrite=overwrite
    )


@pytest.mark.one_database
async def test_a_bad_start_is_refused_and_stores_nothing(club, evening):
    assert "no game night here" in await club.refused(club.north, "night join")
    for options, reason in [
        ({"rounds": 0}, "from 1 to 8 rounds"),
        ({"rounds": 9}, "from 1 to 8 rounds"),
        ({"starts_in": "soon"}, "from 1 minute to 7 days"),
        ({"starts_in": "0"}, "from 1 minute to 7 days"),
        ({"starts_in": "8 days"}, "from 1 minute to 7 days"),
        ({"game": "chess"}, "don't know a game"),
    ]:
        assert reason in await club.refused(club.north, "night start", **options)
    assert await club.sql("SELECT * FROM nights") == []
    await evening.dealt(5)
    assert "already has a game night" in await club.refused(club.south, "night start")
    thread = evening.home.threads[0]
    assert "ordinary text channel" in await club.refused(club.south, "night start", where=thread)
    assert "You are at table" in (await club.run(club.south, "night standings", where=thread)).text
    assert "Only the night's host" in await club.refused(club.south, "night end")
    assert "not in this night" in await club.refused(club.manager, "night leave")


@pytest.mark.one_database
@pytest.mark.parametrize(
    ("permission", "name"),
    [("create_public_threads", "Create Public Threads"), ("attach_files", "Attach Files")],
)
async def test_a_missing_permission_is_named_before_anyone_signs_up(club, permission, name):
    await club.as_bot(deny(club, permission))
    assert name in (await club.run(club.north, "night start")).text
    assert len(club.public) == (permission == "attach_files")


@pytest.mark.one_database
async def test_with_no_threads_to_be_had_tables_take_turns_in_the_channel(club, evening):
    await evening.open(5)
    await club.as_bot(deny(club, "create_public_threads"))
    await evening.tap(club.north, "Deal now")
    assert "Create Public Threads" in evening.message.text
    first = await evening.seated()
    await evening.stop((await club.saved()).table.id)
    assert sorted(first + await evening.seated()) == sorted(person.name for person in club.people[:5])


@pytest.mark.one_database
async def test_a_single_table_takes_a_thread_if_the_channel_has_a_game(club, evening):
    await club.dealt(2)
    for person in club.people[:2]:
        await club.run(person, "fish leave")
    paused = await club.stored()
    await evening.dealt(2)
    (thread,) = evening.home.threads
    assert await club.saved(thread) and await club.stored() == paused


@pytest.mark.one_database
async def test_a_night_outlives_a_deleted_thread_and_its_own_message(club, evening):
    await evening.dealt(5)
    club.env.backend.delete_message(evening.home.id, evening.message.id)
    club.env.backend.delete_channel(evening.home.threads[0].id)
    await club.env.settle()
    assert "Table 1 was stopped" in evening.message.text
    await evening.stop((await evening.night()).unsettled[0].table_id)
    await club.wait(MINUTE)
    assert len(await evening.seated()) == 5


@pytest.mark.one_database
async def test_a_night_ends_with_its_channel(club, evening):
    await evening.dealt(5)
    club.env.backend.delete_channel(evening.home.id)
    await club.env.settle()
    night = await evening.night()
    assert night.stage == "over" and night.posted.last_word
    assert await club.sql("SELECT id FROM tables WHERE open_in IS NOT NULL") == []


async def test_a_night_carries_on_through_restarts_and_deals_nobody_in_after_a_long_one(club, evening):
    await evening.open(5, rounds=2)
    await club.restart(down_for=6 * MINUTE)
    assert len(await evening.seated()) == 5
    await club.restart(down_for=HOUR)
    assert len(await evening.seated()) == 5, "the time in which nobody could play is not held against them"
    await evening.stop()
    await club.restart(down_for=HOUR)
    assert await evening.seated() == []
    for person in club.people[:3]:
        await club.tap(person, "I'm here", club.pings[-1])
    await club.wait(MINUTE)
    assert await evening.seated() == ["East", "North", "South"]
    await evening.give_everyone_a_turn()
    await evening.end(club.manager)
    await club.restart()
    assert "ended at round 2 of 2" in evening.podium.text


@pytest.mark.one_database
async def test_sixty_awkward_names_stay_text_and_fit_and_a_sixty_first_is_refused(club, evening):
    name = "@everyone **_<#1>_** [a](b) ||||||"[:32]
    club.people[1:] = [club.guild.add_member(club.env.create_user(name)) for _ in range(59)]
    await evening.open(60, starts_in="1h")
    assert "it seats 60" in await club.refused(club.manager, "night join")
    await club.wait(HOUR)
    assert len(club.pings[0].content) <= 2000
    assert "@everyone" not in evening.message.raw and "<#1>" not in evening.message.raw
    assert "is the host" in evening.message.text, "nothing had to be cut off"
