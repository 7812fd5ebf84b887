"""Options, presets, series, the family games and the operator's decks, through the cogs."""

from random import Random

import pytest

from tests.kit.club import open_club

pytestmark = pytest.mark.one_database

DECK = 'title = "*Pets*"\ncard = "the {member} {family}"\nmembers = ["red", "tan", "big", "wee"]\n' + "".join(
    f'[[families]]\nname = "{name}"\n' for name in ("cat", "dog", "hen", "@here")
)


async def test_the_lobby_says_what_is_in_force(club):
    await club.lobby(
        empty_hand="redraw", turn_passes="to_asked", ask_for="card_bluff", scoring="card_values", rounds=3
    )
    for words in ("draws five", "play goes on", "whoever was asked", "may bluff", "ace 15", "after 3 rounds"):
        assert words in club.board.text


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"game": "rainbow", "ask_for": "card"}, "`ask_for` is not an option of this game"),
        ({"stack_reverses": True}, "`stack_reverses` is not an option"),
        ({"game": "authors", "scoring": "card_values"}, "Only the standard deck"),
        ({"to_points": 10, "rounds": 2}, "not both"),
        ({"rounds": 21}, "from 1 to 20"),
        ({"turn_seconds": 5}, "from 15 to 86400"),
        ({"game": "poker"}, "Choose from Go Fish, Rainbow Fish"),
    ],
)
async def test_options_that_do_not_fit_are_refused_with_the_reason(club, options, words):
    assert words in await club.refused(club.north, "fish start", **options)


async def test_rules_must_fit_those_who_are_seated(club):
    await club.lobby(2, game="Happy Families", empty_stock="ends")
    assert "no stock" in await club.refused(club.east, "fish join")
    await club.pick(club.north, "preset", "classic")
    for person in club.people[2:5]:
        await club.run(person, "fish join")
    setup = await club.tap(club.north, "Set up")
    await club.fill(club.north, setup, "play", empty_stock="ends")
    assert "no stock" in club.read(setup).text
    assert "seat only 4" in (await club.pick(club.north, "game", "dr_busby", setup)).text


async def test_rematches_and_the_rules_last_played(club):
    await club.at("7H 2C / 7S | pond 4D", turn_passes="to_asked")
    result = await club.ask(club.north, club.south, "7")
    await club.restart()
    await club.tap(club.south, "Play a longer rematch", result)
    assert "draws five" in club.board.text and "whoever was asked" in club.board.text
    await club.tap(club.north, "Rematch", result)
    assert (await club.saved()).table.people == [club.south.id, club.north.id]
    await club.run(club.south, "fish end")

    await club.lobby(game="authors")
    await club.pick(club.north, "preset", "last_played")
    assert "Go Fish" in club.board.text and "whoever was asked" in club.board.text
    await club.rig("2C 2D 2H / 2S", books="3 4 5 6 7 8 9 / 10 J Q K A")
    assert (await club.ask(club.north, club.south, "2")).labels == ["Rematch", "Review"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("jack of hearts", "jack of hearts"),
        ("JH", "jack of hearts"),
        ("J♥", "jack of hearts"),
        ("10s", "ten of spades"),
    ],
)
async def test_a_named_card_is_understood(club, text, name):
    await club.at("JC 10C / JH 10S 2C | pond 4D", ask_for="card")
    assert f"for the {name}." in (await club.ask(club.north, club.south, text)).text


async def test_an_ambiguous_card_is_refused_with_what_it_could_mean(club):
    await club.at("JC JD 10C / JH 2C | pond 4D", ask_for="card")
    said = await club.refused(club.north, "ask", player=club.south, rank="jacks")
    assert "could mean the jack of hearts or the jack of spades" in said


async def test_cards_autocomplete_within_25_choices(club):
    await club.at("2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC AD / 2D | pond 4D", ask_for="card")
    offered = [choice["value"] for choice in await club.north.autocomplete(club.channel, "ask", "rank", "")]
    assert len(offered) == 25 and offered[0] == "the ace of hearts"
    assert await club.north.autocomplete(club.channel, "ask", "rank", "kh") == [
        {"name": "The king of hearts", "value": "the king of hearts"}
    ]


