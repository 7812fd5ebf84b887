"""Holds command options that several commands share: the game, its rules, and the season."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any, cast

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.engine.games import DEFAULT_GAME, NUMBER_OPTIONS, OPTIONS, Catalogue, Game
from bot.engine.refusal import Refusal
from bot.engine.rules import MIN_PLAYERS
from bot.language.catalogue import Language, english
from bot.language.reading import tokens, unaccented
from bot.ui.layout import MENU_LIMIT
from bot.ui.league.boards import season_label
from bot.ui.text import FREE_TEXT
from cogs.commands import Handler
from cogs.services import phrasebook_for, services_of
from cogs.translating import describe
from cogs.visit import Visit
from data.errors import StorageError
from data.rows.league_rows import Season
from data.rows.result_rows import ALL_TIME

Text = app_commands.Range[str, 1, FREE_TEXT]


def rule_options(*, for_two: bool = False) -> Callable[[Handler], Handler]:
    """Gives a command the option `game` and those of the rules. The handler gets the latter as `chosen`."""
    games = [game for game in Catalogue() if not for_two or MIN_PLAYERS in game.base.seat_counts]
    offered = {*NUMBER_OPTIONS, *(name for game in games for name in game.options)}
    taken = {name: values for name, values in OPTIONS.items() if name in offered}
    kinds: dict[str, Any] = {"game": Text}
    kinds |= {name: type(values[0]) if values else int for name, values in taken.items()}
    about = {
        name: describe(f"option.{name}.about" if taken.get(name) else f"option.{name}") for name in kinds
    }
    choices: dict[str, Any] = {
        name: [Choice(name=describe(f"option.{name}.{value}.label"), value=value) for value in values]
        for name, values in taken.items()
        if values and kinds[name] is not bool
    }

    def add_to(handler: Handler) -> Handler:
        @wraps(handler)
        async def with_options(visit: Visit, **given: Any) -> None:
            chosen = {name: value for name in taken if (value := given.pop(name, None)) is not None}
            await handler(visit, chosen=chosen, **{"game": None} | given)

        own = [
            each for each in signature(handler).parameters.values() if each.kind is not Parameter.KEYWORD_ONLY
        ]
        added = [
            Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind | None)
            for name, kind in kinds.items()
        ]
        cast(Any, with_options).__signature__ = Signature([*own, *added])
        suggested = app_commands.autocomplete(game=suggest_games)(with_options)
        return app_commands.describe(**about)(app_commands.choices(**choices)(suggested))

    return add_to


def labelled(values: Iterable[str], label: Callable[[str], str]) -> list[Choice[str]]:
    return [Choice(name=label(value), value=value) for value in values]


def suggest(labels: dict[str, str], typed: str) -> list[Choice[str]]:
    """`labels` maps each value to what is shown for it."""
    wanted = unaccented(typed.strip())
    fitting = [
        value for value, label in labels.items() if wanted in unaccented(label) or wanted in value.casefold()
    ]
    return labelled(fitting[:MENU_LIMIT], lambda value: labels[value][:100])


async def suggest_games(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    return suggest((await phrasebook_for(interaction)).titles, typed)


def read_game(visit: Visit, text: str | None) -> Game:
    """Finds a game by its id, or by its title in any language."""
    phrasebook, words = visit.phrasebook, english()
    offered = phrasebook.catalogue.offered
    if text is None or text in offered:
        return offered[text or DEFAULT_GAME]
    typed = "".join(tokens(words, text))
    for code in phrasebook.languages:
        for game_id, title in phrasebook.speaking(code).titles.items():
            if typed and typed in ("".join(tokens(words, game_id)), "".join(tokens(words, title))):
                return offered[game_id]
    raise Refusal("unknown_game", text=text, games=list(phrasebook.titles.values()))


def find_season(words: Language, seasons: list[Season], text: str) -> int:
    typed = text.strip().casefold()

    def means(key: str) -> bool:
        return unaccented(typed) in map(unaccented, (*words.vocabulary(key), *english().vocabulary(key)))

    if means("read.all_time"):
        return ALL_TIME
    found = [season for season in seasons if typed == str(season.number)]
    if means("read.this_season"):
        found = seasons[:1]
    elif means("read.last_season"):
        found = seasons[1:2]
    elif not found:
        found = [season for season in seasons if typed == (season.name or "").casefold()]
    if not found and not typed.isdigit():
        found = [season for season in seasons if typed in season_label(words, season).casefold()]
    if len(found) > 1:
        raise Refusal("ambiguous", text=text, meanings=[season_label(words, season) for season in found])
    if not found:
        raise Refusal("no_such_season")
    return found[0].number


async def suggest_seasons(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    words, seasons = (await phrasebook_for(interaction)).language, []
    if interaction.guild_id:
        with suppress(StorageError):
            seasons = await services_of(interaction).reports.seasons(interaction.guild_id)
    labels = {str(each.number): season_label(words, each) for each in seasons}
    return suggest({"all": season_label(words, None), **labels}, typed)


class _Playable(app_commands.Transformer[discord.Client]):
    """discord.py's own forum type also asks for media channels, which Discord's schema does not list."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = ("text", "news", "voice", "forum", "news_thread", "public_thread", "private_thread")
        return [discord.ChannelType[kind] for kind in kinds]

    async def transform(self, interaction: discord.Interaction, value: Any, /) -> Any:
        return value


PlayableChannel = app_commands.Transform[app_commands.AppCommandChannel, _Playable]
