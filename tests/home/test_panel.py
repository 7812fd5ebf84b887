"""The panel, /help, the hello and the guided settings."""

from random import Random

import pytest

from tests.kit.home import joinable
from tests.kit.managing import add, league
from tests.released.planting import press

one_database = pytest.mark.one_database


async def test_a_member_who_knows_no_command_starts_a_game_and_another_joins_it(club, hall):
    thread = await hall.play(club.north)
    await club.wait(30)
    assert "North wants to play Go Fish (1 of 6)" in hall.panel.text
    assert f"<#{thread.id}>" in (await hall.tap(club.south, "Join")).text
    assert "already have a table waiting" in (await hall.tap(club.north, "Play")).text
    await club.wait(30)
    assert "(2 of 6)" in hall.panel.text
    await club.tap(club.north, "Deal")
    await club.play_out(Random(1))
    await club.wait(30)
    assert "wants to play" not in hall.panel.text and "the season with" in hall.panel.text
    board = await hall.tap(club.east, "Leaderboard")
    assert board.ephemeral and "North" in board.text and len(hall.home.threads) == 1
    assert [seen.id for seen in club.messages(hall.home) if seen.components and not seen.ephemeral] == [
        hall.panel.id
    ]


@one_database
async def test_it_is_edited_at_most_every_30_seconds_and_never_while_nothing_changes(club, hall):
    mark = club.mark()
    await hall.play(club.north)
    for person in club.people[1:5]:
        await club.run(person, "fish join")
        await club.wait(5)
    assert len(hall.edits(mark)) == 1
    await club.wait(10)
    assert len(hall.edits(mark)) == 2 and "(5 of 6)" in hall.panel.text
    await club.wait(3600)
    mark = club.mark()
    await club.restart()
    await club.wait(3600)
    assert hall.edits(mark) == [] and "wants to play" not in hall.panel.text


async def test_a_start_edits_a_panel_that_went_out_of_date_and_a_seasons_end_does_too(club, hall):
    await add(club, {club.south: 3, club.north: 1})
    await club.restart()
    assert "South leads the season with 11 points" in hall.panel.text
    await league(club, "hide", player=club.south)
    await club.wait(30)
    assert "South" not in hall.panel.text and "North leads" in hall.panel.text
    await club.wait(32 * 86400)
    assert "leads" not in hall.panel.text


@one_database
async def test_an_erased_leader_leaves_the_panel(club, hall):
    await club.win()
    await club.wait(30)
    assert "North leads" in hall.panel.text
    await club.tap(club.north, "Erase my data", await club.run(club.north, "privacy erase"))
    await club.wait(30)
    assert "North" not in hall.panel.text


async def test_a_deleted_panel_stays_gone_and_the_settings_say_so(club, hall):
    await club.manager.delete(hall.panel)
    assert "was deleted" in (await league(club, "settings")).text
    await club.lobby()
    await club.restart(60)
    assert hall.panels() == []
    assert "the panel" in (await league(club, "home")).text and len(hall.panels()) == 1


@one_database
async def test_the_panel_moves_and_is_taken_down_by_managers_alone(club, hall):
    other = club.guild.create_text_channel("other")
    await league(club, "home", where=other)
    assert (len(hall.panels()), len(hall.panels(other))) == (0, 1)
    for custom_id in ("no_home", "set_home:here", "guide:top", "guide:home", "ask_zone:", "plan_weekly:1"):
        assert "Manage Server" in (await press(club, club.north, f"gf:{custom_id}")).text
    assert "no longer has a home" in (await league(club, "home", on=False)).text and hall.panels(other) == []
    assert "no panel to take down" in (await league(club, "home", on=False)).text
    assert (
        "needs a text channel"
        in (await league(club, "home", where=await hall.thread("t", private=False))).text
    )


