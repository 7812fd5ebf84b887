import io
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from PIL import Image, ImageFont

from bot.engine.cards import rainbow_pack
from bot.engine.decks import Deck
from bot.engine.events import Laid
from bot.engine.games import Catalogue, family_game
from bot.language.catalogue import english
from bot.ui.art import lettering
from bot.ui.art.canvas import font
from bot.ui.art.family_faces import SHAPES
from bot.ui.art.hand import hand_picture
from bot.ui.art.lettering import drawable, told_apart
from bot.ui.art.palette import FAMILIES
from bot.ui.art.podium import Finisher, podium_picture
from bot.ui.phrasebook import Phrasebook

ODD_NAMES = [
    "田中太郎",
    "محمد علي",
    "𝓒𝓪𝓻𝓸𝓵 🎉",
    "Z" + "\u0334\u0322\u031b" * 10,
    "\u202eevil\u200b",
    "two\nlines\0",
    "W" * 32,
    "\ufdfa" * 32,
    "\u0301",
    "\u2800",
]


def wordy_game(families, members):
    rng = Random(1)

    def name():
        return "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=32))

    entries = [{"name": name(), "members": [name() for _ in range(members)]} for _ in range(families)]
    return family_game(f"wordy_{families}", Deck(title="Wordy", families=entries), custom=True)


def odd_game():
    entries = [{"name": name, "members": [f"{n}{name}"[:32] for n in "①②③"]} for name in ODD_NAMES]
    return family_game("odd", Deck(title="Odd", families=entries), custom=True)


GAMES = Catalogue([odd_game(), *(wordy_game(60 // members, members) for members in (3, 4, 5, 6))])
PHRASEBOOK = Phrasebook(english(), GAMES)
every_game = pytest.mark.parametrize("words", [PHRASEBOOK[game] for game in GAMES], ids=list(GAMES.offered))


def pack_of(words):
    rules = words.game.base
    return rainbow_pack("full") if words.game.id == "rainbow" else tuple(range(rules.ranks * rules.size))


def size_of(png):
    return Image.open(io.BytesIO(png)).size


def finishers(words, counts, cards=None, names=("Ann",) * 10):
    rules, rows, laid = words.game.base, [], 0
    for seat, count in enumerate(counts):
        ranks = [number % rules.ranks for number in range(laid, laid + count)]
        books = [Laid(seat, r, tuple(range(r * rules.size, (r + 1) * rules.size))[:cards]) for r in ranks]
        rows.append(Finisher(seat + 1, count > 0, names[seat], words.count_books(count), tuple(books)))
        laid += count
    return rows


@every_game
def test_any_hand_is_small_and_of_one_width_and_no_taller_than_wide(words):
    pack, rng = pack_of(words), Random(1)
    for count in (0, 1, 5, 7, 12, 20, 30, 45, 66, len(pack)):
        hand = tuple(rng.sample(pack, min(count, len(pack))))
        png = hand_picture(words, hand, hand[:4])
        width, height = size_of(png)
        assert width == 560 and height <= 560
        assert len(png) <= 40_000


@every_game
def test_nothing_runs_off_the_table(words):
    pack = pack_of(words)
    for count in (5, 12, 45):
        hand = tuple(Random(count).sample(pack, min(count, len(pack))))
        picture = Image.open(io.BytesIO(hand_picture(words, hand, hand)))
        picture.paste(picture.getpixel((0, 0)), (4, 4, picture.width - 4, picture.height - 4))
        assert len(picture.getcolors()) == 1


@every_game
def test_every_card_looks_different(words):
    cards = set(pack_of(words))
    assert len({hand_picture(words, (card,)) for card in cards}) == len(cards)


@every_game
def test_a_fresh_card_shows_and_the_order_does_not(words):
    hand = (0, 1, 5, 9, 14)
    marked = {hand_picture(words, hand, fresh) for fresh in ((), (0,), (1,), (0, 1))}
    assert len(marked) == 4
    assert hand_picture(words, hand[::-1], (5, 0)) == hand_picture(words, hand, (0, 5))
    assert hand_picture(words, hand, (2,)) == hand_picture(words, hand)


def test_of_two_like_cards_one_or_both_may_be_fresh():
    words = PHRASEBOOK[GAMES["rainbow"]]
    assert len({hand_picture(words, (8, 8), (8,) * fresh) for fresh in range(3)}) == 3


def test_threads_do_not_spoil_each_others_pictures():
    jobs = [(PHRASEBOOK[game], tuple(range(first, 16, 3))) for game in GAMES for first in range(3)] * 2
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda job: hand_picture(*job), jobs))
    assert together == [hand_picture(*job) for job in jobs]


def test_each_of_twenty_families_has_its_own_colour_and_shape():
    assert len(set(FAMILIES)) == len(set(SHAPES)) == 20
    assert drawable(SHAPES) == SHAPES


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("𝓒𝓪𝓻𝓸𝓵 🎉", "Carol"),
        ("田中太郎", ""),
        ("田中太郎x", ""),
        ("Zoë 田", "Zoë"),
        ("\u202eAnn\nLee", "Ann Lee"),
        ("Ann\u0e49", "Ann"),
    ],
)
def test_only_what_the_font_has_is_drawn(name, shown):
    assert drawable(name) == shown


