"""Draws a book as it lies on the table: its cards in a tight pile, with one face showing."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.engine.cards import Card, standard_card
from bot.engine.events import Laid
from bot.ui.art.family_faces import SHAPES, family_card, family_head, family_label
from bot.ui.art.felt import Piece, blank, cut_out
from bot.ui.art.hand import face, index_of
from bot.ui.art.palette import FAMILIES, RAINBOW, WHITE
from bot.ui.art.playing_faces import suit_of
from bot.ui.art.sizes import SMALL
from bot.ui.games.words import GameWords

_RADIUS = 5


class Pile(NamedTuple):
    """Holds a card's size, and how much shows of each one under it."""

    width: int
    height: int
    step: int

    def span(self, cards: int) -> int:
        return self.width + self.step * (cards - 1)


_PLAIN = (Pile(44, 62, 4), Pile(34, 46, 3), Pile(24, 32, 2))
_FACED = (Pile(SMALL.width, SMALL.height, 5), *_PLAIN)
_NAMED = (Pile(102, 100, 4), Pile(102, 62, 4), Pile(104, 32, 3), *_PLAIN[1:])


def piles(words: GameWords) -> tuple[Pile, ...]:
    """Lists the sizes of pile, from the largest down."""
    return _NAMED if words.own_deck else _FACED


def lay_book(table: Image.Image, words: GameWords, book: Laid, pile: Pile, x: int, y: int) -> None:
    # Turned by rank, or every pile would have a spade on top.
    turn = book.rank % len(book.cards)
    for place, card in enumerate(book.cards[turn:] + book.cards[:turn]):
        left = x + place * pile.step
        if (deck := words.own_deck) and pile not in _PLAIN:
            inner = pile.width - 8, pile.height - 8
            family_card(pile.width, pile.height, WHITE).lay(table, left, y)
            family_head(book.rank, family_label(deck, book.rank, *inner), *inner).lay(table, left + 4, y + 4)
        elif pile in _PLAIN:
            _plain(words, book.rank, card, pile).lay(table, left, y)
        else:
            face(words, card, SMALL).lay(table, left, y)


def _plain(words: GameWords, rank: int, card: Card, pile: Pile) -> Piece:
    if words.own_deck:
        return _token("", SHAPES[rank], *FAMILIES[rank], pile)
    return _TOKENS[words.family](words, card, pile)


def _playing_token(words: GameWords, card: Card, pile: Pile) -> Piece:
    suit, ink = suit_of(card)
    return _token(words.vocabulary("card.marks")[card // 4], suit, WHITE, ink, pile)


@lru_cache(maxsize=512)
def _token(mark: str, sign: str, fill: str, ink: str, pile: Pile) -> Piece:
    """Draws a card too small for a face: one mark over one sign."""
    width, height, _ = pile
    canvas = blank(width, height, fill, _RADIUS)
    if mark:
        canvas.index(width / 2, height * 0.32, height * 0.4, mark, ink, width - 8)
        canvas.emblem(width / 2, height * 0.75, height * 0.31, sign, ink)
    else:
        canvas.emblem(width / 2, height / 2, width * 0.72, sign, ink)
    return cut_out(canvas, _RADIUS)


_TOKENS: dict[str, Callable[[GameWords, Card, Pile], Piece]] = {
    "go_fish": _playing_token,
    "rainbow": lambda _, card, pile: _token(str(card // 4), "▲★●■"[card % 4], *RAINBOW[card % 4], pile),
    "literature": lambda words, card, pile: _token(
        *index_of(words, card), WHITE, suit_of(standard_card(card))[1], pile
    ),
}
