"""Plays Rainbow Fish: Go Fish for an Uno deck, where an ask waits for its answer."""

from dataclasses import dataclass, replace
from functools import cache

from bot.engine.actions import REPLIES, Action, Answer, Ask, Play, Reply
from bot.engine.asking import asks, why_not_ask, why_not_target
from bot.engine.cards import COLOURS, DEFENCES, FIRST_ACTION_CARD, ActionKind, Defence, Seat, kind_of
from bot.engine.draft import Draft
from bot.engine.events import Asked, Passed, Played
from bot.engine.rules import STALL_LIMIT, RainbowRules
from bot.engine.state import Question
from bot.engine.view import PlayerView

REFILL = 3
DRAWS: dict[ActionKind | None, int] = {"draw_2": 2, "wild_draw_4": 4}


def defences_against(question: Question) -> tuple[Defence, ...]:
    """Returns the cards that could answer, whoever holds them."""
    if question.ask.target is None:
        return ("skip",)
    return DEFENCES if question.reverser is None else ("reverse",)


@cache
def _in_pack(rules: RainbowRules, kinds: tuple[Defence, ...]) -> int:
    return sum(kind_of(card) in kinds for card in rules.pack)


@dataclass(frozen=True, slots=True)
class Rainbow:
    rules: RainbowRules

    def cards_dealt(self, players: int) -> int:
        return 7 * players

    def first_to_play(self, dealer: Seat, players: int) -> Seat:
        return (dealer + 1) % players

    def legal_actions(self, view: PlayerView) -> list[Action]:
        if view.question:
            return [Answer(reply) for reply in REPLIES if _why_not_answer(view, reply) is None]
        colours, held = range(len(COLOURS)), set(map(kind_of, view.hand))
        aimed = [(target, colour) for colour in colours for target in view.targets]
        if view.aiming:
            return [Play("wild_draw_4", *aim) for aim in aimed]
        plays = [Play("draw_2"), Play("wild_draw_4")]
        if "wild" in held:
            plays += [Play("wild", *aim) for aim in aimed]
        if "special_wild" in held:
            plays += [Play("special_wild", None, colour) for colour in colours]
        return [*asks(view), *(play for play in plays if _why_not_play(view, play) is None)]

    def why_not(self, view: PlayerView, action: Action) -> str | None:
        if isinstance(action, Answer):
            return _why_not_answer(view, action.reply)
        if not isinstance(action, Ask | Play):
            return "no_claims"
        if view.question:
            return "answer_first" if view.seat in view.awaited else "awaiting_answer"
        if view.seat != view.turn:
            return "not_your_turn"
        if view.aiming and not (isinstance(action, Play) and action.kind == "wild_draw_4"):
            return "aim_first"
        return why_not_ask(view, action) if isinstance(action, Ask) else _why_not_play(view, action)

    def act(self, draft: Draft, seat: Seat, action: Action) -> None:
        if isinstance(action, Answer):
            self._answer(draft, seat, action.reply)
        elif isinstance(action, Ask):
            self._ask(draft, Asked(seat, action.target, "rank", action.rank))
        elif isinstance(action, Play):
            self._play(draft, seat, action)
        self.settle(draft, seat)

    def settle(self, draft: Draft, mover: Seat) -> None:
        """Makes the moves that need no input, until the game ends or somebody has a choice."""
        while not _all_laid(draft):
            if draft.question or draft.aiming:
                return None
            if draft.stalled >= STALL_LIMIT:
                return draft.end("stalled")
            seat = draft.turn
            kinds = set(map(kind_of, draft.hands[seat]))
            if kinds.difference(DEFENCES, () if draft.stock else DRAWS):
                return None
            if draft.stock:
                draft.draw(seat, 1, "forced")
            elif kinds:
                draft.events.append(Passed(seat))
            draft.pass_turn()
        return draft.end("all_books")

    def _play(self, draft: Draft, seat: Seat, play: Play) -> None:
        if not draft.aiming:
            _discard(draft, seat, play.kind)
        draft.aiming = False
        if play.colour is None:
            draft.draw(seat, DRAWS[play.kind], "action_card")
            draft.refill(seat, REFILL)
            draft.aiming = play.kind == "wild_draw_4"
        elif not _all_laid(draft):
            self._ask(draft, Asked(seat, play.target, "colour", play.colour))

    def _ask(self, draft: Draft, ask: Asked) -> None:
        draft.announce(ask)
        waiting = draft.targets_of(ask.seat) if ask.target is None else [ask.target]
        self._wait_or_resolve(draft, Question(ask, tuple(waiting)))

    def _wait_or_resolve(self, draft: Draft, question: Question) -> None:
        """Whether there is a wait depends on public facts alone, so that it gives no hand away."""
        defences = defences_against(question)
        discarded = sum([kind_of(card) in defences for card in draft.discards])
        if discarded < _in_pack(self.rules, defences) and any(draft.hands[seat] for seat in question.waiting):
            draft.question = question
        else:
            _resolve(draft, question)

    def _answer(self, draft: Draft, seat: Seat, reply: Reply) -> None:
        question = draft.question
        assert question
        ask = question.ask
        if ask.target is None:
            if reply == "skip":
                draft.shielded = tuple(sorted((*draft.shielded, seat)))
            if others := tuple(other for other in question.waiting if other != seat):
                draft.question = replace(question, waiting=others)
                draft.decision -= 1
                return
        if reply == "allow" or ask.target is None:
            _resolve(draft, question)
            return
        _discard(draft, seat, reply)
        if reply == "skip" or _all_laid(draft):
            draft.question = None
            draft.pass_turn()
            return
        reversed_onto = Question(ask, (ask.target if seat == ask.seat else ask.seat,), reverser=seat)
        if self.rules.stack_reverses:
            self._wait_or_resolve(draft, reversed_onto)
        else:
            _resolve(draft, reversed_onto)


