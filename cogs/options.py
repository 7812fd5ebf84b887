"""Command options that several commands share: the game, its rules, and the season."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.engine.games import DEFAULT_GAME, NUMBER_OPTIONS, RULE_VALUES, Game, Value
from bot.engine.refusal import Refusal
from bot.language.catalogue import Language, english
from bot.language.reading import tokens, unaccented
from bot.ui.layout import MENU_LIMIT
from bot.ui.league import season_label
from bot.ui.text import FREE_TEXT
from cogs.translating import phrase
from cogs.visit import Services
from data.errors import StorageError
from data.league_rows import Season
from data.result_rows import ALL_TIME

Text = app_commands.Range[str, 1, FREE_TEXT]
Command = TypeVar("Command")


def describe(key: str) -> app_commands.locale_str:
    """For the command tree."""
    return phrase(lambda words: words.say(key))


def rule_options(command: Command) -> Command:
    """Describe a command's parameters for the game and whichever options of its rules it takes."""
    taken = [name for name in RULE_VALUES if name in command.__annotations__]
    about = {name: describe(f"option.{name}.about") for name in taken}
    about |= {name: describe(f"option.{name}") for name in ("game", *NUMBER_OPTIONS)}
    choices: dict[str, Any] = {
        name: [Choice(name=describe(f"option.{name}.{value}.label"), value=value) for value in values]
        for name, values in RULE_VALUES.items()
        if name in taken and not isinstance(values[0], bool)
    }
    return app_commands.describe(**about)(app_commands.choices(**choices)(command))


def given_options(interaction: discord.Interaction) -> dict[str, Value]:
    return {name: value for name, value in interaction.namespace if name in (*RULE_VALUES, *NUMBER_OPTIONS)}


def labelled(values: Iterable[str], label: Callable[[str], str]) -> list[Choice[str]]:
    return [Choice(name=label(value), value=value) for value in values]


def suggest(labels: dict[str, str], typed: str) -> list[Choice[str]]:
    """`labels` maps each value to what is shown for it."""
    wanted = unaccented(typed.strip())
    fitting = [
        value for value, label in labels.items() if wanted in unaccented(label) or wanted in value.casefold()
    ]
    return labelled(fitting[:MENU_LIMIT], lambda value: labels[value][:100])


def read_game(services: Services, text: str | None) -> Game:
    """By its id, or its title in any language."""
    offered, phrasebook, words = (
        services.tables.catalogue.offered,
        services.phrasebook,
        services.phrasebook.language,
    )
    if text is None or text in offered:
        return offered[text or DEFAULT_GAME]
    typed = "".join(tokens(words, text))
    for code in phrasebook.languages:
        for game_id, title in phrasebook.speaking(code).titles.items():
            if typed and typed in ("".join(tokens(words, game_id)), "".join(tokens(words, title))):
                return offered[game_id]
    raise Refusal("unknown_game", text=text)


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


async def suggest_seasons(
    services: Services, interaction: discord.Interaction, typed: str
) -> list[Choice[str]]:
    try:
        seasons = await services.reports.seasons(interaction.guild_id) if interaction.guild_id else []
    except StorageError:
        seasons = []
    words = (await services.phrasebook_for(interaction)).language
    return suggest(
        {"all": season_label(words, None)}
        | {str(each.number): season_label(words, each) for each in seasons},
        typed,
    )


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
