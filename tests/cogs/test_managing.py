"""Each `/league` reply says in words what is now in force."""

import discord

from tests.kit.managing import add, crownings, league, wait_until


async def test_defaults_add_up_say_what_was_dropped_and_are_shown_in_words(club):
    await league(club, "defaults", empty_hand="redraw", rounds=3)
    reply = (await league(club, "defaults", to_points=10)).text
    assert (
        "Saved." in reply
        and "draws five" in reply
        and "No longer a default: The highest total after 3 rounds" in reply
    )
    again = (await league(club, "defaults", to_points=10)).text
    assert "nothing has changed" in again and "Saved" not in again and "empty_hand" not in again
    assert len(await club.sql("SELECT * FROM audit")) == 2
    assert "No longer a default: Whoever runs out" in (await league(club, "defaults")).text


async def test_a_thread_can_count_though_its_channel_does_not(club):
    await league(club, "count_channel", channel=club.channel, counts="no")
    await club.as_bot(
        club.bot.get_channel(club.channel.id).create_thread(
            name="cup", type=discord.ChannelType.public_thread
        )
    )
    (club.channel,) = club.channel.threads
    reply = await league(club, "count_channel", channel=club.channel, counts="yes")
    assert f"Saved. New games in <#{club.channel.id}> count." in reply.text
    assert "+11 league points" in (await club.win()).text


async def test_taking_off_the_only_channel_does_not_make_the_rest_count(club):
    other = club.guild.create_text_channel("other")
    await club.env.settle()
    await league(club, "count_channel", channel=other, counts="only")
    assert "No channel counts now" in (await league(club, "count_channel", channel=other, counts="no")).text
    assert "Just for fun" in (await club.win()).text


async def test_an_open_lobby_follows_the_settings(club):
    await club.lobby()
    await league(club, "count_game", game="go_fish", counts=False)
    assert "no league points: this game is not part of the league" in club.board.text


async def test_an_empty_season_promises_no_champion_and_its_button_works_once(club):
    first, second = [await league(club, "new_season") for _ in range(2)]
    assert "with no champion" in first.text
    assert "has begun" in (await club.tap(club.manager, "End it and start anew", first)).text
    assert "already ended" in (await club.tap(club.manager, "End it and start anew", second)).text


async def test_a_zone_is_chosen_if_unclear_and_shown_with_its_local_time(club):
    assert "in UTC+2, where it is Thu 02:00" in (await league(club, "timezone", zone="GMT+2")).text
    choice = await league(club, "timezone", zone="Spain")
    assert (
        "in Europe/Madrid, where it is Thu 01:00"
        in (await club.pick(club.manager, "zone", "Europe/Madrid", choice)).text
    )


async def test_a_zone_where_the_month_is_already_over_asks_before_it_ends_the_season(club):
    await club.win()
    await wait_until(club, "2026-01-31T20:00")
    question = await league(club, "timezone", zone="Auckland")
    assert "would end now" in question.text and crownings(club) == []
    assert (
        "Season 2: February 2026"
        in (await club.tap(club.manager, "Change it, and end the season", question)).text
    )
    assert ["Season 1: January 2026" in text for text in crownings(club)] == [True]


async def test_a_hidden_player_is_off_the_boards_until_unhidden_and_their_games_can_be_listed(club):
    await club.win()
    await add(club, {club.east: 1, club.west: 0})
    assert "Saved." in (await league(club, "hide", player=club.north)).text
    assert "nothing has changed" in (await league(club, "hide", player=club.north)).text
    assert "+11 league points\n" in (await club.win()).text
    assert "North" not in (await club.run(club.south, "leaderboard")).text
    games = (await league(club, "games", player=club.north)).text
    assert "Game 3" in games and "Game 1" in games and "Game 2" not in games
    await league(club, "unhide", player=club.north)
    assert "🥇 North · 22 points" in (await club.run(club.south, "leaderboard")).text
