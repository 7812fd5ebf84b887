"""Names the cards of Go Fish, with the standard deck."""

from dataclasses import replace
from typing import cast

from bot.engine.cards import Card
from bot.engine.rules import GoFishRules
from bot.engine.view import PlayerView
from bot.language import reading
from bot.language.catalogue import english
from bot.tables.model import Table
from bot.ui.games.words import GameWords, playing_card_emoji
from bot.ui.text import capital

TEXT_SUITS = ("♣\ufe0e", "♦", "♥", "♠\ufe0e")  # as emojis, the black ones can hardly be seen on a dark theme
# By seats: the median asks from benchmarks/lengths.py, short and to the last book, at ten seconds each.
_MINUTES = {4: (8, 12), 5: (7, 14), 6: (5, 16)}
_CROWD = 4  # from whom on the usual ending comes after only a few books


class PlayingCards(GameWords):
    family = "go_fish"

    def rank_name(self, rank: int) -> str:
        return self.vocabulary("card.ranks")[rank]

    def card_name(self, card: Card) -> str:
        rank, suit = self.vocabulary("card.rank")[card // 4], self.vocabulary("card.suits")[card % 4]
        return self.say("card.name", rank=rank, suit=suit)

    def face(self, card: Card) -> str:
        mark = self.book_mark(card // 4)
        if self.vocabulary("card.marks") != english().vocabulary("card.marks"):  # which the emojis bear
            return mark + TEXT_SUITS[card % 4]
        return self.emojis.get(playing_card_emoji(card)) or mark + "♣♦♥♠"[card % 4]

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

    def ends_too_soon(self, table: Table) -> bool:
        rules = cast(GoFishRules, table.rules)
        is_short = rules.book_size == rules.size and "ends" in (rules.empty_hand, rules.empty_stock)
        return is_short and len(table.players) >= _CROWD

    def tip(self, table: Table) -> str | None:
        if not self.ends_too_soon(table):
            return None
        rules = cast(GoFishRules, table.rules)
        is_plain = replace(rules, scoring="books", ties="shared") == self.game.base
        if table.goal.is_series or table.is_slow or not is_plain:
            return self.say("lobby.short_game")
        short, long = _MINUTES[len(table.players)]
        return self.say("lobby.two_lengths", short=short, long=long)
