"""Lobbies: nobody dealt in while absent, a buried one, a full one, and finding one's tables."""

import pytest

from bot.timing import DAY, MINUTE

pytestmark = pytest.mark.one_database


async def table(club):
    return (await club.saved()).table


async def test_a_stranger_cannot_deal_an_absent_host_into_a_forfeit(club):
    await club.lobby(1)
    await club.wait(2 * MINUTE)
    await club.tap(club.south, "Join")
    await club.tap(club.south, "Deal")
    assert (await table(club)).stage == "lobby" and "The deal waits for North" in club.board.text
    assert [each.content for each in club.pings] == [
        f"<@{club.north.id}>, Go Fish is ready to deal. Are you there?"
    ]
    assert "The deal is waiting" in await club.refused(club.south, "fish deal")
    await club.wait(MINUTE + 1)
    assert ((await table(club)).stage, (await table(club)).people) == ("lobby", [club.south.id])
    (notice,) = club.pings
    assert "you were left out" in notice.content and await club.sql("SELECT * FROM entries") == []
    await club.wait(14 * MINUTE)
    await club.tap(club.north, "Join")
    assert (await table(club)).people == [club.south.id, club.north.id]


@pytest.mark.parametrize("how", ["ping", "table", "fish join", "fish deal"])
async def test_the_deal_comes_as_soon_as_the_silent_answer(club, how):
    await club.lobby(3)
    await club.wait(5 * MINUTE)
    assert "The deal waits for South and East" in (await club.run(club.north, "fish deal")).text
    await club.tap(club.east, "I'm here")
    await club.restart()
    assert (await table(club)).roll_call == (club.south.id,) and len(club.pings) == 1
    if how.startswith("fish"):
        await club.run(club.south, how)
    else:
        await club.tap(club.south, "I'm here", club.pings[0] if how == "ping" else None)
    assert (await table(club)).stage == "playing" and len((await table(club)).players) == 3
    assert not [each for each in club.pings if "ready to deal" in each.content]


async def test_the_rest_play_without_whoever_stays_silent(club):
    await club.lobby(2)
    await club.wait(5 * MINUTE)
    await club.tap(club.east, "Join")
    await club.tap(club.north, "Deal")
    await club.wait(30)
    await club.tap(club.west, "Join")  # which gives the silent no longer
    await club.wait(31)
    dealt = await table(club)
    assert dealt.stage == "playing" and dealt.people == [club.north.id, club.east.id, club.west.id]
    assert any(each.content.startswith(f"<@{club.south.id}>, you did not answer") for each in club.pings)


@pytest.mark.parametrize("why", ["casual", "slow", "lately seen"])
async def test_nobody_is_asked_where_there_is_no_need(club, why):
    await club.lobby(2, turn_seconds=DAY if why == "slow" else 90)
    if why == "casual":
        await club.run(club.north, "fish computer")
    await club.wait(4 * MINUTE if why == "lately seen" else 14 * MINUTE)
    await club.run(club.north, "fish deal")
    assert (await table(club)).stage == "playing"


async def test_a_challenger_who_has_long_been_silent_is_asked_first(club):
    await club.challenge()
    await club.wait(10 * MINUTE)
    await club.tap(club.south, "Accept")
    assert (await table(club)).roll_call == (club.north.id,)
    await club.tap(club.north, "I'm here", club.pings[0])
    assert (await table(club)).stage == "playing"


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("typed", [False, True])
async def test_a_buried_lobby_comes_back_to_the_bottom_when_somebody_joins(club, typed, restart):
    await club.lobby(2)
    first = club.board.id
    await club.tap(club.east, "Join")
    assert club.board.id == first  # the bot's own line about South buries nothing
    chat = [await club.south.send(club.channel, "so anyway") for _ in range(9)]
    if restart:
        await club.restart()
    await (club.run(club.west, "fish join") if typed else club.tap(club.west, "Join"))
    (lobby,) = [each for each in club.public if "Join" in each.labels]
    assert lobby.id > chat[-1].id and "West" in lobby.text


async def test_those_turned_away_from_a_full_table_share_a_second_that_others_can_find(club):
    await club.lobby(6, scoring="card_values")
    bow, stern, keel = club.people[6:9]
    offers = [await club.tap(person, "Join") for person in (bow, stern)]
    for person, offer in zip((bow, stern), offers, strict=True):
        assert offer.ephemeral and "The table is full" in offer.text
        await club.tap(person, "Sit at a second table", offer)
    (thread,) = club.channel.threads
    assert thread.name == "Go Fish with Bow"
    notice = club.public[-1]
    assert f"<#{thread.id}>" in notice.raw
    assert f"<#{thread.id}>" in (await club.run(keel, "fish start")).raw
    await club.tap(keel, "Join that table", notice)
    assert "already have a seat" in (await club.tap(keel, "Join that table", notice)).text
    second = (await club.saved(thread)).table
    assert second.people == [bow.id, stern.id, keel.id] and second.rules.scoring == "card_values"

    lobby = next(each for each in club.messages(thread) if "Deal" in each.labels)
    await club.tap(bow, "Deal", lobby)
    assert thread.name == "Go Fish with Bow, Stern and Keel"
    assert "has been dealt or closed" in (await club.tap(club.people[9], "Join that table", notice)).text


async def test_fish_games_lists_your_tables_with_those_that_wait_for_you_first(club):
    assert "You have no table" in (await club.run(club.south, "fish games")).text
    lobby, invited, theirs = (club.guild.create_text_channel(name) for name in "abc")
    await club.run(club.south, "fish start", where=lobby)
    await club.run(club.east, "fish start", where=theirs)
    await club.run(club.east, "fish challenge", where=invited, player=club.south, turn_seconds=DAY)
    await club.at("2C / 3C | pond 9C 10C | turn 1")
    await club.restart()
    listing = await club.run(club.south, "fish games")
    heads = [line for line in listing.raw.splitlines() if "discord.com" in line]
    assert listing.ephemeral and len(heads) == 3
    assert f"/{club.channel.id}/{club.board.id}" in heads[0] and "your move" in heads[0]
    assert f"/{invited.id}/" in heads[1] and "you are invited" in heads[1]
    assert f"/{lobby.id}/" in heads[2] and "not dealt yet" in heads[2]
    assert "not your move" in (await club.run(club.north, "fish games")).text


async def test_a_solo_game_has_nobody_to_call_to_a_rematch(club):
    await club.at("7H 7D 7C / 7S KD | pond QS", computers=["easy"])
    result = await club.ask(club.north, club.person(None), "7")
    assert "for those who played" in (await club.tap(club.south, "Rematch", result)).text
    assert await club.bot.services.people.load([]) == {}
