"""How each game speaks of its cards. The screens ask its `GameWords`, and so need not know the game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from itertools import groupby
from typing import Self

from bot.engine.cards import ACTION_KINDS, COLOURS, FIRST_ACTION_CARD, Card, colour_of, kind_of
from bot.engine.decks import Deck
from bot.engine.events import Asked
from bot.engine.games import Catalogue, Game
from bot.engine.rules import Rules
from bot.engine.view import PlayerView
from bot.language import reading
from bot.language.catalogue import Language
from bot.tables.scene import Scene
from bot.ui.text import bold, capital, dotted, lines, one_line, plain, small

Emojis = Mapping[str, str]  # by name; empty until they have been uploaded
BACK_EMOJI = "card_back"
_GAP = "\u00a0\u00a0 "  # a line may break after it, but not within it


def playing_card_emoji(card: Card) -> str:
    """Named in words, as a screen reader speaks an emoji's name."""
    ranks = (
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "jack",
        "queen",
        "king",
        "ace",
    )
    return f"{ranks[card // 4]}_of_{('clubs', 'diamonds', 'hearts', 'spades')[card % 4]}"


def rainbow_emoji(card: Card) -> str:
    colour, face = colour_of(card), kind_of(card) or str(card // 4)
    return f"{face}_card" if colour is None else f"{COLOURS[colour]}_{face}"


def colour_name(words: Language, colour: int) -> str:
    return words.say(f"colour.{COLOURS[colour]}")


def colour_label(words: Language, colour: int) -> str:
    return f"{words.vocabulary('card.shapes')[colour]} {capital(colour_name(words, colour))}"


def rainbow_shape(words: Language, card: Card) -> str:
    colour = colour_of(card)
    return words.vocabulary("card.shapes")[-1 if colour is None else colour]


class GameWords(Language, ABC):
    """A language, with one game's own words.

    Names are bare text, fit for a label. Whatever says it is for a message is already escaped.
    """

    family: str  # the section of the catalogue with this game's own words

    def __init__(self, language: Language, game: Game, emojis: Emojis) -> None:
        super().__init__(language.locale, language.entries)
        self.game, self.emojis = game, emojis
        self.title = one_line(game.deck.title) if game.deck else self.say(f"{self.family}.title")
        self.pond = self.say(f"{self.family}.pond")
        self.the_pond = self.say(f"{self.family}.the_pond")  # within a sentence
        # For messages.
        self.book = plain(game.deck.book) if game.deck else self.say(f"{self.family}.book")
        self.books = plain(game.deck.books) if game.deck else self.say(f"{self.family}.books")
        self.books_label = capital(game.deck.books if game.deck else self.books)
        self.kind = self.book if game.deck else self.say(f"{self.family}.kind")  # what a rank is called
        self._spelt_out = False

    def under(self, rules: Rules) -> Self:
        """Where books are pairs, they are called so."""
        if rules.book_size == rules.size:
            return self
        pairs = copy(self)
        pairs.book, pairs.books = self.say("card.pair"), self.say("card.pairs")
        pairs.books_label = capital(pairs.books)
        return pairs

    def spelt_out(self) -> Self:
        """For a screen reader: each card by its name."""
        spoken = copy(self)
        spoken._spelt_out, spoken.emojis = True, {}
        return spoken

    def hand_in_words(self, hand: Sequence[Card]) -> list[str]:
        """Bare text, a line for each rank."""
        size = self.game.base.size
        return [
            capital(self.listing(map(self.card_name, group)))
            for _, group in groupby(sorted(hand), key=lambda card: card // size)
        ]

    @abstractmethod
    def rank_name(self, rank: int) -> str: ...

    @abstractmethod
    def card_name(self, card: Card) -> str: ...

    @abstractmethod
    def face(self, card: Card) -> str:
        """For a message: the card's emoji, or a short text."""

    @abstractmethod
    def book_mark(self, rank: int) -> str:
        """For a message: the shortest sign of a rank."""

    @abstractmethod
    def hand(self, view: PlayerView) -> str:
        """For a message."""

    @abstractmethod
    def read(self, text: str, *, as_card: bool) -> list[int]:
        """The ranks, or cards, that typed text could mean."""

    def rank_label(self, rank: int) -> str:
        return self.book_mark(rank)

    def member_label(self, card: Card) -> str:
        return capital(self.card_name(card))

    def faces(self, cards: Sequence[Card]) -> str:
        if self._spelt_out or self.game.deck:
            return self.listing(plain(self.card_name(card)) for card in sorted(cards))
        return " ".join(map(self.face, sorted(cards)))

    def book_name(self, rank: int) -> str:
        """For a message."""
        return self.say("card.book_of", book=self.book, rank=self.rank_name(rank))

    def count_books(self, count: int) -> str:
        return self.say("card.books", count=count, book=self.book, books=self.books)

    def subject(self, ask: Asked) -> str:
        """For a message: what an ask is for."""
        if ask.by == "colour":
            return self.say("card.of_colour", colour=colour_name(self, ask.value))
        return plain(self.rank_name(ask.value) if ask.by == "rank" else self.card_name(ask.value))

    def ask_line(self, ask: Asked, asker: str, target: str, vary: int) -> str:
        return self.say("tell.ask", asker=asker, target=target, what=self.subject(ask), vary=vary)

    def miss_line(self, vary: int) -> str:
        return self.say("tell.go_fish", vary=vary)

    def _in_groups(self, cards: Sequence[Card]) -> str:
        groups = [self.faces(list(group)) for _, group in groupby(sorted(cards), key=lambda card: card // 4)]
        if all("<" in group for group in groups):  # a heading makes emojis large
            return "## " + _GAP.join(group.replace(" ", "") for group in groups)
        return " · ".join(f"**{group}**" for group in groups)


class PlayingCards(GameWords):
    family = "go_fish"

    def rank_name(self, rank: int) -> str:
        return self.vocabulary("card.ranks")[rank]

    def card_name(self, card: Card) -> str:
        return self.say(
            "card.name",
            rank=self.vocabulary("card.rank")[card // 4],
            suit=self.vocabulary("card.suits")[card % 4],
        )

    def face(self, card: Card) -> str:
        return self.emojis.get(playing_card_emoji(card)) or f"{self.book_mark(card // 4)}{'♣♦♥♠'[card % 4]}"

    def book_mark(self, rank: int) -> str:
        return self.vocabulary("card.marks")[rank]

    def member_label(self, card: Card) -> str:
        return f"{'♣♦♥♠'[card % 4]} {capital(self.vocabulary('card.suits')[card % 4])}"

    def hand(self, view: PlayerView) -> str:
        return self._in_groups(view.hand)

    def read(self, text: str, *, as_card: bool) -> list[int]:
        return (
            reading.read_playing_card(self, text) if as_card else reading.read_rank(self, text, "read.ranks")
        )


class RainbowCards(GameWords):
    family = "rainbow"

    def rank_name(self, rank: int) -> str:
        return self.vocabulary("card.numbers")[rank]

    def card_name(self, card: Card) -> str:
        colour = colour_of(card)
        value = self._value(card)
        return (
            value
            if colour is None
            else self.say("card.coloured", colour=colour_name(self, colour), value=value)
        )

    def face(self, card: Card) -> str:
        return self.emojis.get(rainbow_emoji(card)) or rainbow_shape(self, card) + self._value(card).replace(
            " ", "\u00a0"
        )

    def book_mark(self, rank: int) -> str:
        return str(rank)

    def hand(self, view: PlayerView) -> str:
        hand = sorted(view.hand)
        numbers = [card for card in hand if card < FIRST_ACTION_CARD]
        actions = [
            self.say(
                "hand.action",
                cards="".join(
                    self.emojis.get(rainbow_emoji(card)) or rainbow_shape(self, card) for card in held
                ),
                name=self.say(f"action.{kind}.name"),
                does=self.say(f"action.{kind}.does"),
            )
            for kind in ACTION_KINDS
            if (held := [card for card in hand if kind_of(card) == kind])
        ]
        colours = [
            small(f"{colour_label(self, colour)}: {', '.join(values)}")
            for colour in range(len(COLOURS))
            if (values := [self._value(card) for card in hand if colour_of(card) == colour])
        ]
        return lines(self._in_groups(numbers) if numbers else None, *actions, *colours)

    def read(self, text: str, *, as_card: bool) -> list[int]:
        return reading.read_rank(self, text, "read.numbers")

    def _value(self, card: Card) -> str:
        kind = kind_of(card)
        return self.say(f"action.{kind}.name") if kind else str(card // 4)


class FamilyCards(GameWords):
    family = "family"

    @property
    def deck(self) -> Deck:
        assert self.game.deck
        return self.game.deck

    def rank_name(self, rank: int) -> str:
        return self.deck.families[rank].name

    def card_name(self, card: Card) -> str:
        return self.deck.card_name(card)

    def face(self, card: Card) -> str:
        return plain(self.card_name(card))

    def book_mark(self, rank: int) -> str:
        return plain(self.deck.families[rank].emoji + capital(self.rank_name(rank)))

    def rank_label(self, rank: int) -> str:
        return capital(self.rank_name(rank))

    def member_label(self, card: Card) -> str:
        return capital(self.deck.cards[card][1].name)

    def book_name(self, rank: int) -> str:
        return self.say("card.whole_family", book=self.book, rank=plain(self.rank_name(rank)))

    def ask_line(self, ask: Asked, asker: str, target: str, vary: int) -> str:
        if ask.by == "card":
            question = self.deck.ask.replace("{card}", self.card_name(ask.value))
        else:
            question = self.deck.ask_family.replace("{family}", self.rank_name(ask.value))
        return self.say("tell.family_ask", asker=asker, target=target, question=plain(capital(question)))

    def miss_line(self, vary: int) -> str:
        return self.say("tell.family_miss", miss=plain(self.deck.miss))

    def hand(self, view: PlayerView) -> str:
        size, rows = self.deck.size, []
        for rank in sorted({card // size for card in view.hand}):
            members = {
                card: plain(self.deck.cards[card][1].name) for card in range(rank * size, (rank + 1) * size)
            }
            held = ", ".join(name for card, name in members.items() if card in view.hand)
            missing = ", ".join(name for card, name in members.items() if card not in view.hand)
            name = f"{plain(self.deck.families[rank].emoji)} {bold(capital(self.rank_name(rank)))}".strip()
            rows += [dotted(name, held), small(self.say("hand.missing", members=missing))]
        return lines(*rows)

    def read(self, text: str, *, as_card: bool) -> list[int]:
        return (
            reading.read_family_card(self, text, self.deck)
            if as_card
            else reading.read_family(self, text, self.deck)
        )


class Phrasebook:
    """Each game's words in one language."""

    def __init__(self, language: Language, catalogue: Catalogue) -> None:
        self.language, self.catalogue = language, catalogue
        self.emojis: dict[str, str] = {}
        self._by_key: dict[str, GameWords] = {}

    def __getitem__(self, game: Game) -> GameWords:
        if game.key not in self._by_key:
            kind = FamilyCards if game.deck else _BY_RULES[game.base.kind]
            self._by_key[game.key] = kind(self.language, game, self.emojis)
        return self._by_key[game.key]

    def at(self, scene: Scene) -> GameWords:
        return self[scene.game].under(scene.table.rules)

    @property
    def titles(self) -> dict[str, str]:
        """Of the games on offer, by id."""
        return {game.id: self[game].title for game in self.catalogue}


_BY_RULES: dict[str, type[GameWords]] = {"go_fish": PlayingCards, "rainbow": RainbowCards}
