"""The picture of a hand."""

from functools import lru_cache, partial

from bot.engine.cards import FIRST_WILD, Card, kind_of
from bot.ui.art.fans import fanned
from bot.ui.art.felt import Piece, png
from bot.ui.art.lettering import drawable
from bot.ui.art.playing_faces import playing_face
from bot.ui.art.rainbow_faces import rainbow_face
from bot.ui.art.sizes import Size
from bot.ui.art.stacks import stacked
from bot.ui.game_words import GameWords, RainbowCards


def hand_picture(words: GameWords, hand: tuple[Card, ...], fresh: tuple[Card, ...] = ()) -> bytes:
    """A PNG. `fresh` are the cards just drawn or won; any that are no longer held are ignored."""
    if words.game.deck:
        return png(stacked(words.game.deck, set(hand), set(fresh)))
    return png(fanned(hand, fresh, _group, partial(face, words)))


def face(words: GameWords, card: Card, size: Size) -> Piece:
    """A playing card or a Rainbow Fish card."""
    if isinstance(words, RainbowCards):
        kind = kind_of(card)
        return rainbow_face(card, words.say(f"action.{kind}.name") if kind else "", size)
    return playing_face(card, words.vocabulary("card.marks")[card // 4], size)


def _group(card: Card) -> int:
    """Each kind of wild is a group of its own."""
    return card // 4 if card < FIRST_WILD else card


@lru_cache(256)
def can_draw(words: GameWords) -> bool:
    """Not a deck in a script that the font lacks."""
    deck = words.game.deck
    return deck is None or all(drawable(part.name) for card in deck.cards for part in card)
