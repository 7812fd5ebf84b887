"""Finds a game's words."""

from copy import copy

from bot.engine.games import Catalogue, Game
from bot.language.catalogue import Language
from bot.language.library import Languages
from bot.tables.scene import Scene
from bot.ui.games.family import FamilyCards
from bot.ui.games.literature import LiteratureCards
from bot.ui.games.playing_cards import PlayingCards
from bot.ui.games.rainbow import RainbowCards
from bot.ui.games.words import GameWords

WORDS: dict[str, type[GameWords]] = {
    "go_fish": PlayingCards,
    "rainbow": RainbowCards,
    "literature": LiteratureCards,
}


class Phrasebook:
    """Holds each game's words in one language."""

    def __init__(self, language: Language, catalogue: Catalogue, languages: Languages | None = None) -> None:
        self.language, self.catalogue, self.languages = language, catalogue, languages or Languages()
        self._others: dict[object, Phrasebook] = {language.code: self}
        self.emojis: dict[str, str] = {}
        self._by_key: dict[str, GameWords] = {}

    def __getitem__(self, game: Game) -> GameWords:
        if game.key not in self._by_key:
            kind = FamilyCards if game.deck else WORDS[game.base.kind]
            self._by_key[game.key] = kind(self.language, game, self.emojis)
        return self._by_key[game.key]

    def for_key(self, key: str) -> GameWords:
        return self[self.catalogue[key]]

    def at(self, scene: Scene) -> GameWords:
        return self[scene.game].under(scene.table.rules)

    def speaking(self, *codes: object) -> "Phrasebook":
        """Returns the phrasebook of the first of these languages that is on offer, or of its nearest."""
        if codes not in self._others:
            nearest = self.languages.nearest(*codes)
            if nearest not in self._others:
                other = self._others[nearest] = copy(self)
                other.language, other._by_key = self.languages[nearest], {}
            self._others[codes] = self._others[nearest]  # as a table's en-US is asked for at every drawing
        return self._others[codes]

    def in_public(self, scene: Scene) -> GameWords:
        return self.speaking(scene.table.language).at(scene)

    @property
    def titles(self) -> dict[str, str]:
        return {game.id: self[game].title for game in self.catalogue}
