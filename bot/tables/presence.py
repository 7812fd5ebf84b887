"""Leaving, coming back, and ending a game early."""

from bot.engine.cards import Seat
from bot.engine.events import NoticeKind
from bot.engine.refusal import Refusal
from bot.tables import lobby
from bot.tables.model import Pause, Table
from bot.tables.step import Step
from bot.timing import MINUTE

VOTE_SECONDS = 2 * MINUTE


def is_absent(table: Table, user_id: int) -> bool:
    seat = table.seat_of(user_id)
    return seat is not None and (table.players[seat].automatic or table.pause is not None)


def come_back(step: Step, user_id: int) -> None:
    """Whatever a seated person does takes their seat back, and wakes a paused table."""
    if not is_absent(step.table, user_id):
        return
    seat = step.seat_of(user_id)
    if step.table.players[seat].automatic:
        step.update_player(seat, away=False, covered=False, missed_in_a_row=0)
        step.notice("back", seat)
        _keep_a_host(step, seat)
    if step.table.pause:
        step.update(pause=None)
        step.restart_clock = True


def leave(step: Step, user_id: int) -> None:
    seat = step.seat_of(user_id)
    if step.table.stage == "lobby":
        lobby.unseat(step, seat)
    elif step.table.players[seat].away:
        raise Refusal("already_left")
    else:
        send_away(step, seat, "left")


def send_away(step: Step, seat: Seat, why: NoticeKind) -> None:
    step.update_player(seat, away=True)
    step.notice(why, seat)
    _keep_a_host(step, seat)
    if not any(player.present for player in step.table.players):
        pause(step, "empty")


def pause(step: Step, why: Pause) -> None:
    if step.table.stage != "lobby" and not step.table.pause:
        step.update(pause=why)
        step.restart_clock = True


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
    if seat is None or (table.unranked and (user_id == table.host or moderator)):
        return step.close("ended")
    votes = table.votes if step.now < table.votes_until else ()
    if user_id in votes:
        raise Refusal("already_voted")
    step.update(votes=(*votes, user_id), votes_until=step.now + max(VOTE_SECONDS, table.turn_seconds))
    step.notice("vote", seat)
    return end_if_agreed(step, user_id)


def end_if_agreed(step: Step, proposer: int | None = None) -> None:
    """By all who are present, so somebody's leaving can settle it. At an empty table one vote does."""
    table = step.table
    deciding = [player.user_id for player in table.players if player.present] or [proposer]
    if table.is_open and step.now < table.votes_until and all(each in table.votes for each in deciding):
        step.close("ended")


def withdraw_vote(step: Step, user_id: int) -> None:
    if user_id in step.table.votes:
        step.update(votes=tuple(each for each in step.table.votes if each != user_id))


def _keep_a_host(step: Step, start: Seat) -> None:
    players = step.table.players
    if players[step.seat_of(step.table.host)].present:
        return
    for seat in (*range(start, len(players)), *range(start)):
        if players[seat].present:
            step.update(host=players[seat].user_id)
            step.notice("host", seat)
            return
