"""Hints and reviews in the shapes that they had before their reasons became values."""

from dataclasses import dataclass, field, replace

from bot.coach import fishing, reasons
from bot.coach.evidence import explain
from bot.coach.reasons import Advice, Chance, Showed
from bot.engine.actions import Action, Ask
from bot.engine.events import Event, TurnTo
from bot.engine.history import attempts
from bot.engine.view import PlayerView
from bot.opponents.features import Position
from bot.opponents.players import remember
from bot.tables.scene import Scene
from bot.ui import advice as screens
from bot.ui.game_words import GameWords
from bot.ui.screen import Screen


@dataclass(frozen=True, slots=True)
class Prospect:
    ask: Ask
    chance: float
    already_shown: bool
    clue: Event | None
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
    whole: reasons.Review | None = field(default=None, compare=False, repr=False)


def hint(view: PlayerView) -> tuple[Action, Prospect | None]:
    advice = fishing.hint(view)
    return advice.action, _prospect(advice, view, view.events)


def review(view: PlayerView) -> Review:
    whole, costliest = fishing.review(view), None
    for slip in reversed(whole.slips):
        seen = view.events[: slip.moment.events]
        if (made := _prospect(slip.made, view, seen)) and (better := _prospect(slip.better, view, seen)):
            costliest = Slip(sum(isinstance(event, TurnTo) for event in seen), made, better)
    asks = [each for each in attempts(view.events) if each.ask.seat == view.seat and not each.by_stand_in]
    return Review(
        sum(each.ask.by != "colour" for each in asks), whole.sure_taken, whole.sure_left, costliest, whole
    )


def hint_text(scene: Scene, lingo: GameWords, action: Action, prospect: Prospect | None) -> str:
    return screens.hint_text(scene, lingo, explain(Position(scene.view, remember(scene.view)), action))


def review_screen(scene: Scene, lingo: GameWords, review: Review) -> Screen:
    figures = reasons.Review(review.asks, review.sure_taken, review.sure_missed)
    return screens.review_screen(scene, lingo, review.whole or figures)


def _prospect(advice: Advice, view: PlayerView, seen: tuple[Event, ...]) -> Prospect | None:
    ask, first = advice.action, advice.reasons[0]
    if not isinstance(ask, Ask):
        return None
    memory = remember(replace(view, events=seen))
    turn, clue = (
        memory.clues[ask.target, ask.rank]
        if isinstance(first, Showed) and (ask.target, ask.rank) in memory.clues
        else (memory.turns, None)
    )
    chance = first.percent / 100 if isinstance(first, Chance) else 1.0
    return Prospect(ask, chance, memory.shown[ask.rank] > 0, clue, memory.turns - turn)
