"""Plays Literature: two teams, no stock, and half-suits that are won by saying who holds each card."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.actions import Action, Ask, Claim, HandOn
from bot.engine.asking import asks, why_not_ask
from bot.engine.cards import Card, Seat
from bot.engine.draft import Draft
from bot.engine.events import Asked, Claimed, HandedOn, Laid, Missed
from bot.engine.rules import STALL_LIMIT, LiteratureRules
from bot.engine.view import PlayerView


def open_ranks(view: PlayerView) -> list[int]:
    """Returns the half-suits that have yet to be claimed."""
    gone = {book.rank for book in view.books} | {card // view.rules.size for card in view.discards}
    return [rank for rank in range(view.rules.ranks) if rank not in gone]


def cards_with(holder: object, rank: int, holders: Sequence[object]) -> list[Card]:
    """Picks the cards of a half-suit that are put with one holder, given a holder for each."""
    return [rank * len(holders) + member for member, each in enumerate(holders) if each == holder]


@dataclass(frozen=True, slots=True)
class Literature:
    rules: LiteratureRules

    def cards_dealt(self, players: int) -> int:
        return len(self.rules.pack)

    def first_to_play(self, dealer: Seat, players: int) -> Seat:
        return dealer

    def legal_actions(self, view: PlayerView) -> list[Action]:
        """Claims are too many to list. Where there is no ask, one for each half-suit stands for them."""
        assert view.seat is not None
        if not view.hand:
            return [HandOn(seat) for seat in view.team if view.sizes[seat]]
        return [*asks(view)] or [Claim(rank, (view.seat,) * self.rules.size) for rank in open_ranks(view)]

    def why_not(self, view: PlayerView, action: Action) -> str | None:
        if not isinstance(action, Ask | Claim | HandOn):
            return "no_action_cards"
        if view.seat != view.turn:
            return "not_your_turn"
        if isinstance(action, HandOn):
            return None if action in self.legal_actions(view) else "cannot_hand_on"
        if not view.hand:
            return "hand_on_first"
        if isinstance(action, Ask):
            return why_not_ask(view, action) if view.targets else "must_claim"
        if action.rank not in open_ranks(view):
            return "not_claimable"
        is_whole = len(action.holders) == self.rules.size and set(action.holders) <= set(view.team)
        return None if is_whole else "incomplete_claim"

    def act(self, draft: Draft, seat: Seat, action: Action) -> None:
        if isinstance(action, Claim):
            self._claim(draft, seat, action)
        elif isinstance(action, HandOn):
            _hand_on(draft, action.target)
        else:
            assert isinstance(action, Ask) and action.card is not None
            draft.announce(ask := Asked(seat, action.target, "card", action.card))
            if not draft.hand_over(action.target, seat, ask):
                draft.events.append(Missed(seat))
                draft.pass_turn(action.target)
        self.settle(draft, seat)

    def settle(self, draft: Draft, mover: Seat) -> None:
        left, side_of = sum(map(len, draft.hands)) // self.rules.size, self.rules.side_of
        second = sum(side_of(book.seat) for book in draft.books)
        is_decided = draft.stakes.decide((len(draft.books) - second, second), left)
        if not left or is_decided or draft.stalled >= STALL_LIMIT:
            draft.end("all_books" if not left else "decided" if is_decided else "stalled")
        elif not draft.hands[draft.turn]:
            others = draft.targets_of(draft.turn)
            team = [seat for seat in others if side_of(seat) == side_of(draft.turn)]
            if len(team) < 2:
                _hand_on(draft, (team or others)[0])

    def _claim(self, draft: Draft, seat: Seat, claim: Claim) -> None:
        rules = self.rules
        cards = tuple(range(claim.rank * rules.size, (claim.rank + 1) * rules.size))
        held = tuple(next(who for who, hand in enumerate(draft.hands) if card in hand) for card in cards)
        for card, holder in zip(cards, held, strict=True):
            draft.remove(holder, [card])
        winner = seat if held == claim.holders else (seat + 1) % len(draft.hands)
        is_misplaced = winner != seat and {rules.side_of(each) for each in held} == {rules.side_of(seat)}
        if is_misplaced and rules.wrong_claim == "cancelled":
            draft.discards, side = draft.discards + cards, None
        else:
            draft.books, side = (*draft.books, Laid(winner, claim.rank, cards)), rules.side_of(winner)
        draft.events.append(Claimed(seat, claim.rank, claim.holders, held, side))


def _hand_on(draft: Draft, target: Seat) -> None:
    draft.events.append(HandedOn(draft.turn, target))
    draft.pass_turn(target)
