"""Lists the games on offer and the options that each takes, and turns a choice of options into rules."""

import hashlib
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from importlib.resources import files
from typing import Any, get_args

from bot.engine.cards import RainbowDeck
from bot.engine.decks import Deck
from bot.engine.refusal import Refusal
from bot.engine.rules import (
    PAIR,
    Answers,
    AskFor,
    EmptyHand,
    EmptyStock,
    GoFishRules,
    LiteratureRules,
    RainbowRules,
    Rules,
    Scoring,
    Ties,
    TurnPasses,
    WrongClaim,
)
from bot.engine.series import MAX_ROUNDS, Goal

Value = bool | int | str
Choices = Mapping[str, Value]

DEFAULT_GAME = "go_fish"
FAMILY_GAMES = ("happy_families", "authors", "spade_the_gardener", "dr_busby")
MIN_TURN_SECONDS, MAX_TURN_SECONDS = 15, 24 * 3600
# Every option, with its values; one with none takes a number. Buttons hold them in this order, so add last.
OPTIONS: dict[str, tuple[Value, ...]] = {
    "to_points": (),
    "rounds": (),
    "turn_seconds": (),
    "deck": get_args(RainbowDeck),
    "stack_reverses": (False, True),
    "empty_hand": get_args(EmptyHand),
    "empty_stock": get_args(EmptyStock),
    "turn_passes": get_args(TurnPasses),
    "ask_for": get_args(AskFor),
    "scoring": get_args(Scoring),
    "book_size": (4, PAIR),
    "ties": get_args(Ties),
    "answers": get_args(Answers),
    "half_suits": (9, 8),
    "wrong_claim": get_args(WrongClaim),
}
RULE_VALUES = {name: values for name, values in OPTIONS.items() if values}
GOAL_OPTIONS = ("to_points", "rounds")
NUMBER_OPTIONS = tuple(name for name in OPTIONS if name not in RULE_VALUES)
_HOUSE_RULES = ("empty_hand", "empty_stock", "turn_passes", "ask_for", "scoring")

LAST_BOOK: Choices = {"empty_hand": "redraw", "empty_stock": "play_on"}
_SLOW: Choices = {"turn_seconds": MAX_TURN_SECONDS}
_GO_FISH_PRESETS: dict[str, Choices] = {
    "classic": {},
    "last_book": LAST_BOOK,
    "first_to_10": {"to_points": 10},
    "name_the_card": {"ask_for": "card"},
    "children": {"book_size": PAIR, "turn_seconds": 300, **LAST_BOOK},
    "slow": _SLOW,
}
_FAMILY_PRESETS: dict[str, Choices] = {"classic": {}, "first_to_10": {"to_points": 10}, "slow": _SLOW}
_RAINBOW_PRESETS: dict[str, Choices] = {
    "classic": {},
    "quick": {"deck": "half"},
    "stacked": {"stack_reverses": True},
    "no_waiting": {"answers": "orders", "deck": "half"},
    "slow": _SLOW,
}


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    base: Rules
    options: Mapping[str, tuple[Value, ...]]
    presets: Mapping[str, Choices]
    deck: Deck | None = field(default=None, repr=False)
    edition: str = ""  # tells apart the versions of an operator's deck file

    @property
    def key(self) -> str:
        return f"{self.id}@{self.edition}" if self.edition else self.id

    def resolve(self, choices: Choices) -> tuple[Rules, Goal]:
        """Returns the rules that these choices give. Anything left out is the game's default."""
        changes: dict[str, Any] = {name: value for name, value in choices.items() if name in RULE_VALUES}
        for name, value in choices.items():
            if name not in NUMBER_OPTIONS and value not in self.options.get(name, ()):
                if value == "card_values" and self.deck:
                    raise Refusal("needs_standard_deck")
                if (name, value) == ("book_size", PAIR) and self.deck:
                    raise Refusal("pairs_misfit")
                raise Refusal("value_misfit" if name in self.options else "option_misfit", option=name)
        if changes.get("ask_for", "rank") != "rank" and "empty_stock" in self.options:
            changes.setdefault("empty_stock", "play_on")
        rules = replace(self.base, **changes)
        if rules.book_size == PAIR and rules.ask_for != "rank":
            raise Refusal("pairs_misfit")
        limits = {
            "to_points": (1, rules.max_target),
            "rounds": (1, MAX_ROUNDS),
            "turn_seconds": (MIN_TURN_SECONDS, MAX_TURN_SECONDS),
        }
        numbers = {name: int(choices[name]) for name in NUMBER_OPTIONS if name in choices}
        for name, number in numbers.items():
            least, most = limits[name]
            if not least <= number <= most:
                raise Refusal("out_of_range", option=name, least=least, most=most)
        if all(name in numbers for name in GOAL_OPTIONS):
            raise Refusal("two_goals")
        return rules, Goal(numbers.get("to_points"), numbers.get("rounds"))


