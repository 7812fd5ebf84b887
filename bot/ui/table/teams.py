"""Names the sides of a game: its teams, each with a sign, or else its players."""

from collections.abc import Sequence

from bot.language.catalogue import Language
from bot.tables.model import Table
from bot.ui.text import dotted, plain


def team_name(words: Language, team: int, *, signed: bool = True) -> str:
    name = words.vocabulary("team.names")[team]
    return f"{words.vocabulary('team.signs')[team]}\u00a0{name}" if signed else name


def sides(words: Language, table: Table) -> list[str]:
    """Returns the bare name of each team, or else of each player. Side `n` has seat `n`."""
    teams = [team_name(words, team, signed=False) for team in range(table.rules.teams)]
    return teams or [player.name for player in table.players]


def score_line(words: Language, table: Table, scores: Sequence[int]) -> str:
    named = zip(sides(words, table), scores, strict=False)
    return dotted(*(words.say("hand.score", name=plain(name), score=score) for name, score in named))
