"""Holds the command tree's descriptions and choices, in every language. Names stay English."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.language.catalogue import Language, english
from bot.language.library import Languages

Value = TypeVar("Value", str, int)


def phrase(say: Callable[[Language], str]) -> locale_str:
    return locale_str(say(english()), say=say)


def describe(key: str) -> locale_str:
    return phrase(lambda words: words.say(key))


def worded(values: Iterable[Value], label: Callable[[Language, Value], str]) -> list[Choice[Value]]:
    def choice(value: Value) -> Choice[Value]:
        return Choice(name=phrase(lambda words: label(words, value)), value=value)

    return [choice(value) for value in values]


class Translator(app_commands.Translator):
    def __init__(self, languages: Languages) -> None:
        self._languages = languages
        self._codes = {locale: languages.nearest(locale) for locale in discord.Locale}

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        say = string.extras.get("say")
        text = say(self._languages[self._codes[locale]]) if say else string.message
        return None if text == string.message else text
