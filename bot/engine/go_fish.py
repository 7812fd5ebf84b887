"""Plays Go Fish with its house rules, which also make the family games."""

from dataclasses import dataclass

from bot.engine.actions import Action, Answer, Ask, Play
from bot.engine.asking import asks, why_not_ask
from bot.engine.cards import Seat
from bot.engine.draft import Draft
from bot.engine.events import Asked, Ending
from bot.engine.rules import STALL_LIMIT, GoFishRules
from bot.engine.view import PlayerView

REDRAW = 5


@dataclass(frozen=True, slots=True)
class GoFish:
    rules: GoFishRules

    def cards_dealt(self, players: int) -> int:
        if players == 2:
            return 14
        return len(self.rules.pack) if self.rules.whole_pack else 5 * players

    def first_to_play(self, dealer: Seat, players: int) -> Seat:
        return (dealer + 1) % players

    def legal_actions(self, view: PlayerView) -> list[Action]:
        return list(asks(view))

    def why_not(self, view: PlayerView, action: Action) -> str | None:
        if not isinstance(action, Ask):
            return "no_action_cards" if isinstance(action, Play | Answer) else "no_claims"
        if view.seat != view.turn:
            return "not_your_turn"
        return why_not_ask(view, action)

    def act(self, draft: Draft, seat: Seat, action: Action) -> None:
        assert isinstance(action, Ask)
        if action.card is None:
            ask = Asked(seat, action.target, "rank", action.rank)
        else:
            ask = Asked(seat, action.target, "card", action.card)
        draft.announce(ask)
        if draft.hand_over(action.target, seat, ask):
            draft.lay_books(seat)
        elif not draft.go_fish(ask):
            draft.pass_turn(action.target if self.rules.turn_passes == "to_asked" else None)
        self.settle(draft, seat)

    def settle(self, draft: Draft, mover: Seat) -> None:
        """Makes the draws that are due, then ends the game or finds somebody who can ask."""
        if self.rules.empty_hand == "redraw":
            draft.refill(mover, REDRAW)
        elif self.rules.empty_hand == "draw_one" and self.rules.turn_passes == "to_asked":
            draft.refill(mover, 1)
        while not (ending := self._ending(draft)):
            if not draft.hands[draft.turn] and draft.stock:
                draft.draw(draft.turn, 1, "refill")
            elif draft.hands[draft.turn] and draft.targets_of(draft.turn):
                return
            else:
                draft.pass_turn()
        draft.end(ending)

    def _ending(self, draft: Draft) -> Ending | None:
        if not draft.stock and not any(draft.hands):
            return "all_books"
        if self.rules.empty_hand == "ends" and not all(draft.hands):
            return "empty_hand"
        if self.rules.empty_stock == "ends" and not draft.stock:
            return "empty_stock"
        return "stalled" if draft.stalled >= STALL_LIMIT else None
