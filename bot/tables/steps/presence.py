"""Lets a player leave a table, be away from it, and come back."""

from collections.abc import Callable, Collection
from dataclasses import replace

from bot.engine.cards import Seat
from bot.engine.events import NoticeKind
from bot.engine.refusal import Refusal
from bot.tables.model import Blockage, Pause, Table
from bot.tables.steps import lobby
from bot.tables.steps.step import Step
from bot.timing import EARLY, MINUTE

LONG_AWAY = MINUTE


def is_absent(table: Table, user_id: int) -> bool:
    """Says whether they have a seat to take back, or a paused table to wake."""
    seat = table.seat_of(user_id)
    if seat is None or table.players[seat].gone:
        return False
    return table.players[seat].automatic or table.pause is not None


def require_cards(table: Table, user_id: int, table_id: str | None = None) -> Seat:
    """`table_id` is the table that a tapped button was made for."""
    if (seat := table.seat_of(user_id)) is not None and table.stage != "lobby":
        return seat
    if table_id not in (None, table.id):
        raise Refusal("old_game")
    in_lobby = "not_seated_lobby" if seat is None else "not_dealt"
    raise Refusal(in_lobby if table.stage == "lobby" else "not_seated")


def require_own_seat(step: Step, user_id: int) -> Seat:
    if step.table.players[seat := step.seat_of(user_id)].gone:
        raise Refusal("seat_gone")
    return seat


def come_back(step: Step, user_id: int) -> None:
    """Whatever a seated person does takes their seat back. Only a move clears their time-outs."""
    if not is_absent(step.table, user_id):
        return
    seat = step.seat_of(user_id)
    if (player := step.table.players[seat]).automatic:
        used = player.away_for if player.away_at is None else step.now - player.away_at
        used = LONG_AWAY if player.long_away else used
        step.update_player(seat, away=False, covered=False, away_at=None, away_for=used, long_away=False)
        step.notice("back", seat)
        _keep_a_host(step, seat)
    if step.table.pause:
        step.table = replace(step.table, pause=None, blockage=None)
        restart_absences(step)
        step.restart_clock = True


def leave(step: Step, user_id: int) -> None:
    seat = require_own_seat(step, user_id)
    if step.table.stage == "lobby":
        lobby.get_up(step, seat)
    elif step.table.players[seat].away:
        raise Refusal("already_left")
    else:
        send_away(step, seat, "left")


def send_away(step: Step, seat: Seat, why: NoticeKind) -> None:
    """Only somebody who seems to be away is given a minute before the others may take the win."""
    away_at = step.now - step.table.players[seat].away_for if why == "away" else None
    gone = why in ("resigned", "stalled_out")
    step.update_player(seat, away=True, away_at=away_at, long_away=away_at is None, gone=gone)
    step.notice(why, seat)
    _keep_a_host(step, seat)
    if not any(player.present for player in step.table.players):
        pause(step, "empty")


def next_long_absence(table: Table) -> float | None:
    """Returns when somebody will have been away for their minute, where that matters."""
    if table.unranked or table.pause:
        return None
    return min((each.away_at + LONG_AWAY for each in table.players if each.away_at is not None), default=None)


def note_long_absences(step: Step, was_cut_off_since: Callable[[float], bool]) -> None:
    """A minute in which the bot could not be reached begins again."""
    for seat, player in enumerate(step.table.players):
        if player.away_at is not None and step.now >= player.away_at + LONG_AWAY - EARLY:
            is_fair = not was_cut_off_since(player.away_at)
            step.update_player(seat, away_at=None if is_fair else step.now, long_away=is_fair)


def restart_absences(step: Step, even: Collection[Seat] = ()) -> None:
    """Gives a new minute to those who are in theirs, and `even` to these others who are away."""
    for seat, player in enumerate(step.table.players):
        if player.away and not player.gone and (seat in even or not player.long_away):
            step.update_player(seat, away_at=step.now, long_away=False)


def pause(step: Step, why: Pause, blockage: Blockage | None = None) -> None:
    if step.table.stage != "lobby" and not step.table.pause:
        step.table = replace(step.table, pause=why, blockage=blockage)
        step.restart_clock = True


def _keep_a_host(step: Step, start: Seat) -> None:
    players = step.table.players
    if players[step.seat_of(step.table.host)].present:
        return
    for seat in (*range(start, len(players)), *range(start)):
        if players[seat].present:
            step.table = replace(step.table, host=players[seat].user_id)
            step.notice("host", seat)
            return
