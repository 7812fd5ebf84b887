"""Finds the reasons for a move in a player's view."""

from collections.abc import Iterator, Sequence

from bot.coach.odds import stated_chance
from bot.coach.reasons import (
    Advice,
    Cards,
    Chance,
    Clue,
    Completes,
    Defences,
    Draws,
    Effect,
    Exposes,
    Own,
    Reason,
    Showed,
)
from bot.engine.actions import Action, Answer, Ask, Play
from bot.engine.cards import Seat, wanted
from bot.engine.events import Asked, Event, Gave, Laid, Lucky, Saw
from bot.engine.rainbow import DRAWS, REFILL
from bot.opponents.features import Position
from bot.opponents.memory import wanted_mask


def explain(position: Position, action: Action) -> Advice:
    if isinstance(action, Answer):
        return Advice(action, tuple(_for_answer(position, action)))
    if isinstance(action, Ask):
        return Advice(action, tuple(_for_ask(position, action)))
    assert isinstance(action, Play)
    if action.colour is None:
        stock = position.view.stock - REFILL * (len(position.view.hand) == 1)  # an emptied hand draws first
        return Advice(action, (Draws(max(0, min(DRAWS[action.kind], stock))),))
    return Advice(action, (_prospect(position, action.target, Cards("colour", action.colour)),))


def in_favour(advice: Advice) -> Advice:
    """Keeps the reasons that argue for a move. One that cannot hit is advised only for want of better."""
    is_answer, kept = isinstance(advice.action, Answer), list[Reason]()
    for reason in advice.reasons:
        match reason:
            case Chance(percent=0):
                kept += [] if is_answer else [Effect("no_better")]
            case Exposes() | Effect("ends_behind" | "loses_turn"):
                pass
            case Defences() if advice.action != Answer("allow"):
                pass
            case Own(_, count) if is_answer and bool(count) == (advice.action == Answer("allow")):
                pass
            case _:
                kept.append(reason)
    return Advice(advice.action, tuple(kept))


def against(advice: Advice, seat: Seat) -> Advice:
    """Leaves out of a slip's reasons those that would read as praise."""
    kept = (each for each in advice.reasons if not (isinstance(each, Showed) and each.seat == seat))
    return Advice(advice.action, tuple(kept))


def cards_of(action: Ask) -> Cards:
    return Cards("rank", action.rank) if action.card is None else Cards("card", action.card)


def percent(position: Position, target: Seat | None, cards: Cards) -> int:
    """Rounds a chance to the nearest 5 per cent, and to 0 or 100 only where it is certain."""
    mask = wanted_mask(cards.by, cards.value, position.view.rules.size)
    seats = position.targets if target is None else [target]
    bounds = position.memory.bounds(mask)
    if any(bounds[seat][0] for seat in seats):
        return 100
    if not any(bounds[seat][1] for seat in seats):
        return 0
    return to_percent(stated_chance(position, seats, cards.by, cards.value))


def to_percent(chance: float) -> int:
    return min(95, max(5, 5 * round(20 * chance)))


def ends_behind(position: Position, ask: Ask) -> bool:
    """Says whether a hit must empty a hand, and so end the play with the asker behind."""
    view, rules, held = position.view, position.view.rules, position.held[ask.rank]
    if not rules.ends_with_a_hand:
        return False
    empties = view.sizes[ask.target] == 1 or held == len(view.hand) == rules.book_size - 1
    may_score = held + view.sizes[ask.target] >= rules.book_size
    return empties and position.margin + may_score * rules.points(ask.rank) < 0


def clue_of(events: Sequence[Event], seat: Seat, cards: Cards, size: int) -> Clue | None:
    """Returns how the seat last showed these cards, unless it may have lost any of them since."""
    sought = wanted(cards.by, cards.value, size)
    asked_for: frozenset[int] = frozenset()
    clue: Clue | None = None
    for event in events:
        match event:
            case Asked(asker, _, by, value):
                asked_for = wanted(by, value, size)
                if asker == seat and cards.by == "rank" and by != "colour" and asked_for <= sought:
                    clue = "asked"
            case Gave(giver, taker, count) if count and asked_for & sought:
                if giver == seat:
                    clue = None
                elif taker == seat and asked_for <= sought:
                    clue = "handed"
            case Saw(giver, taker, moved) if (
                giver is not None and taker == seat and sought.intersection(moved)
            ):
                clue = "handed"
            case Lucky(drawer, card) if drawer == seat and card in sought:
                clue = "lucky"
            case Laid(owner, _, laid) if owner == seat and sought.intersection(laid):
                clue = None
    return clue


def _prospect(position: Position, target: Seat | None, cards: Cards) -> Showed | Chance:
    view, chance = position.view, percent(position, target, cards)
    is_sure = chance == 100 and cards.by != "colour"
    if is_sure and target is not None and (clue := clue_of(view.events, target, cards, view.rules.size)):
        return Showed(target, cards, clue)
    return Chance(target, cards, chance)


def _for_ask(position: Position, ask: Ask) -> Iterator[Reason]:
    view, seat = position.view, position.memory.seat
    yield (prospect := _prospect(position, ask.target, cards_of(ask)))
    chance = prospect.percent if isinstance(prospect, Chance) else 100
    if chance and position.held[ask.rank] == view.rules.book_size - 1:
        yield Completes(ask.rank)
    if chance and ends_behind(position, ask):
        yield Effect("ends_behind")
    if chance < 100:
        rank = Cards("rank", ask.rank)
        clue = clue_of(view.public_events, seat, rank, view.rules.size)
        yield Showed(seat, rank, clue) if clue else Exposes(ask.rank)


def _for_answer(position: Position, answer: Answer) -> Iterator[Reason]:
    view, question = position.view, position.view.question
    assert question
    ask = question.ask
    cards, sought = Cards(ask.by, ask.value), wanted(ask.by, ask.value, view.rules.size)
    yield Own(cards, sum(card in sought for card in view.hand))
    if answer.reply == "skip":
        yield Effect("shields" if ask.target is None else "ends_turn")
    if answer.reply == "reverse":
        yield Effect("takes_theirs")
        yield _prospect(position, question.rival, cards)
    yield Defences(position.defences)
