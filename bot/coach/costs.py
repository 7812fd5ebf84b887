"""Measures, for hints and reviews alike, what a move gives up against the best of those on offer."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.coach.evidence import cards_of, ends_behind, percent
from bot.coach.reasons import Cards
from bot.engine.actions import Action, Answer, Ask, Play
from bot.engine.cards import DEFENCES, kind_of
from bot.engine.view import DEFENCE_BONUS
from bot.opponents.features import Position
from bot.opponents.memory import wanted_mask

NOTABLE_GAP = 0.25  # between the chances of two gambles
_NOTABLE_POINTS = 0.75  # between two answers
_SPARE_CARD = 0.3  # the worth of an action card that is not the last defence


@dataclass(frozen=True, slots=True)
class Loss:
    better: Action
    points: float
    is_sure_hit: bool = False


class Costs:
    def __init__(self, position: Position, actions: Sequence[Action]) -> None:
        self._position, self._actions = position, actions
        self.chances = {each: chance / 100 for each in actions if (chance := self._percent(each)) is not None}
        self._asks = [each for each in actions if isinstance(each, Ask) and not ends_behind(position, each)]

    def of(self, made: Action) -> Loss | None:
        """Returns what a move gives up, or None unless that is worth pointing out."""
        if isinstance(made, Answer):
            best = max((each for each in self._actions if isinstance(each, Answer)), key=self._worth)
            gap = self._worth(best) - self._worth(made)
            return Loss(best, gap) if gap >= _NOTABLE_POINTS else None
        if isinstance(made, Play) and made.kind == "draw_2":  # it risks nothing, and the turn goes on
            return None
        best_ask = max(self._asks, key=lambda ask: (self.chances[ask], self._stake(ask)), default=None)
        chance = self.chances.get(made, 0.0)
        if best_ask and isinstance(made, Ask) and chance and made not in self._asks:
            return Loss(best_ask, 2 * self._stake(made) + 1)
        if best_ask and self.chances[best_ask] == 1 and (chance < 1 or isinstance(made, Play)):
            return Loss(best_ask, self._stake(best_ask) * (2 - chance), is_sure_hit=True)
        if isinstance(made, Ask):
            return self._gamble(best_ask, made, self._stake(best_ask or made))
        assert isinstance(made, Play)
        aims = [each for each in self.chances if isinstance(each, Play) and each.kind == made.kind]
        return self._gamble(max(aims, key=self.chances.__getitem__, default=None), made, 2 * _SPARE_CARD)

    def _gamble(self, rival: Action | None, made: Action, stake: float) -> Loss | None:
        gap = self.chances[rival] - self.chances[made] if rival else 0
        return Loss(rival, gap * stake) if rival and gap >= NOTABLE_GAP else None

    def _percent(self, action: Action) -> int | None:
        if isinstance(action, Ask):
            return percent(self._position, action.target, cards_of(action))
        if isinstance(action, Play) and action.colour is not None:
            return percent(self._position, action.target, Cards("colour", action.colour))
        return None

    def _stake(self, ask: Ask) -> float:
        rules = self._position.view.rules
        return rules.points(ask.rank) * (self._position.held[ask.rank] + 1) / rules.book_size

    def _worth(self, answer: Answer) -> float:
        position, view, question = self._position, self._position.view, self._position.view.question
        assert question
        ask, rules = question.ask, view.rules
        mask = wanted_mask(ask.by, ask.value, rules.size)
        at_stake = [card for card in view.hand if mask >> card & 1]
        bonus = DEFENCE_BONUS * max(0.2, 1 - 1.2 * position.stock_left)  # another may yet be drawn
        if answer.reply == "allow":
            loses_bonus = 0 < position.defences == sum(kind_of(card) in DEFENCES for card in at_stake)
            # A number card that changes hands counts twice: against one side and for the other.
            cards = (
                _SPARE_CARD if kind_of(card) else rules.points(card // rules.size) / 2 for card in at_stake
            )
            return -sum(cards) - bonus * loses_bonus
        spent = bonus if position.defences == 1 else _SPARE_CARD
        if answer.reply == "skip":
            return -spent
        theirs = position.odds.holding(question.rival, mask)[1]
        return theirs * (rules.points(ask.value) / 2 if ask.by == "rank" else _SPARE_CARD) - spent
