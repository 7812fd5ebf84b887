"""Draws the picture of a hand."""

from functools import lru_cache, partial

from PIL import Image

from bot.engine.cards import FIRST_WILD, RED_JOKER, Card, kind_of, standard_card
from bot.ui.art.canvas import png
from bot.ui.art.fans import fanned
from bot.ui.art.felt import HEIGHT, Piece
from bot.ui.art.lettering import drawable
from bot.ui.art.playing_faces import joker_face, outline_face, playing_face, suit_of
from bot.ui.art.rainbow_faces import rainbow_face
from bot.ui.art.sizes import HALF_SUIT, Size
from bot.ui.art.stacks import stacked
from bot.ui.games.words import GameWords


def hand_picture(words: GameWords, hand: tuple[Card, ...], fresh: tuple[Card, ...] = ()) -> bytes:
    """Returns a PNG. `fresh` are the cards just drawn or won; any that are no longer held are ignored."""
    if words.own_deck:
        return png(stacked(words.own_deck, set(hand), set(fresh)))
    return png(_LAYOUTS.get(words.family, _fanned)(words, hand, fresh))


def _fanned(words: GameWords, hand: tuple[Card, ...], fresh: tuple[Card, ...]) -> Image.Image:
    return fanned(hand, fresh, _group, partial(face, words))


def face(words: GameWords, card: Card, size: Size) -> Piece:
    """Draws a card of any game that has no deck of its own."""
    return FACES[words.family](words, card, size)


def _playing(words: GameWords, card: Card, size: Size) -> Piece:
    return playing_face(card, words.vocabulary("card.marks")[card // 4], size)


def _rainbow(words: GameWords, card: Card, size: Size) -> Piece:
    kind = kind_of(card)
    return rainbow_face(card, words.say(f"action.{kind}.name") if kind else "", size)


def _literature(words: GameWords, card: Card, size: Size) -> Piece:
    if card >= RED_JOKER:
        return joker_face(card, *index_of(words, card), size)
    return _playing(words, standard_card(card), size)


FACES = {"go_fish": _playing, "rainbow": _rainbow, "literature": _literature}


def index_of(words: GameWords, card: Card) -> tuple[str, str]:
    """Returns a Literature card's mark, and the sign under it."""
    if card >= RED_JOKER:
        return "★", words.vocabulary("literature.joker_letters")[card - RED_JOKER]
    return words.vocabulary("card.marks")[standard_card(card) // 4], suit_of(standard_card(card))[0]


def _by_half_suit(words: GameWords, hand: tuple[Card, ...], fresh: tuple[Card, ...]) -> Image.Image:
    def held_or_not(card: Card, size: Size) -> Piece:
        return face(words, card, size) if card in hand else outline_face(*index_of(words, card), size)

    whole = [card for card in words.game.base.pack if any(held // 6 == card // 6 for held in hand)]
    new = [card for card in fresh if card in hand]
    return fanned(whole, new, lambda card: card // 6, held_or_not, HALF_SUIT, HEIGHT + 20)


def _group(card: Card) -> int:
    """Each kind of wild is a group of its own."""
    return card // 4 if card < FIRST_WILD else card


@lru_cache(256)
def can_draw(words: GameWords) -> bool:
    """Says no to a deck in a script that the font lacks."""
    deck = words.own_deck
    return deck is None or all(drawable(part.name) for card in deck.cards for part in card)


_LAYOUTS = {"literature": _by_half_suit}