def _resolve(draft: Draft, question: Question) -> None:
    ask = question.ask
    shielded, draft.question, draft.shielded = draft.shielded, None, ()
    if question.reverser is not None:
        taker, givers = question.reverser, list(question.waiting)
    else:
        taker, givers = ask.seat, draft.targets_of(ask.seat) if ask.target is None else [ask.target]
    moved = 0
    for giver in givers:
        if giver in shielded:
            _discard(draft, giver, "skip")
        else:
            moved += draft.hand_over(giver, taker, ask)
    draft.lay_books(taker)
    goes_on = question.reverser is None and (moved > 0 or draft.go_fish(ask))
    draft.refill(ask.seat, REFILL)
    if not goes_on:
        draft.pass_turn()


def _discard(draft: Draft, seat: Seat, kind: ActionKind) -> None:
    card = next(card for card in draft.hands[seat] if kind_of(card) == kind)
    draft.remove(seat, [card])
    draft.discards += (card,)
    draft.events.append(Played(seat, card))
    while draft.stock and not draft.hands[seat]:
        draft.draw(seat, REFILL, "refill")


def _all_laid(draft: Draft) -> bool:
    return not draft.stock and all(card >= FIRST_ACTION_CARD for hand in draft.hands for card in hand)


def _why_not_answer(view: PlayerView, reply: Reply) -> str | None:
    if not view.question or view.seat not in view.awaited:
        return "nothing_to_answer"
    if reply == "allow":
        return None
    if reply not in defences_against(view.question):
        return "no_reversing_special" if reply == "reverse" else "no_skipping_reverse"
    return None if reply in map(kind_of, view.hand) else "defence_not_held"


def _why_not_play(view: PlayerView, play: Play) -> str | None:
    if not view.aiming:
        if play.kind not in map(kind_of, view.hand):
            return "action_not_held"
        if play.kind in DRAWS:
            if not view.stock:
                return "pile_empty"
            return None if play == Play(play.kind) else "draw_first"
    if play.colour not in range(len(COLOURS)):
        return "incomplete_play"
    if play.kind == "special_wild":
        return None if play.target is None else "special_has_no_target"
    return "incomplete_play" if play.target is None else why_not_target(view, play.target)
