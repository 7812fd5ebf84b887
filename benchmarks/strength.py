"""Check that the three levels stay in order against every kind of opponent, in every game.

python -m benchmarks.strength [--games 150]
"""

import argparse

from bot.engine.games import Catalogue, Choices
from bot.engine.series import Goal
from bot.opponents.personas import PERSONAS
from bot.opponents.players import LEVELS, Style
from bot.opponents.simulation import win_shares

# Spade the Gardener has Dr Busby's rules.
TABLES: list[tuple[str, Choices]] = [
    ("go_fish", {}),
    ("go_fish", {"book_size": 2}),
    ("rainbow", {"deck": "half"}),
    ("happy_families", {}),
    ("authors", {}),
    ("dr_busby", {}),
    ("literature", {}),
]
OPPONENTS: tuple[Style, ...] = ("normal", *PERSONAS)


def share(game: str, choices: Choices, level: Style, opponent: Style, games: int) -> float:
    """At a table of four: one against three, or two against two."""
    rules = Catalogue()[game].resolve(choices)[0]
    seats = [level, opponent, level if rules.teams else opponent, opponent]
    found = win_shares(rules, Goal(), seats, games, seed=2026)
    return sum(each[0] + (each[2] if rules.teams else 0) for each in found) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="for each level, opponent and game")
    games = parser.parse_args().games
    for game, choices in TABLES:
        for opponent in OPPONENTS:
            shares = [share(game, choices, level, opponent, games) for level in LEVELS]
            verdict = "" if shares == sorted(shares) else ": OUT OF ORDER"
            figures = ", ".join(f"{each:.0%}" for each in shares)
            print(f"{game} {choices or ''} against {opponent}: {figures}{verdict}", flush=True)


if __name__ == "__main__":
    main()
