"""The lobby, its presets and Set up."""

import pytest

from bot.engine.games import LAST_BOOK
from tests.kit import wire
from tests.kit.managing import league

pytestmark = pytest.mark.one_database


async def choices(club):
    return (await club.saved()).table.setup.choices


@pytest.mark.parametrize("players", [1, 2, 4])
async def test_the_lobby_opens_with_who_wants_to_play_what_and_a_menu_of_games(club, players):
    await club.lobby(players)
    games, _ = [each["options"] for each in club.board.controls if each["type"] == wire.MENU]
    assert [each["value"] for each in games[:3]] == ["go_fish", "rainbow", "literature"]
    assert all(each["description"] for each in games) and club.board.labels[0] == "Join"
    assert (
        club.board.text.startswith("### 🐟 North wants to play Go Fish!")
        and "After a miss" not in club.board.text
    )
    assert ({"Deal a short game", "Deal to the last book"} <= set(club.board.labels)) == (players == 4)
    assert ("about 8 minutes" in club.board.text) == (players == 4)


async def test_one_tap_deals_a_crowd_to_the_last_book_and_keeps_the_rest(club):
    await club.lobby(4, rounds=2, turn_passes="to_asked")
    await club.tap(club.north, "Deal to the last book")
    assert await choices(club) == {
        "rounds": 2,
        "turn_passes": "to_asked",
        "empty_hand": "redraw",
        "empty_stock": "play_on",
    }
    assert (await club.saved()).table.stage == "playing"


async def test_a_preset_keeps_the_length_and_the_clock_and_set_up_shows_what_deal_deals(club):
    await club.lobby(rounds=2, turn_seconds=45)
    panel = await club.tap(club.north, "Set up")
    await club.pick(club.north, "preset", "name_the_card")
    assert all(words in club.read(panel).text for words in ("one exact card", "2 rounds", "45 seconds"))
    await club.tap(club.north, "Deal", panel)
    table = (await club.saved()).table
    assert (table.rules.ask_for, table.goal.rounds, table.turn_seconds) == ("card", 2, 45)


@pytest.mark.parametrize(
    ("start", "preset", "expected"),
    [
        (
            {"rounds": 2, "ask_for": "card"},
            "children",
            {"rounds": 2, "book_size": 2, "turn_seconds": 300, **LAST_BOOK},
        ),
        ({"ask_for": "card"}, "slow", {"ask_for": "card", "turn_seconds": 86400}),
        ({"rounds": 2, "scoring": "card_values"}, "first_to_10", {"to_points": 10, "scoring": "books"}),
        ({"to_points": 300, "scoring": "card_values"}, "classic", {}),
        ({"game": "rainbow", "rounds": 2}, "no_waiting", {"rounds": 2, "answers": "orders", "deck": "half"}),
    ],
)
async def test_a_preset_changes_only_what_it_is_about(club, start, preset, expected):
    await club.lobby(**start)
    await club.pick(club.north, "preset", preset)
    assert await choices(club) == expected and (await club.saved()).table.casual == (preset == "children")


async def test_every_value_that_can_be_typed_can_be_chosen(club):
    await club.lobby()
    panel = await club.tap(club.north, "Set up")
    await club.fill(club.north, panel, "play", book_size="2", empty_hand="redraw")
    await club.fill(
        club.north, panel, "length", length="to_points", count="317 points", scoring="card_values"
    )
    await club.fill(club.north, panel, "clock", other_time="1h 7 min")
    assert await choices(club) == {
        "book_size": 2,
        "empty_hand": "redraw",
        "to_points": 317,
        "scoring": "card_values",
        "turn_seconds": 4020,
    }
    await club.fill(club.north, panel, "length", length="rounds", count="2", ties="first_there")
    assert "2 rounds" in club.read(panel).text and "after 2 rounds" in club.board.text
    await club.fill(club.north, panel, "length", length="one_hand")
    assert not (await club.saved()).table.goal.is_series and len(club.private(club.north)) == 1


@pytest.mark.parametrize(
    ("part", "values", "words"),
    [
        ("length", {"length": "rounds", "count": "lots"}, "needs a number"),
        ("length", {"length": "rounds", "count": "21"}, "from 1 to 20"),
        ("clock", {"other_time": "**soon"}, "needs a time"),
        ("clock", {"other_time": "3 days"}, "from 15 seconds to 1 day"),
        ("clock", {"other_time": "1:30"}, "could mean 90 seconds or 90 minutes"),
    ],
)
async def test_a_bad_form_is_explained_in_set_up_and_changes_nothing(club, part, values, words):
    await club.lobby()
    panel, before = await club.tap(club.north, "Set up"), await club.stored()
    await club.fill(club.north, panel, part, **values)
    assert words in club.read(panel).text and await club.stored() == before


async def test_each_game_gets_its_own_server_defaults_which_can_be_chosen_again(club):
    await league(club, "defaults", empty_hand="redraw", rounds=3, turn_seconds=30)
    await league(club, "defaults", game="rainbow", answers="orders", ties="first_there")
    await club.lobby()
    await club.pick(club.north, "game", "rainbow", await club.tap(club.north, "Set up"))
    assert await choices(club) == {"answers": "orders", "ties": "first_there"}
    await club.pick(club.north, "preset", "stacked")
    await club.pick(club.north, "preset", "server")
    assert await choices(club) == {"answers": "orders", "ties": "first_there"}


async def test_a_removed_player_is_told_once_and_stays_out(club):
    await club.lobby(3)
    await club.pick(club.north, "remove", str(club.south.id), await club.tap(club.north, "Set up"))
    await club.restart()
    assert "removed you" in (await club.tap(club.south, "Join")).text
    assert "removed you" in await club.refused(club.south, "fish join")
    (told,) = club.pings
    assert told.content == f"<@{club.south.id}>, the host has removed you from this table of Go Fish"


async def test_a_menu_that_acts_or_is_refused_is_reset(club):
    def menu(seen):
        return next(each["custom_id"] for each in seen.controls if ":add:" in each["custom_id"])

    await club.lobby()
    first = await club.tap(club.north, "Set up")
    second = await club.pick(club.north, "add", "easy", first)
    await club.pick(club.north, "add", "easy", second)
    assert menu(first) != menu(second) and "(4 of 6)" in club.board.text
    before = club.board.controls[-1]["id"]
    assert "Only the host" in (await club.pick(club.south, "preset", "slow")).text
    assert club.board.controls[-1]["id"] != before


async def test_everyone_who_taps_a_rematch_is_seated_in_the_one_new_lobby(club):
    result = await club.win()
    await club.tap(club.east, "Rematch", result)
    refused = await club.tap(club.south, "Play a longer rematch", result)
    assert refused.ephemeral and "with other rules" in refused.text
    await club.tap(club.south, "Rematch", result)
    await club.tap(club.north, "Rematch", result)
    table = (await club.saved()).table
    assert table.people == [club.east.id, club.south.id, club.north.id] and table.host == club.south.id


async def test_an_onlooker_cannot_take_a_solo_players_rematch(club):
    await club.at("7H 7D 7C / 7S KD | pond QS", computers=["easy"])
    result = await club.ask(club.north, club.person(None), "7")
    assert "for those who played" in (await club.tap(club.east, "Rematch", result)).text
    assert await club.saved() is None
