"""Says how each game speaks of its cards. The screens ask its `GameWords`, and so need not know the game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from itertools import groupby
from typing import Self

from bot.engine.cards import COLOURS, Card, Seat, colour_of, kind_of
from bot.engine.decks import Deck, Translation
from bot.engine.events import Asked
from bot.engine.games import Game
from bot.engine.rules import Rules
from bot.engine.view import PlayerView
from bot.language.catalogue import Language, Reader
from bot.language.codes import code_for, nearest_of
from bot.tables.model import Preferences, Table
from bot.tables.scene import Scene
from bot.ui.layout import Block, Button
from bot.ui.text import capital, dotted, one_line, plain, small

Emojis = Mapping[str, str]  # by name; empty until they have been uploaded
BACK_EMOJI = "card_back"
_RANKS = "two three four five six seven eight nine ten jack queen king ace"
_GAP = "\u00a0\u00a0 "  # a line may break after it, but not within it


def playing_card_emoji(card: Card) -> str:
    """Names an emoji in words, as a screen reader speaks its name."""
    return f"{_RANKS.split()[card // 4]}_of_{('clubs', 'diamonds', 'hearts', 'spades')[card % 4]}"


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


def _in_language(game: Game, deck: Deck, language: Language) -> Deck:
    """Phrases that the deck has left as they come are the language's own."""
    usual = {
        name: language.entries[f"family.{name}"]
        for name in ("ask", "ask_family", "miss", "book", "books")
        if getattr(deck, name) == Deck.model_fields[name].default
    }
    by_code = {code_for(code): each for code, each in deck.translations.items()}
    own = by_code.get(nearest_of(by_code, language.code) or "")
    given = own.model_dump(exclude_none=True) if own else language.entries.get(f"decks.{game.id}", {})
    for attempt in (usual | given, given):
        with suppress(ValueError):
            return deck.translated(Translation.model_validate(attempt))
    return deck


