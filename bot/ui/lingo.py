"""How each game speaks of its cards. The screens ask a `Lingo`, and so need not know the game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.engine.cards import ACTION_KINDS, COLOURS, FIRST_ACTION_CARD, Card, colour_of, kind_of
from bot.engine.decks import Deck
from bot.engine.events import Asked
from bot.engine.games import Game
from bot.engine.rules import RainbowRules
from bot.engine.view import PlayerView
from bot.ui import reading
from bot.ui.text import bold, capital, dotted, lines, listing, one_line, plain, small
from bot.ui.words import say, vocabulary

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


def colour_name(colour: int) -> str:
    return say(f"colour.{COLOURS[colour]}")


def colour_label(colour: int) -> str:
    return f"{vocabulary('card.shapes')[colour]} {capital(colour_name(colour))}"


class Lingo(ABC):
    """Names are bare text, fit for a label. Whatever says it is for a message is already escaped."""

    family: str  # the section of en.toml with this game's own words

    def __init__(self, game: Game, emojis: Emojis) -> None:
        self.game, self.emojis = game, emojis
        self.title = one_line(game.deck.title) if game.deck else say(f"{self.family}.title")
        self.pond = say(f"{self.family}.pond")
        # For messages.
        self.book = plain(game.deck.book) if game.deck else say(f"{self.family}.book")
        self.books = plain(game.deck.books) if game.deck else say(f"{self.family}.books")
        self.books_label = capital(game.deck.books if game.deck else self.books)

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
        return " ".join(map(self.face, sorted(cards)))

    def book_name(self, rank: int) -> str:
        """For a message."""
        return say("card.book_of", book=self.book, rank=self.rank_name(rank))

    def count_books(self, count: int) -> str:
        return f"{count} {self.book if count == 1 else self.books}"

    def subject(self, ask: Asked) -> str:
        """For a message: what an ask is for."""
        if ask.by == "colour":
            return say("card.of_colour", colour=colour_name(ask.value))
        return plain(self.rank_name(ask.value) if ask.by == "rank" else self.card_name(ask.value))

    def ask_line(self, ask: Asked, asker: str, target: str, vary: int) -> str:
        return say("tell.ask", asker=asker, target=target, what=self.subject(ask), vary=vary)

    def miss_line(self, vary: int) -> str:
        return say("tell.go_fish", vary=vary)

    def _in_groups(self, cards: Sequence[Card]) -> str:
        groups = [self.faces(list(group)) for _, group in groupby(sorted(cards), key=lambda card: card // 4)]
        if all("<" in group for group in groups):  # a heading makes emojis large
            return "## " + _GAP.join(group.replace(" ", "") for group in groups)
        return " · ".join(f"**{group}**" for group in groups)


class PlayingCards(Lingo):
    family = "go_fish"

    def rank_name(self, rank: int) -> str:
        return vocabulary("card.ranks")[rank]

    def card_name(self, card: Card) -> str:
        return say(
            "card.name", rank=vocabulary("card.rank")[card // 4], suit=vocabulary("card.suits")[card % 4]
        )

    def face(self, card: Card) -> str:
        return self.emojis.get(playing_card_emoji(card)) or f"{self.book_mark(card // 4)}{'♣♦♥♠'[card % 4]}"

    def book_mark(self, rank: int) -> str:
        return vocabulary("card.marks")[rank]

    def member_label(self, card: Card) -> str:
        return f"{'♣♦♥♠'[card % 4]} {capital(vocabulary('card.suits')[card % 4])}"

    def hand(self, view: PlayerView) -> str:
        return self._in_groups(view.hand)

    def read(self, text: str, *, as_card: bool) -> list[int]:
        return reading.read_playing_card(text) if as_card else reading.read_rank(text, "read.ranks")


class RainbowCards(Lingo):
    family = "rainbow"

    def rank_name(self, rank: int) -> str:
        return vocabulary("card.numbers")[rank]

    def card_name(self, card: Card) -> str:
        colour = colour_of(card)
        value = self._value(card)
        return value if colour is None else say("card.coloured", colour=colour_name(colour), value=value)

    def face(self, card: Card) -> str:
        return self.emojis.get(rainbow_emoji(card)) or self._shape(card) + self._value(card).replace(
            " ", "\u00a0"
        )

    def book_mark(self, rank: int) -> str:
        return str(rank)

    def hand(self, view: PlayerView) -> str:
        hand = sorted(view.hand)
        numbers = [card for card in hand if card < FIRST_ACTION_CARD]
        actions = [
            say(
                "hand.action",
                cards="".join(self.emojis.get(rainbow_emoji(card)) or self._shape(card) for card in held),
                name=say(f"action.{kind}.name"),
                does=say(f"action.{kind}.does"),
            )
            for kind in ACTION_KINDS
            if (held := [card for card in hand if kind_of(card) == kind])
        ]
        colours = [
            small(f"{colour_label(colour)}: {', '.join(values)}")
            for colour in range(len(COLOURS))
            if (values := [self._value(card) for card in hand if colour_of(card) == colour])
        ]
        return lines(self._in_groups(numbers) if numbers else None, *actions, *colours)

    def read(self, text: str, *, as_card: bool) -> list[int]:
        return reading.read_rank(text, "read.numbers")

    def _shape(self, card: Card) -> str:
        colour = colour_of(card)
        return vocabulary("card.shapes")[-1 if colour is None else colour]

    def _value(self, card: Card) -> str:
        kind = kind_of(card)
        return say(f"action.{kind}.name") if kind else str(card // 4)


class FamilyCards(Lingo):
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

    def faces(self, cards: Sequence[Card]) -> str:
        return listing(map(self.face, sorted(cards)))

    def book_mark(self, rank: int) -> str:
        return plain(self.deck.families[rank].emoji + capital(self.rank_name(rank)))

    def rank_label(self, rank: int) -> str:
        return capital(self.rank_name(rank))

    def member_label(self, card: Card) -> str:
        return capital(self.deck.cards[card][1].name)

    def book_name(self, rank: int) -> str:
        return say("card.whole_family", book=self.book, rank=plain(self.rank_name(rank)))

    def ask_line(self, ask: Asked, asker: str, target: str, vary: int) -> str:
        if ask.by == "card":
            question = self.deck.ask.replace("{card}", self.card_name(ask.value))
        else:
            question = self.deck.ask_family.replace("{family}", self.rank_name(ask.value))
        return say("tell.family_ask", asker=asker, target=target, question=plain(capital(question)))

    def miss_line(self, vary: int) -> str:
        return say("tell.family_miss", miss=plain(self.deck.miss))

    def hand(self, view: PlayerView) -> str:
        size, rows = self.deck.size, []
        for rank in sorted({card // size for card in view.hand}):
            members = {
                card: plain(self.deck.cards[card][1].name) for card in range(rank * size, (rank + 1) * size)
            }
            held = ", ".join(name for card, name in members.items() if card in view.hand)
            missing = ", ".join(name for card, name in members.items() if card not in view.hand)
            name = f"{plain(self.deck.families[rank].emoji)} {bold(capital(self.rank_name(rank)))}".strip()
            rows += [dotted(name, held), small(say("hand.missing", members=missing))]
        return lines(*rows)

    def read(self, text: str, *, as_card: bool) -> list[int]:
        return reading.read_family_card(text, self.deck) if as_card else reading.read_family(text, self.deck)


class Lingos:
    def __init__(self) -> None:
        self.emojis: dict[str, str] = {}
        self._by_key: dict[str, Lingo] = {}

    def __getitem__(self, game: Game) -> Lingo:
        if game.key not in self._by_key:
            kind = (
                FamilyCards
                if game.deck
                else RainbowCards
                if isinstance(game.base, RainbowRules)
                else PlayingCards
            )
            self._by_key[game.key] = kind(game, self.emojis)
        return self._by_key[game.key]
