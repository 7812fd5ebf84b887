"""Puts players on teams, before the deal."""

from dataclasses import replace
from itertools import chain

from bot.engine.refusal import Refusal
from bot.tables.model import Table
from bot.tables.steps.step import Step

_BEST = 3  # players in a team


def assign(step: Step) -> None:
    """Whoever has none joins the smaller team. In a game without teams, nobody has one."""
    for seat, player in enumerate(step.table.players):
        sizes = step.table.team_sizes
        if not sizes and player.team is not None:
            step.update_player(seat, team=None)
        elif sizes and player.team is None:
            step.update_player(seat, team=sizes.index(min(sizes)))


def move(step: Step, seat: int, team: int) -> None:
    table = step.table
    most = table.rules.max_players // _count(table)
    if table.players[seat].team != team and table.team_sizes[team] >= most:
        raise Refusal("team_full", most=most)
    step.update_player(seat, team=team)


def switch(step: Step, seat: int) -> None:
    move(step, seat, ((step.table.players[seat].team or 0) + 1) % _count(step.table))


def shuffle(step: Step) -> None:
    count, seats = _count(step.table), list(range(len(step.table.players)))
    step.entropy().shuffle(seats)
    for place, seat in enumerate(seats):
        step.update_player(seat, team=place % count)


def empty_seats(table: Table) -> int:
    """Returns how many more would make a good game."""
    if not table.rules.teams:
        return max(0, table.rules.seat_counts[0] - len(table.players))
    return max(_BEST, *table.team_sizes) * table.rules.teams - len(table.players)


def seat_in_turn(step: Step) -> None:
    """At the deal, the teams take alternate seats."""
    table = step.table
    if table.rules.teams:
        sides = [[each for each in table.players if each.team == team] for team in range(table.rules.teams)]
        step.table = replace(step.table, players=tuple(chain(*zip(*sides, strict=True))))


def _count(table: Table) -> int:
    if not table.rules.teams:
        raise Refusal("no_teams")
    return table.rules.teams