async def test_a_series_shows_totals_moves_the_deal_and_survives_a_restart_between_hands(club):
    await club.at("7H 7C 7D / 7S 9D | pond 4D", rounds=3)
    dealer = (await club.saved()).series.dealer
    over = await club.ask(club.north, club.south, "7")
    assert "Round 1 is over" in over.text and "North · 0 cards · 1 pt" in over.text
    assert "about to be dealt" in await club.refused(club.south, "ask", player=club.north, rank="9")
    await club.restart(down_for=3)
    await club.wait(7)
    assert "round 2 of 3" in club.board.text and "· 1 pt" in club.board.text
    assert (await club.saved()).series.dealer == 1 - dealer
    await club.play_out(Random(1))
    assert "round 3, the last of the series" in club.board.text
    assert await club.sql("SELECT count(*) FROM results") == [(1,)]


async def test_a_family_game_is_played_in_its_own_words(club):
    await club.lobby(3, game="happy_families")
    await club.rig("2C 2D 3C / 2S 4C / 2H 5C | pond 6C")  # the bakers are rank 2's numbers
    hand = (await club.run(club.north, "hand")).text
    assert "Baker · wife, himself\n-# missing: son, daughter" in hand
    assert "could mean the baker's son or the baker's daughter" in await club.refused(
        club.north, "ask", player=club.south, rank="baker"
    )
    assert (
        "“Is the baker's daughter at home?”"
        in (await club.ask(club.north, club.south, "Bakers daughter")).text
    )
    miss = await club.ask(club.north, club.south, "baker’s son")
    assert "Not at home!" in miss.text
    await club.play_out(Random(2))
    assert "The last family is down" in club.board.text
    assert not any("Go Fish" in seen.text for seen in club.public)


async def test_an_operators_deck_is_offered_and_a_game_outlives_its_file(url, tmp_path, caplog):
    (tmp_path / "pets.toml").write_text(DECK)
    (tmp_path / "bad.toml").write_text("title = 3")
    async with open_club(url, decks_dir=tmp_path) as club:
        assert "bad.toml: line 1, title:" in caplog.text
        offered = await club.north.autocomplete(club.channel, "fish start", "game", "pet")
        assert offered == [{"name": "*Pets*", "value": "pets"}]
        await club.dealt(3, game="pets")
        (tmp_path / "pets.toml").unlink()
        await club.restart()
        await club.play_out(Random(1))
        assert "The last family is down" in club.board.text
        assert not any("@here" in seen.raw or " *Pets*" in seen.raw for seen in club.messages())
        assert "don't know a game" in await club.refused(club.north, "fish start", game="pets")


async def test_the_largest_deck_with_the_longest_names_fits(url, tmp_path):
    members = ", ".join(f'"{letter * 29}"' for letter in "*_~")
    families = "".join(f'[[families]]\nname = "{"*" * 28}{number:02}"\n' for number in range(20))
    (tmp_path / "big.toml").write_text(
        f'title = "Big"\ncard = "{{family}} {{member}}"\nmembers = [{members}]\n{families}'
    )
    async with open_club(url, decks_dir=tmp_path) as club:
        await club.lobby(game="big")
        await club.tap(club.north, "Set up")
        await club.run(club.north, "fish computer")
        await club.rig("- / - / - | pond 3D", hands=(tuple(range(0, 60, 3)), (1,), (2,)))
        hand = await club.run(club.north, "hand")
        assert len([control for control in hand.controls if ":move:" in control["custom_id"]]) == 20


async def test_an_old_rematch_button_neither_joins_another_game_nor_replaces_a_paused_one(club):
    result = await club.win()
    await club.run(club.east, "fish start", game="rainbow")
    assert "already has a game" in (await club.tap(club.south, "Rematch", result)).text
    await club.tap(club.east, "Play a computer")
    await club.wait(3600)
    assert "already has a game" in (await club.tap(club.south, "Rematch", result)).text
    assert (await club.saved()).table.people == [club.east.id]