class GameWords(Language, ABC):
    """Adds one game's words to a language. Names are bare text, and whatever is for a message is escaped."""

    family: str  # the section of the catalogue with this game's own words

    def __init__(self, language: Language, game: Game, emojis: Emojis) -> None:
        super().__init__(language.locale, language.entries, language.code, language.borrowed)
        self.game, self.emojis = game, emojis
        self.own_deck = deck = game.deck and _in_language(game, game.deck, language)
        self.title = one_line(deck.title) if deck else self.say(f"{self.family}.title")
        self.pond = self.say(f"{self.family}.pond")
        self.the_pond = self.say(f"{self.family}.the_pond")  # within a sentence
        # For messages.
        self.book = plain(deck.book) if deck else self.say(f"{self.family}.book")
        self.books = plain(deck.books) if deck else self.say(f"{self.family}.books")
        self.books_label = capital(deck.books if deck else self.books)
        self.kind = self.book if game.deck else self.say(f"{self.family}.kind")  # what a rank is called
        self._book_of, self.is_spelt_out = f"{self.family}.book_of", False

    def under(self, rules: Rules) -> Self:
        """Where books are pairs, they are called so."""
        if rules.book_size == rules.size:
            return self
        pairs = copy(self)
        pairs.book, pairs.books = self.say("card.pair"), self.say("card.pairs")
        pairs.books_label, pairs._book_of = capital(pairs.books), "card.pair_of"
        return pairs

    def for_reader(self, preferences: Preferences) -> Self:
        """Returns words that give each card and rank by its name, if that is what this person has chosen."""
        if preferences.cards != "words":
            return self
        spoken = copy(self)
        spoken.is_spelt_out, spoken.emojis = True, {}
        vars(spoken).update(
            face=lambda card: plain(self.card_name(card)),
            book_mark=lambda rank: plain(self.rank_name(rank)),
            rank_label=lambda rank: capital(self.rank_name(rank)),
            member_label=lambda card: capital(self.card_name(card)),
        )
        return spoken

    def about(self) -> str:
        """Says in a line what this game is."""
        deck = self.own_deck
        return self.say(f"{self.family}.about", count=deck and len(deck.families), books=deck and deck.books)

    def how_to_win(self, rules: Rules) -> str:
        if getattr(rules, "scoring", "books") != "books":
            return self.say("rules.win_by_points", books=self.books)
        return self.say(f"{self.family}.to_win", books=self.books, size=rules.book_size)

    def hand_in_words(self, hand: Sequence[Card]) -> list[str]:
        """Returns bare text, with a line for each rank."""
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
        """Returns the card's emoji or a short text, for a message."""

    @abstractmethod
    def book_mark(self, rank: int) -> str:
        """Returns the shortest sign of a rank, for a message."""

    @abstractmethod
    def hand(self, view: PlayerView) -> str:
        """Returns the viewer's cards, for a message."""

    @abstractmethod
    def read(self, text: str, *, as_card: bool) -> list[int]:
        """Returns the ranks, or cards, that typed text could mean."""

    def rank_label(self, rank: int) -> str:
        return self.book_mark(rank)

    def member_label(self, card: Card) -> str:
        return capital(self.card_name(card))

    def faces(self, cards: Sequence[Card]) -> str:
        if self.is_spelt_out or self.game.deck:
            return self.listing(plain(self.card_name(card)) for card in sorted(cards))
        return " ".join(map(self.face, sorted(cards)))

    def book_name(self, rank: int) -> str:
        return self.say(self._book_of, rank=self.rank_name(rank))

    def count_books(self, count: int) -> str:
        return self.say("card.books", count=count, book=self.book, books=self.books)

    def subject(self, ask: Asked) -> str:
        """Says what an ask is for, in a message."""
        if ask.by == "colour":
            return self.say("card.of_colour", colour=colour_name(self, ask.value))
        if ask.by == "card":
            return plain(self.card_name(ask.value))
        return self.say(f"{self.family}.of_rank", rank=plain(self.rank_name(ask.value)))

    def ask_line(self, ask: Asked, asker: str, target: str, vary: int, reader: Reader) -> str:
        what = self.subject(ask)
        return self.say("tell.ask", reader=reader, asker=asker, target=target, what=what, vary=vary)

    def miss_line(self, vary: int, reader: Reader) -> str:
        return self.say("tell.go_fish", reader=reader, vary=vary)

    def rule(self, rules: Rules, name: str) -> str:
        """Returns one option's value, as a sentence."""
        key = f"option.{name}.{getattr(rules, name)}.rule"
        return self.say(key, pond=self.the_pond, book=self.book, kind=self.kind)

    def how(self, rules: Rules) -> list[str]:
        """Returns how to play, in lines."""
        return [
            self.rule(rules, "ask_for"),
            self.say("rules.hit_rank" if rules.ask_for == "rank" else "rules.hit_card"),
            self.say(f"{self.family}.how", book=self.book, size=rules.book_size),
            *([self.rule(rules, "book_size")] if "book_size" in self.game.options else []),
        ]

    def first_steps(self, rules: Rules) -> str:
        """Returns how to play, in one line."""
        key = "rules.first_rank" if rules.ask_for == "rank" else "rules.first_card"
        return self.say(key, kind=self.kind, size=rules.book_size, book=self.book)

    def tip(self, table: Table) -> str | None:
        return None

    def ends_too_soon(self, table: Table) -> bool:
        """Says whether the lobby should offer to play to the last book."""
        return False

    def own_controls(self, scene: Scene, picks: tuple[str, ...]) -> tuple[str, list[Block]] | None:
        """Returns a prompt and controls for the hand, where a row of picks will not do."""
        return None

    def more_rules(self) -> list[Button]:
        return []

    def beside_picture(self, view: PlayerView) -> list[str]:
        """Returns what the picture of a hand cannot say."""
        return []

    def books_in_detail(self, view: PlayerView, seat: Seat) -> list[str]:
        return []

    def hidden_points(self) -> str | None:
        """Tells of any points that stay secret until the end."""
        return None

    def discards(self, view: PlayerView) -> list[str]:
        """Returns short lines on the cards that are out of play."""
        cancelled = dotted(*map(self.book_mark, sorted({card // view.rules.size for card in view.discards})))
        return [small(self.say("table.cancelled", half_suits=cancelled))] if cancelled else []

    def own_cards(self, count: int, what: str) -> str:
        """Says, in a hint, how many of these cards the player holds."""
        return self.say("advice.own_share", count=count, what=what)

    def _in_groups(self, cards: Sequence[Card]) -> str:
        groups = [
            self.faces(list(group))
            for _, group in groupby(sorted(cards), key=lambda card: card // self.game.base.size)
        ]
        if all("<" in group for group in groups):  # a heading makes emojis large
            return "## " + _GAP.join(group.replace(" ", "") for group in groups)
        return " · ".join(f"**{group}**" for group in groups)