def overlay(base: Choices, chosen: Choices) -> dict[str, Value]:
    """Returns `chosen` on top of `base`. Choosing either kind of series replaces both."""
    replaced = set(GOAL_OPTIONS) if any(name in chosen for name in GOAL_OPTIONS) else set()
    if "scoring" in chosen and chosen["scoring"] != base.get("scoring", "books"):
        replaced.add("to_points")  # a target means nothing on another scale
    return {**{name: value for name, value in base.items() if name not in replaced}, **chosen}


def _taking(*names: str) -> dict[str, tuple[Value, ...]]:
    return {name: OPTIONS[name] for name in names}


def family_game(game_id: str, deck: Deck, *, custom: bool = False) -> Game:
    rules = GoFishRules(
        empty_hand="draw_one",
        empty_stock="play_on",
        turn_passes="to_asked",
        ask_for="card",
        ranks=len(deck.families),
        size=deck.size,
        whole_pack=True,
        seats=deck.max_players,
    )
    text = deck.model_dump_json(exclude=None if deck.translations else {"translations"})
    edition = hashlib.sha256(text.encode()).hexdigest()[:12] if custom else ""
    options = _taking(*_HOUSE_RULES, "ties") | {"scoring": ("books",)}
    return Game(game_id, rules, options, _FAMILY_PRESETS, deck, edition)


def _built_in_deck(name: str) -> Deck:
    text = (files("bot.engine") / "deck_files" / f"{name}.toml").read_text("utf-8")
    return Deck.model_validate(tomllib.loads(text))


class Catalogue:
    """Holds the games on offer by id, and by key every edition that a saved game may be using."""

    def __init__(self, custom: Iterable[Game] = ()) -> None:
        games = [
            Game(DEFAULT_GAME, GoFishRules(), _taking(*_HOUSE_RULES, "book_size", "ties"), _GO_FISH_PRESETS),
            Game(
                "rainbow",
                RainbowRules(),
                _taking("deck", "stack_reverses", "ties", "answers"),
                _RAINBOW_PRESETS,
            ),
            *(family_game(name, _built_in_deck(name)) for name in FAMILY_GAMES),
            Game(
                "literature",
                LiteratureRules(),
                {"ask_for": ("card", "card_bluff")} | _taking("half_suits", "wrong_claim"),
                {"classic": {}, "slow": _SLOW},
            ),
            *custom,
        ]
        self.offered = {game.id: game for game in games}
        self._editions = {game.key: game for game in games}

    def __iter__(self) -> Iterator[Game]:
        return iter(self.offered.values())

    def __getitem__(self, key: str) -> Game:
        return self._editions[key]

    def remember(self, key: str, deck: Deck) -> None:
        game_id, _, edition = key.partition("@")
        self._editions.setdefault(key, replace(family_game(game_id, deck), edition=edition))
