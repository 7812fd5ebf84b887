"""Changes a lobby's rules wholesale, while keeping what the change is not about."""

from bot.engine.games import GOAL_OPTIONS, NUMBER_OPTIONS, Choices, Game, Value, overlay
from bot.engine.refusal import Refusal
from bot.tables.steps import lobby
from bot.tables.steps.step import Step

LAST_PLAYED, SERVER_RULES = "last_played", "server"
CASUAL_PRESETS = ("children",)


def apply_preset(step: Step, user_id: int, game: Game, name: str, server_defaults: Choices) -> None:
    if name != SERVER_RULES and name not in game.presets:
        raise Refusal("old_button")
    preset = server_defaults if name == SERVER_RULES else game.presets[name]
    lobby.configure(
        step, user_id, game, with_preset(step.table.setup.choices, preset, whole=name == SERVER_RULES)
    )
    if name in CASUAL_PRESETS:
        lobby.mark_casual(step, user_id, True)


def with_preset(choices: Choices, preset: Choices, *, whole: bool = False) -> dict[str, Value]:
    """The length and the clock stay unless it names them. One that is only about the clock keeps the rest."""
    if set(preset) == {"turn_seconds"} and not whole:
        return overlay(choices, preset)
    kept = [*NUMBER_OPTIONS]
    if "to_points" in choices and not set(preset) & set(GOAL_OPTIONS):
        kept.append("scoring")  # a target means nothing on another scale
    return overlay({name: value for name, value in choices.items() if name in kept}, preset)


def for_another_game(choices: Choices, old_defaults: Choices, new_defaults: Choices) -> dict[str, Value]:
    """Returns the new game's own defaults, with any length or clock that the host chose for themselves."""
    names = ["turn_seconds", "rounds", *(["to_points"] if choices.get("scoring", "books") == "books" else [])]
    own = {
        name: choices[name] for name in names if name in choices and choices[name] != old_defaults.get(name)
    }
    if new_defaults.get("scoring", "books") != "books":
        own.pop("to_points", None)
    return overlay(new_defaults, own)
