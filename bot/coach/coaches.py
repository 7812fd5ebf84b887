"""Lists each kind of game's coach."""

from typing import Protocol

from bot.coach import fishing, literature
from bot.coach.reasons import Advice, Review
from bot.engine.view import PlayerView
from bot.opponents.literature.moves import know


class Coach(Protocol):
    def hint(self, view: PlayerView) -> Advice: ...
    def review(self, view: PlayerView, hand_number: int = 1) -> Review: ...


COACHES: dict[str, Coach] = {"go_fish": fishing, "rainbow": fishing, "literature": literature}
NOTES = {"literature": know}  # for the games whose players may have notes kept for them
