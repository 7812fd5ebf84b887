"""Names the cards of Rainbow Fish."""

from typing import cast

from bot.engine.cards import ACTION_KINDS, COLOURS, FIRST_ACTION_CARD, Card, Seat, colour_of, kind_of
from bot.engine.rules import RainbowRules, Rules
from bot.engine.view import PlayerView
from bot.language import reading
from bot.tables.model import Table
from bot.ui.games.words import GameWords, colour_label, colour_name, rainbow_emoji, rainbow_shape
from bot.ui.layout import Button, verb_button
from bot.ui.text import dotted, lines, small


class RainbowCards(GameWords):
    family = "rainbow"

    def rank_name(self, rank: int) -> str:
        return self.vocabulary("card.numbers")[rank]

    def card_name(self, card: Card) -> str:
        if (colour := colour_of(card)) is None:
            return self._value(card)
        return self.say("card.coloured", colour=colour_name(self, colour), value=self._value(card))

    def face(self, card: Card) -> str:
        value = self._value(card).replace(" ", "\u00a0")
        return self.emojis.get(rainbow_emoji(card)) or rainbow_shape(self, card) + value

    def book_mark(self, rank: int) -> str:
        return str(rank)

    def hand(self, view: PlayerView) -> str:
        hand = sorted(view.hand)
        numbers = [card for card in hand if card < FIRST_ACTION_CARD]
        actions = [
            self._explained(kind, held)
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

    def how(self, rules: Rules) -> list[str]:
        return [self.say("rainbow.how", answers=self.rule(rules, "answers"))]

    def tip(self, table: Table) -> str | None:
        rules = cast(RainbowRules, table.rules)
        is_long = rules.answers == "wait" and rules.deck != "half"
        return self.say("lobby.long_game") if is_long and not table.is_slow else None

    def more_rules(self) -> list[Button]:
        return [verb_button(self, "action_cards")]

    def beside_picture(self, view: PlayerView) -> list[str]:
        kinds = dict.fromkeys(filter(None, map(kind_of, sorted(view.hand))))
        return [small(self._explained(kind, []).strip()) for kind in kinds]

    def books_in_detail(self, view: PlayerView, seat: Seat) -> list[str]:
        """Shows each set's colours, since those that are gone matter to a Wild."""
        faces = [self.faces(each.cards) for each in view.books_of(seat)]
        sets = faces if self.is_spelt_out else [each.replace(" ", "") for each in faces]
        return [small(dotted(*sets))] if sets else []

    def hidden_points(self) -> str | None:
        return small(self.say("books.bonus_secret"))

    def discards(self, view: PlayerView) -> list[str]:
        kinds = [
            self.faces(played)
            if self.is_spelt_out
            else f"{self.say(f'action.{kind}.name')} {''.join(rainbow_shape(self, card) for card in played)}"
            for kind in ACTION_KINDS
            if (played := sorted(card for card in view.discards if kind_of(card) == kind))
        ]
        return [small(each) for each in (self.say("table.discards"), *kinds)] if kinds else []

    def own_cards(self, count: int, what: str) -> str:
        return self.say("advice.own" if count else "advice.own_none", count=count, what=what)

    def _explained(self, kind: str, held: list[Card]) -> str:
        cards = "".join(self.emojis.get(rainbow_emoji(card)) or rainbow_shape(self, card) for card in held)
        name, does = self.say(f"action.{kind}.name"), self.say(f"action.{kind}.does")
        return self.say("hand.action", cards=cards, name=name, does=does)

    def _value(self, card: Card) -> str:
        kind = kind_of(card)
        return self.say(f"action.{kind}.name") if kind else str(card // 4)
