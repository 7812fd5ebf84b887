"""Deals. Before a ranked deal, whoever has long been silent is asked whether they are still there."""

from dataclasses import replace

from bot.engine import series
from bot.engine.refusal import Refusal
from bot.tables.model import Table
from bot.tables.steps import teams
from bot.tables.steps.step import Step
from bot.timing import MINUTE

SILENT_AFTER = 5 * MINUTE


def seconds_to_answer(table: Table) -> float:
    return max(MINUTE, table.turn_seconds // 2)


def deal_or_ask(step: Step, dealer: int, host_silent_after: float) -> None:
    table = step.table
    if not table.can_deal:
        raise Refusal("uneven_teams" if table.rules.teams else "too_few_players")
    if table.roll_call:
        if dealer not in table.roll_call:
            raise Refusal("roll_call_under_way", at=int(table.deadline))
        return answer(step, dealer)

    def is_silent(person: int) -> bool:
        allowed = max(table.turn_seconds, host_silent_after if person == table.host else SILENT_AFTER)
        return step.now - (table.players[step.seat_of(person)].seen_at or table.opened_at) >= allowed

    silent = tuple(person for person in table.people if person != dealer and is_silent(person))
    if table.unranked or not silent:
        return _deal(step)
    step.table = replace(step.table, roll_call=silent)
    step.restart_clock = True
    return None


def answer(step: Step, user_id: int) -> None:
    """Anything that a seated person does in the lobby shows that they are there."""
    if (seat := step.table.seat_of(user_id)) is not None:
        step.update_player(seat, seen_at=step.now)


def say_here(step: Step, user_id: int) -> None:
    if user_id not in step.table.roll_call:
        raise Refusal("left_out" if user_id in step.table.left_out else "not_called")
    answer(step, user_id)


def settle(step: Step) -> None:
    """Deals once everybody who was asked has answered or gone."""
    table = step.table
    if table.stage != "lobby" or not table.roll_call or not step.before.table.roll_call:
        return
    silent = [each.user_id for each in table.players if each.seen_at != step.now]
    waiting = tuple(person for person in table.roll_call if person in silent)
    can_play = table.can_deal
    step.table = replace(step.table, roll_call=waiting if can_play else ())
    if not can_play:
        step.restart_clock = True
    elif not waiting:
        _deal(step)


def _deal(step: Step) -> None:
    teams.seat_in_turn(step)
    table = step.table
    step.start_hand(*series.begin(table.rules, table.goal, len(table.players), step.entropy()))
    step.table = replace(step.table, invitations=())
