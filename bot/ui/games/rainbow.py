"""Rainbow Fish."""

from typing import cast

from bot.engine.cards import ACTION_KINDS, COLOURS, FIRST_ACTION_CARD, Card, colour_of, kind_of
from bot.engine.rules import RainbowRules, Rules
from bot.engine.view import PlayerView
from bot.language import reading
from bot.tables.model import Table
from bot.ui.game_words import GameWords, colour_label, colour_name, rainbow_emoji, rainbow_shape
from bot.ui.text import lines, small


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

    def how(self, rules: Rules) -> list[str]:
        return [self.say("rainbow.how", answers=self.rule(rules, "answers"))]

    def tip(self, table: Table) -> str | None:
        rules = cast(RainbowRules, table.rules)
        return self.say("lobby.long_game") if rules.answers == "wait" and rules.deck != "half" else None

    def _value(self, card: Card) -> str:
        kind = kind_of(card)
        return self.say(f"action.{kind}.name") if kind else str(card // 4)
