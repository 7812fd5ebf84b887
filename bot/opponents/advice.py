"""Hints and reviews. Both judge by what the player could know at the time."""

from dataclasses import dataclass
from random import Random

from bot.engine.actions import Action, Ask
from bot.engine.asking import asks
from bot.engine.events import Asked, Event, Notice
from bot.engine.play import legal_actions
from bot.engine.view import PlayerView
from bot.opponents.features import Position, ask_mask
from bot.opponents.memory import Memory
from bot.opponents.players import best_of, remember

# A gamble this much worse than the best one on offer is worth pointing out.
NOTABLE_GAP = 0.25


@dataclass(frozen=True, slots=True)
class Prospect:
    """What was known about an ask before it was made."""

    ask: Ask
    chance: float
    already_shown: bool  # the table knew that the asker held this rank
    clue: Event | None  # for a sure hit: what gave it away, or None if it took counting
    turns_ago: int


@dataclass(frozen=True, slots=True)
class Slip:
    turn: int
    made: Prospect
    better: Prospect


@dataclass(frozen=True, slots=True)
class Review:
    asks: int
    sure_taken: int
    sure_missed: int
    costliest: Slip | None


def hint(view: PlayerView) -> tuple[Action, Prospect | None]:
    """`hard`'s pick of the moves that a review would pass: at its own seat it may sit on a sure hit."""
    position, actions = Position(view, remember(view)), legal_actions(view)
    prospects: dict[Action, Prospect] = {
        action: _prospect(position, action) for action in actions if isinstance(action, Ask)
    }
    best = max((each.chance for each in prospects.values()), default=0.0)
    sound = [each for each in actions if each not in prospects or not _is_slip(prospects[each].chance, best)]
    action = best_of(sound, position, Random(view.decision))
    return action, prospects.get(action)


def review(view: PlayerView) -> Review:
    """Replay a hand from one seat. Moves that a stand-in made are not theirs."""
    assert view.seat is not None
    memory = Memory(view.rules, view.seat, len(view.sizes))
    own = taken = missed = 0
    costliest, worst_cost = None, 0.0
    previous: Event | None = None
    for event in view.events:
        if (
            isinstance(event, Asked)
            and event.seat == view.seat
            and event.by != "colour"
            and previous != Notice("stand_in", view.seat)
        ):
            position = Position(_view_from(memory), memory)
            made, best = _made_and_best(position, event)
            own += 1
            taken += made.chance == 1
            missed += made.chance < 1 == best.chance
            if _is_slip(made.chance, best.chance):
                # Any sure hit outweighs any gamble; the more of the rank in hand, the higher the stake.
                cost = (best.chance - made.chance) * position.held[best.ask.rank] + 10 * (best.chance == 1)
                if cost > worst_cost:
                    costliest, worst_cost = Slip(memory.turns, made, best), cost
        memory.note(event)
        previous = event
    return Review(own, taken, missed, costliest)


def _is_slip(chance: float, best: float) -> bool:
    return best - chance >= NOTABLE_GAP or chance < 1 == best


def _made_and_best(position: Position, event: Asked) -> tuple[Prospect, Prospect]:
    assert event.target is not None
    size = position.view.rules.size
    made = (
        Ask(event.target, event.value)
        if event.by == "rank"
        else Ask(event.target, event.value // size, event.value)
    )
    options = [_prospect(position, ask) for ask in asks(position.view)]
    return _prospect(position, made), max(
        options, key=lambda each: (each.chance, position.held[each.ask.rank])
    )


def _prospect(position: Position, ask: Ask) -> Prospect:
    memory, mask = position.memory, ask_mask(position.view, ask)
    least, most = memory.bounds(mask)[ask.target]
    chance = 1.0 if least else min(0.99, position.chance(ask)) if most else 0.0
    turn, clue = memory.turns, None
    if memory.known(ask.target, mask):
        turn, clue = memory.clues.get((ask.target, ask.rank), (turn, None))
    return Prospect(ask, chance, memory.shown[ask.rank] > 0, clue, memory.turns - turn)


def _view_from(memory: Memory) -> PlayerView:
    sizes = [len(slots) for slots in memory.slots]
    sizes[memory.seat] = len(memory.hand)
    seat = memory.seat
    return PlayerView(memory.rules, seat, tuple(memory.hand), tuple(sizes), memory.stock, seat, (seat,))
