"""Finds a player's own choices again in the events that they saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from bot.engine.actions import Action, Answer, Ask, Play, Reply
from bot.engine.cards import DEFENCES, Playable, Seat, kind_of
from bot.engine.events import Asked, Ended, Event, Gave, Laid, Notice, Played, TurnTo
from bot.engine.rules import Rules
from bot.engine.state import Question
from bot.engine.view import PlayerView
from bot.opponents.features import Position
from bot.opponents.memory import Memory

_NOT_THEIRS = ("stand_in", "ordered", "unanswered")


@dataclass(frozen=True, slots=True)
class Decision:
    seen: int  # how many events came before it
    action: Action
    question: Question | None = None
    aiming: bool = False


def positions(
    rules: Rules, seat: Seat, players: int, events: tuple[Event, ...]
) -> Iterator[tuple[Position, Decision]]:
    """Each position is good only until the next is asked for."""
    memory = Memory(rules, seat, players)
    for decision in _decisions(rules, seat, events):
        memory.catch_up(seen := events[: decision.seen])
        sizes = tuple(len(memory.hand if each == seat else memory.slots[each]) for each in range(players))
        view = PlayerView(
            rules,
            seat,
            tuple(memory.hand),
            sizes,
            memory.stock,
            decision.question.ask.seat if decision.question else seat,
            (seat,),
            books=tuple(event for event in seen if isinstance(event, Laid)),
            question=decision.question,
            aiming=decision.aiming,
            events=seen,
        )
        yield Position(view, memory), decision


def ended_turn(events: Sequence[Event], decision: Decision) -> bool:
    """Says whether no other ask of that turn followed this move's own."""
    later = (each for each in events[decision.seen :] if isinstance(each, Asked | TurnTo | Ended))
    if not isinstance(next(later, None), Asked):
        return True
    return not isinstance(next(later, None), Asked)


def _decisions(rules: Rules, seat: Seat, events: Sequence[Event]) -> Iterator[Decision]:
    played, ask = None, None  # the action card that is under way, and where it was played
    may_stack = getattr(rules, "stack_reverses", False)
    for index, event in enumerate(events):
        is_theirs = not index or events[index - 1] != Notice("stand_in", seat)
        if isinstance(event, Asked):
            ask = event
            if event.seat == seat:
                yield from _own_ask(rules, events, index, played) if is_theirs else ()
            elif event.target in (seat, None):
                yield from _answer(rules, seat, events, index + 1, Question(event, (seat,)))
        elif isinstance(event, Played) and (kind := kind_of(event.card)):
            if event.seat == seat and kind not in DEFENCES:
                played = index
                if is_theirs and kind in ("draw_2", "wild_draw_4"):
                    yield Decision(index, Play(cast(Playable, kind)))
            elif may_stack and kind == "reverse" and ask and seat in {ask.seat, ask.target} - {event.seat}:
                yield from _answer(rules, seat, events, index + 1, Question(ask, (seat,), event.seat))


def _own_ask(rules: Rules, events: Sequence[Event], index: int, played: int | None) -> Iterator[Decision]:
    ask = events[index]
    assert isinstance(ask, Asked)
    if ask.by != "colour":
        assert ask.target is not None
        card = ask.value if ask.by == "card" else None
        yield Decision(index, Ask(ask.target, ask.value if card is None else card // rules.size, card))
        return
    assert played is not None
    wild = events[played]
    assert isinstance(wild, Played)
    action = Play(cast(Playable, kind_of(wild.card)), ask.target, ask.value)
    if action.kind == "wild_draw_4":
        yield Decision(index, action, aiming=True)
    elif events[played - 1] != Notice("stand_in", ask.seat):
        yield Decision(played, action)


def _answer(
    rules: Rules, seat: Seat, events: Sequence[Event], start: int, question: Question
) -> Iterator[Decision]:
    """Letting it through leaves no event of its own, only the handing over."""
    for event in events[start:] if rules.has_action_cards and rules.answers == "wait" else ():
        match event:
            case Notice(what, who) if who == seat and what in _NOT_THEIRS:
                return
            case Played(who, card) if who == seat:
                yield Decision(start, Answer(cast(Reply, kind_of(card))), question)
                return
            case Gave(giver) if giver == seat:
                yield Decision(start, Answer("allow"), question)
                return
            case Asked() | TurnTo() | Ended():
                return
