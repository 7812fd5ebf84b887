"""Teams, which are told apart by a name and a sign."""

from bot.language.catalogue import Language
from bot.tables.model import Table


def team_name(words: Language, team: int, *, signed: bool = True) -> str:
    name = words.vocabulary("team.names")[team]
    return f"{words.vocabulary('team.signs')[team]}\u00a0{name}" if signed else name


def sides(words: Language, table: Table) -> list[str]:
    """Returns the bare name of each team, or else of each player. Side `n` has seat `n`."""
    teams = [team_name(words, team, signed=False) for team in range(table.rules.teams)]
    return teams or [player.name for player in table.players]
