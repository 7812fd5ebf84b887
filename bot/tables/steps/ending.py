"""Ends a game early: by agreement, by taking the win, or by resigning."""

from dataclasses import replace

from bot.engine.refusal import Refusal
from bot.tables.model import Table
from bot.tables.steps import lobby, presence
from bot.tables.steps.step import Step
from bot.timing import MINUTE

VOTE_SECONDS = 2 * MINUTE


def is_unopposed(table: Table, user_id: int) -> bool:
    """Says whether this is a ranked game in which their side is the only one left at the table."""
    seat = table.seat_of(user_id)
    if seat is None or table.unranked or table.stage == "lobby":
        return False
    present = table.sides_where(lambda each: each.present)
    return seat in table.win_owed_to or present == {table.rules.side_of(seat)}


def end(step: Step, user_id: int, *, moderator: bool) -> None:
    table = step.table
    seat = table.seat_of(user_id)
    if table.stage == "lobby":
        if not moderator:
            step.seat_of(user_id)
            lobby.require_host(step, user_id)
        return step.close("lobby_ended")
    if seat is None and not moderator:
        raise Refusal("may_not_end")
    if seat is None or (table.unranked and not table.night and (user_id == table.host or moderator)):
        return step.close("ended")
    if is_unopposed(table, user_id):
        raise Refusal("unopposed")
    presence.require_own_seat(step, user_id)
    if table.win_owed_to:
        raise Refusal("win_is_theirs")
    return _vote(step, user_id)


def call_off(step: Step, user_id: int) -> None:
    """Gives up a win by forfeit. Teammates who are present must agree."""
    if not is_unopposed(step.table, user_id):
        raise Refusal("no_win_to_take")
    _vote(step, user_id)


def _vote(step: Step, user_id: int) -> None:
    table = step.table
    votes = table.votes if step.now < table.votes_until else ()
    if user_id in votes:
        raise Refusal("already_voted")
    until = step.now + max(VOTE_SECONDS, table.turn_seconds)
    step.table = replace(table, votes=(*votes, user_id), votes_until=until)
    step.notice("vote", step.seat_of(user_id))
    _end_if_agreed(step, user_id)


def withdraw_vote(step: Step, user_id: int) -> None:
    if user_id in step.table.votes:
        step.table = replace(step.table, votes=tuple(each for each in step.table.votes if each != user_id))


def take_back_vote(step: Step, user_id: int) -> None:
    if user_id not in step.table.votes:
        raise Refusal("no_vote")
    withdraw_vote(step, user_id)


def take_win(step: Step, user_id: int) -> None:
    if step.seat_of(user_id) not in step.table.win_owed_to:
        raise Refusal("no_win_to_take")
    step.award_win()


def resign(step: Step, user_id: int) -> None:
    """The game ends at once if one side remains."""
    if step.table.stage == "lobby":
        raise Refusal("not_dealt")
    presence.send_away(step, presence.require_own_seat(step, user_id), "resigned")
    table = step.table
    if not table.unranked and len(table.sides_where(lambda each: not each.gone)) == 1:
        left = [seat for seat, each in enumerate(table.players) if not each.gone]
        present = [seat for seat in left if table.players[seat].present]
        step.table = replace(table, win_owed_to=tuple(present or left))
        step.award_win()


def settle(step: Step) -> None:
    """Somebody's leaving can settle a vote, or leave one side with a win to take."""
    table = step.table
    if not table.is_open or table.stage == "lobby":
        return
    if not table.unranked:
        if any(each.away and not each.long_away and each.away_at is None for each in table.players):
            presence.restart_absences(step)  # an earlier release did not note when they went
        were, are = (each.sides_where(lambda player: player.present) for each in (step.before.table, table))
        if len(are) < min(2, len(were)):  # a vote to end it together is not a wish to give up the win
            step.table = replace(step.table, votes=())
        _owe_the_win(step)
    _end_if_agreed(step)


def _owe_the_win(step: Step) -> None:
    """It lapses if an opponent comes back. If everybody has drifted off together, nobody keeps it."""
    table = step.table
    present = [seat for seat, each in enumerate(table.players) if each.present]
    kept = [seat for seat in table.win_owed_to if table.win_is_kept and not table.players[seat].gone]
    owed = tuple(sorted({*present, *kept}))
    if len(sides := {*map(table.rules.side_of, owed)}) > 1 and kept:
        presence.restart_absences(step, kept)  # they stepped away from a game that was won
    if len(sides) != 1 or step.table.sides_where(lambda each: not each.long_away) - sides:
        owed = ()
    is_drifting = all(each.missed_in_a_row and not each.gone for each in table.players)
    is_kept = bool(owed) and (table.win_is_kept or not is_drifting)
    if (owed, is_kept) != (table.win_owed_to, table.win_is_kept):
        step.table = replace(step.table, win_owed_to=owed, win_is_kept=is_kept)


def _end_if_agreed(step: Step, proposer: int | None = None) -> None:
    """All who are present must agree. At an empty table one vote does."""
    table = step.table
    deciding = [player.user_id for player in table.players if player.present] or [proposer]
    if step.now < table.votes_until and all(each in table.votes for each in deciding):
        step.close("ended")
