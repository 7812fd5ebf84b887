"""Lays rules over one another: the game's, the server's, presets, and the host's own picks.

A `Setup` records where each choice came from. The newest layer wins, the rest stays wherever it fits, and
whatever does not fit is listed, so that the lobby can say so.
"""

from collections.abc import Mapping
from dataclasses import replace

from bot.engine.games import GOAL_OPTIONS, Choices, Game, Value
from bot.engine.refusal import Refusal
from bot.tables.model import Dropped, Setup

HOST, SERVER = "host", "server"
PLAIN, LAST_PLAYED = "classic", "last_played"
CASUAL_PRESETS = ("children",)
Layer = Mapping[str, tuple[Value, str]]  # each choice, with where it came from


def first_setup(game: Game, server: Choices, typed: Choices) -> Setup:
    """Refuses options that were typed and do not go together, as nothing has been opened yet."""
    game.resolve({"scoring": server["scoring"], **typed} if "scoring" in server else typed)
    return _stacked(game, _from(HOST, typed), _from(SERVER, server))


def with_picks(setup: Setup, game: Game, picks: Choices) -> Setup:
    return _stacked(game, _from(HOST, picks), _layer(setup))


def with_form(setup: Setup, game: Game, filled: Choices, in_force: Choices) -> Setup:
    """Makes all that a form shows true, and takes only what differs as the host's own picks."""
    picks = {name: value for name, value in filled.items() if in_force.get(name) != value}
    rules, _ = game.resolve(with_picks(setup, game, picks).choices)
    # A rule that follows another unless it is chosen has to be chosen, if it is to stay as it was ticked.
    follows = {"empty_stock"} & filled.keys()
    held = {name: filled[name] for name in follows if getattr(rules, name) != filled[name]}
    return with_picks(setup, game, picks | held)


def with_preset(setup: Setup, game: Game, name: str, server: Choices) -> Setup:
    if name in (PLAIN, SERVER):
        return _stacked(game, _from(SERVER, server if name == SERVER else {}), {})
    if name not in game.presets:
        raise Refusal("old_button")
    preset = dict(game.presets[name])
    if "to_points" in preset and setup.choices.get("scoring", "books") != "books":
        preset["scoring"] = "books"
    return _stacked(game, _from(name, preset), _layer(setup))


def for_another_game(setup: Setup, game: Game, server: Choices) -> Setup:
    """The host's choices follow wherever they fit, over the new game's own defaults."""
    own = {name: each for name, each in _layer(setup).items() if each[1] != SERVER}
    scale = own["scoring"][0] if "scoring" in own else server.get("scoring", "books")
    scale = scale if scale in game.options.get("scoring", ()) else "books"
    is_rescaled = "to_points" in own and setup.choices.get("scoring", "books") != scale
    lost = [Dropped("to_points", *own.pop("to_points"))] if is_rescaled else []
    stacked = _stacked(game, own, _from(SERVER, server))
    return replace(stacked, dropped=(*stacked.dropped, *lost))


def presets_on(setup: Setup, game: Game) -> list[str]:
    return [
        name
        for name, preset in game.presets.items()
        if name in setup.origins.values() and all(setup.choices.get(key) == preset[key] for key in preset)
    ]


def _layer(setup: Setup) -> Layer:
    return {name: (value, setup.origins.get(name, HOST)) for name, value in setup.choices.items()}


def _from(origin: str, choices: Choices) -> Layer:
    return {name: (value, origin) for name, value in choices.items()}


def _stacked(game: Game, new: Layer, old: Layer) -> Setup:
    kept: dict[str, Value] = {}
    origins, dropped = {}, []
    old_scale = old["scoring"][0] if "scoring" in old else "books"
    offers = [(name, *each, layer is old) for layer in (new, old) for name, each in layer.items()]
    # A target's limit hangs on the scoring, so targets come last.
    for name, value, origin, is_old in sorted(offers, key=lambda offer: offer[0] in GOAL_OPTIONS):
        if name in kept or (name in GOAL_OPTIONS and kept.keys() & set(GOAL_OPTIONS)):
            continue
        is_rescaled = is_old and name == "to_points" and kept.get("scoring", "books") != old_scale
        if is_rescaled or not _fits(game, kept | {name: value}):
            dropped.append(Dropped(name, value, origin))
        else:
            kept[name], origins[name] = value, origin
    return Setup(game.key, kept, origins, tuple(dropped))


def _fits(game: Game, choices: Choices) -> bool:
    try:
        game.resolve(choices)
    except Refusal:
        return False
    return True