@one_database
@pytest.mark.parametrize("seed", range(3))
async def test_no_panel_or_list_shows_a_table_that_its_reader_cannot_see(club, hall, seed):
    rng, readers = Random(seed), club.people[6:9]
    admitted = [rng.sample(readers, rng.randrange(3)) for _ in range(2)]
    places = {hall.hidden_channel(f"c{n}", *club.people[:6], *own): own for n, own in enumerate(admitted)}
    places |= {hall.home: readers, await hall.thread("open", private=False): readers}
    places |= {await hall.thread("shut", private=True): [], club.guild.create_text_channel("other"): readers}
    await club.env.settle()
    in_home, opened = {hall.home, *(each for each in places if each.name == "open")}, set()
    for _ in range(10):
        place = rng.choice(sorted(opened if len(opened) == 3 else places, key=lambda each: each.id))
        host = club.people[list(places).index(place)]
        if place.name == "shut":
            await club.as_bot(club.bot.http.add_user_to_thread(place.id, host.id))
        await club.run(host, "fish leave" if place in opened else "fish start", where=place)
        opened ^= {place}
        await club.wait(30)
        assert joinable(hall.panel) == {each.id for each in opened & in_home}
        reader = rng.choice(readers)
        for command in ("help", "fish games"):
            seen = await club.run(reader, command, where=hall.home)
            visible = {each.id for each in opened if reader in places[each]}
            assert joinable(seen) <= visible and len(joinable(seen)) == min(
                len(visible), 2 + (command != "help")
            )


@one_database
async def test_help_is_the_home_in_private_and_plays_in_its_own_channel(club):
    home = await club.run(club.north, "help")
    assert home.ephemeral and {"Play", "Call me", "Leaderboard", "How to play"} <= set(home.labels)
    assert "Four of a kind" in (await club.tap(club.north, "How to play", home)).text
    assert "/fish challenge" in (await club.tap(club.north, "Commands", home)).text
    for label in ("Back", "Back", "Play"):
        await club.tap(club.north, label, home)
    assert (await club.saved()).table.people == [club.north.id] and "North wants to play" in club.board.text


@one_database
async def test_a_new_server_is_greeted_once_even_if_it_was_joined_while_the_bot_was_down(club):
    def with_system_channel(name):
        guild = club.env.create_guild(name)
        channel = guild.create_text_channel("general")
        club.env.backend.guilds[guild.id].system_channel_id = channel.id
        return guild, channel

    club.env.backend.guilds[club.guild.id].system_channel_id = club.channel.id
    await club.sql("UPDATE greetings SET at = at + 10")  # so the club's own server was there first
    await club.wait(60)
    _, missed = with_system_channel("Lake")
    mark = club.mark()
    await club.restart(60)
    await club.restart(60)
    (hello,) = club.messages(missed)
    assert "/fish start" in hello.text and hello.labels == ["Set up"] and club.pinged(mark) == []
    assert club.messages() == []
    guild, channel = with_system_channel("Sea")
    await club.env.settle()
    joined = club.bot.get_guild(guild.id)
    joined._system_channel_id = channel.id
    for _ in range(2):
        await club.as_bot(club.bot.on_guild_join(joined))
    assert len(club.messages(channel)) == 1


async def test_a_manager_sets_everything_up_by_taps(club):
    boss, other = club.manager, club.guild.create_text_channel("games")
    screen = await league(club, "settings")
    assert screen.labels == ["Language", "Time zone", "Home", "Counted games", "Weekly night"]
    await club.tap(boss, "Counted games", screen)
    assert "best 8" in (await club.pick(boss, "set_counting", "8", screen)).text
    await club.tap(boss, "Home", screen)
    await boss.select(screen, [other], custom_id="gf:set_home")
    assert "Call me" in club.messages(other)[0].labels
    await club.tap(boss, "Weekly night", screen)
    await club.send_form(
        boss, await boss.click(screen, label="Plan a weekly night"), {"day": ["friday"], "game": ["go_fish"]}
    )
    await club.send_form(boss, await boss.click(screen, label="Time zone"), {"city": "LA"})
    await club.pick(boss, "zone", "America/Los_Angeles", screen)
    planned = await club.tap(boss, "Now plan the night", screen)
    assert "Fri 20:00 in America/Los Angeles" in planned.text and f"<#{other.id}>" in planned.text
    await club.wait(30)
    assert "Signed up: 0" in club.messages(other)[0].text
    await club.tap(boss, "Language", screen := await league(club, "settings"))
    shown = await club.pick(boss, "set_language", "de", screen)
    assert all(each in shown.text for each in ("Deutsch", "America/Los Angeles", "Weekly night: Go Fish in"))
    await club.wait(30)
    assert "Spielen" in club.messages(other)[0].labels