def test_right_to_left_names_are_left_out_where_they_cannot_be_shaped(monkeypatch):
    unshaped = font(8).font_variant(layout_engine=ImageFont.Layout.BASIC)
    monkeypatch.setattr(lettering, "font", lambda _size: unshaped)
    assert drawable("محمد") == drawable("שרה") == ""


def test_shortened_names_stay_unlike_each_other():
    names = ("The Royal House of York", "The Royal House of Tudor", "太郎", "Cat")
    assert told_apart(names, 20, 100) == ("…York", "…Tudor", "3", "Cat")


@pytest.mark.parametrize(
    ("game", "counts", "cards"),
    [
        ("go_fish", (0, 0), 4),
        ("go_fish", (8, 5), 4),
        ("go_fish", (26, 0), 2),
        ("go_fish", (7, 7, 7, 2, 2, 1), 2),
        ("rainbow", (19, *[0] * 9), 4),
        ("rainbow", (6, 6, *[1] * 7, 0), 4),
        ("rainbow", (7, 7, 5, *[0] * 7), 4),
        ("authors", (4, 3, 2, 2, 1, 1), 4),
        ("odd", (6, 4), 3),
        ("wordy_20", (12, 8), 3),
        ("wordy_10", (5, 1, 1, 1, 1, 1), 6),
    ],
)
def test_any_result_is_small_and_no_taller_than_wide(game, counts, cards):
    words = PHRASEBOOK[GAMES.offered[game]]
    png = podium_picture(words, "W" * 200, finishers(words, counts, cards, ODD_NAMES))
    width, height = size_of(png)
    assert height <= width == 560 and len(png) <= 80_000


def test_everything_about_a_finisher_shows():
    words, book = PHRASEBOOK[GAMES["go_fish"]], Laid(0, 0, (0, 1, 2, 3))
    variants = [
        Finisher(1, True, "Ann", "1", (book,)),
        Finisher(2, True, "Ann", "1", (book,)),
        Finisher(2, False, "Ann", "1", (book,)),
        Finisher(None, False, "Ann", "1", (book,)),
        Finisher(1, True, "", "1", (book,)),
        Finisher(1, True, "Ann", "2", (book,)),
        Finisher(1, True, "Ann", "1", (Laid(0, 1, (4, 5, 6, 7)),)),
        Finisher(1, True, "Ann", "1", (Laid(0, 0, (0, 1)),)),
    ]
    other = Finisher(3, False, "Bo", "0", ())
    assert len({podium_picture(words, "", [one, other]) for one in variants}) == len(variants)
