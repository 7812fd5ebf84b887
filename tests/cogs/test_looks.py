"""The hand as a picture, as emojis and as words, and the result's picture."""

import io

import discord
import pytest
from PIL import Image
from simcord.backend.models import Overwrite

from tests.kit.club import open_club
from tests.kit.managing import files_of

pytestmark = pytest.mark.one_database

POSITION = "7H 7D 2C / 7S 3C KD | pond 9C 10C"


@pytest.fixture
async def club(club):
    await club.sql("DELETE FROM people")  # so that everyone is new, and has the default options
    for person in club.people:
        club.bot.services.people.forget(person.id)
    return club


async def test_a_hand_is_a_picture_whose_alt_text_lists_it_and_its_buttons_count_the_cards(club):
    await club.at(POSITION)
    hand = await club.run(club.north, "hand")
    assert hand.alt_texts == ["The two of clubs. The seven of diamonds and the seven of hearts"]
    assert [Image.open(io.BytesIO(each)).format for each in files_of(club, hand).values()] == ["PNG"]
    assert hand.labels[:2] == ["2", "7 ×2"] and "Ask South (3 cards) for" in hand.text


async def test_a_picture_is_sent_again_only_when_it_changes(club):
    await club.at("7H 7D 2C / 7S 3C / KD 5C | pond 9C 10C")
    hand = await club.run(club.east, "hand")
    (first,) = hand.attachments
    await club.ask(club.north, club.south, "2")
    assert "for twos" in club.read(hand).text and [each.id for each in club.read(hand).attachments] == [
        first.id
    ]
    await club.ask(club.south, club.east, "3")
    await club.tap(club.east, "K", hand)
    await club.tap(club.east, "North (4 cards)", hand)
    (latest,) = club.read(hand).attachments
    assert latest.filename != first.filename and len(club.read(hand).alt_texts[0].split(". ")) == 3


@pytest.mark.parametrize(
    ("style", "shown"), [("emojis", "2♣ · 7♦ 7♥"), ("words", "The two of clubs\nThe seven of")]
)
async def test_options_offer_emojis_or_plain_words_in_or_out_of_a_game(club, style, shown):
    await club.pick(club.north, "cards", style, await club.run(club.north, "fish options"))
    await club.at(POSITION)
    hand = await club.run(club.north, "hand")
    assert shown in hand.text and not hand.attachments
    drawn = (await club.tap(club.north, "Twos" if style == "words" else "2", hand)).text
    assert ("you drew the nine of clubs" if style == "words" else "you drew 9♣") in drawn


@pytest.mark.parametrize("why", ["no permission", "upload refused", "under load"])
async def test_emojis_serve_where_a_picture_cannot(club, why, monkeypatch):
    await club.at(POSITION)
    if why == "no permission":
        deny = discord.Permissions(attach_files=True).value
        club.env.backend.set_overwrite(club.channel.id, Overwrite(club.env.backend.bot_user.id, 1, 0, deny))
    elif why == "upload refused":
        club.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    else:
        monkeypatch.setattr("bot.delivery.strain.Strain.drops_pictures", True)
    hand = await club.run(club.north, "hand")
    assert "2♣ · 7♦ 7♥" in hand.text and not hand.attachments
    assert not (await club.tap(club.north, "2", hand)).attachments


async def test_a_first_hand_says_how_to_play_and_a_later_one_does_not(club):
    await club.at(POSITION)
    assert "tap a button to ask" in (await club.run(club.north, "hand")).text
    await club.ask(club.north, club.south, "2")
    await club.rig(POSITION)
    assert "tap a button" not in club.hand(club.north).text
    assert "tap a button" in (await club.run(club.south, "hand")).text


async def test_the_result_has_a_picture_and_no_medal_for_a_score_of_zero(club):
    result = await club.win(players=3)
    assert result.alt_texts == ["1st North, 1 book; 2nd South, 0 books; 2nd East, 0 books"]
    assert len(files_of(club, result)) == 1 and "🥇 North" in result.text and "🥈" not in result.text


async def test_the_table_keeps_each_seat_to_a_phones_line_and_shows_the_discards(sqlite_url):
    async with open_club(sqlite_url) as club:
        club.people[1] = club.guild.add_member(
            club.env.create_user("long"), nick="Bartholomew the Fisherman 22"
        )
        await club.env.settle()
        await club.at("r7 g2 / b7 y3 | pond r1 | discards rS bS gR W", game="rainbow", rounds=2)
        seats = [line for line in club.board.text.splitlines() if " card" in line]
        assert "…22 · 2 cards" in seats[1] and max(map(len, seats)) <= 34
        assert "Skip 🔺🟦\n-# Reverse 🟢\n-# Wild 🌈" in club.board.text


async def test_a_deck_that_the_font_cannot_draw_is_shown_as_text(sqlite_url, tmp_path):
    families = "".join(f'[[families]]\nname = "{name}"\n' for name in "春夏秋冬")
    deck = f'title = "四季"\ncard = "{{family}}{{member}}"\nmembers = ["花", "鳥", "風", "月"]\n{families}'
    (tmp_path / "seasons.toml").write_text(deck, "utf-8")
    async with open_club(sqlite_url, pictures=True, decks_dir=tmp_path) as club:
        await club.dealt(game="seasons")
        hand = club.hand(club.north)
        assert not hand.attachments and "missing: " in hand.text


async def test_a_hand_too_long_for_alt_text_is_written_out(club, monkeypatch):
    monkeypatch.setattr("bot.ui.hand.screen.ALT_LIMIT", 40)
    await club.at(POSITION)
    hand = await club.run(club.north, "hand")
    assert "2♣ · 7♦ 7♥" in hand.text and not hand.attachments
