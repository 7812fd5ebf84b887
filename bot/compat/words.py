"""Wording from when English was the only language, and so was never passed."""

from bot.compat.shapes import widen
from bot.engine.games import Catalogue, Game
from bot.engine.refusal import Refusal
from bot.language.catalogue import Language, english
from bot.tables.scene import Scene
from bot.ui.game_words import Emojis, GameWords
from bot.ui.games import family, playing_cards, rainbow
from bot.ui.phrasebook import Phrasebook
from bot.ui.refusals import refusal_text

_MONTHS = "January February March April May June July August September October November December"
# Entries that have since gone, or that now have other gaps.
_RETIRED = {
    "word.and": "{first} and {last}",
    "word.or": "{first} or {last}",
    **{
        f"word.{unit}s": {"one": f"1 {unit}", "other": f"{{count}} {unit}s"}
        for unit in ("second", "minute", "hour", "day")
    },
    "word.ordinal_endings": ["th", "st", "nd", "rd", *["th"] * 6],
    "word.months": _MONTHS.split(),
    "card.book_of": "a {book} of {rank}",
    "card.whole_family": "the whole {rank} {book}",
    "table.thinking": "🤖 {names} is thinking…",
    "table.thinking_together": "🤖 {names} are thinking…",
    "result.why.empty_hand": "{names} ran out of cards, which ends it.",
    "word.done": "Done.",
    "table.reminder": "⏰ {prompt}",
    "hand.paused": "The game is paused.",
    "season.monthly": "{month} {year}",
    "season.weekly": "Week of {day} {month} {year}",
    "season.quarterly": "Q{quarter} {year}",
    "season.manual": "From {day} {month} {year}",
}
WORDS = {**english().entries, **_RETIRED}
_RELEASED = Language(english().locale, WORDS)
say, vocabulary = _RELEASED.say, _RELEASED.vocabulary

Lingo = GameWords
PlayingCards, RainbowCards = playing_cards.PlayingCards, rainbow.RainbowCards
FamilyCards = family.FamilyCards


class Lingos(Phrasebook):
    def __init__(self) -> None:
        super().__init__(english(), Catalogue([]))


def explain(refusal: Refusal, scene: Scene | None = None, lingo: GameWords | None = None) -> str:
    return refusal_text(lingo or english(), refusal, scene)


def _lingo(self: GameWords, game: Game, emojis: Emojis) -> None:
    GameWords.__init__(self, english(), game, emojis)


widen(GameWords, "__init__", _lingo)
