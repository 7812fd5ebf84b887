"""Runs a table in play: moves, stand-ins, and everything that the clock does."""

from dataclasses import replace

from bot.engine.actions import Action, Answer
from bot.engine.cards import Seat
from bot.engine.orders import follow_order, order_in_force
from bot.engine.refusal import Refusal
from bot.engine.series import Series, next_hand
from bot.engine.view import PlayerView, view_of
from bot.opponents.minds import MINDS
from bot.tables.model import Pace, Saved, Stage, Table
from bot.tables.steps import ending, inviting, lobby, presence, roll_call
from bot.tables.steps.step import Step
from bot.timing import DAY, EARLY, MINUTE

LOBBY_SECONDS = 15 * MINUTE
SOLO_IDLE_SECONDS = 15 * MINUTE
PAUSE_SECONDS = {"empty": DAY, "idle": DAY, "blocked": 7 * DAY}
GRACE_SECONDS = 90
RETRY_MOVE_SECONDS = 15
AWAY_AFTER_TURNS, GONE_AFTER_TURNS = 2, 4  # time-outs in a row
SHORTEST_REMINDED_ANSWER = MINUTE


def answer_seconds(table: Table, pace: Pace) -> int:
    """An answer's time is never longer than a turn, and in a slow game is the same share of it as usual."""
    return min(table.turn_seconds, max(pace.answer, table.turn_seconds * pace.answer // Pace().turn))


def lobby_seconds(table: Table) -> int:
    return max(LOBBY_SECONDS, table.turn_seconds)


def require_play(table: Table) -> None:
    if table.stage != "playing":
        raise Refusal("not_dealt" if table.stage == "lobby" else "between_hands")


def move(step: Step, seat: Seat, action: Action, request_id: int = 0) -> None:
    step.play(seat, action)
    step.update_player(seat, last_move_id=request_id)
    if not isinstance(action, Answer):
        ending.withdraw_vote(step, (player := step.table.players[seat]).user_id or 0)
        step.update_player(seat, missed_in_a_row=0, away_for=0.0, last_missed=player.turns)


def computer_move(step: Step, table_id: str, view: PlayerView, action: Action) -> None:
    """Makes a computer's move, unless the table has moved on while it was thinking."""
    assert view.seat is not None
    if step.in_play and step.table.id == table_id:
        state = step.playing.state
        if state.decision == view.decision and view.seat in state.awaited:
            step.play(view.seat, action)


def is_due(table: Table, now: float) -> bool:
    return table.wake_at is not None and now >= table.wake_at - EARLY


def waits_for_people(saved: Saved) -> bool:
    """Says whether the table is waiting for people, and not for a computer, a stand-in or the next deal."""
    table, series = saved.table, saved.series
    if series is None or table.pause:
        return True
    is_automatic = any(table.players[seat].automatic for seat in series.state.awaited)
    return table.stage == "playing" and not is_automatic


def tick(step: Step) -> None:
    """Does what is due. This reads only stored state, so a late or repeated alarm does no harm."""
    table = step.table
    if not is_due(table, step.now):
        return
    if table.stage == "lobby" and step.now < table.deadline - EARLY:
        inviting.open_kept_seats(step)
    elif table.roll_call:
        lobby.leave_out_the_silent(step)
    elif table.stage == "lobby":
        step.close("lobby_expired")
    elif table.pause:
        step.close("abandoned")
    elif table.stage == "between_hands":
        step.start_hand(*next_hand(step.playing, step.entropy()))
    elif _instant_answer(step):  # a standing order given while this table was out of memory
        give_instant_answers(step)
    elif stand_in(step) or any(table.players[seat].level for seat in step.playing.state.awaited):
        pass  # a computer makes its own move, and never runs out of time
    elif step.now >= table.deadline - EARLY:
        _time_out(step)
    elif table.remind_at is not None and step.now >= table.remind_at - EARLY:
        step.table = replace(step.table, remind_at=None)
        step.reminder = True
    else:  # somebody took their seat back first, so the clock is only set again
        step.table = replace(step.table, wake_at=None)


def leave(step: Step, user_id: int) -> None:
    presence.leave(step, user_id)
    stand_in(step)


def resign(step: Step, user_id: int) -> None:
    ending.resign(step, user_id)
    stand_in(step)


def stand_in(step: Step) -> bool:
    """Makes one move, if it is an absent person's turn."""
    if not step.in_play or step.playing.state.question:
        return False
    seat = step.playing.state.turn
    player = step.table.players[seat]
    if player.level or not player.automatic:
        return False
    _cover(step, seat)
    step.notice("stand_in", seat)
    view = view_of(step.playing.state, seat, step.log)
    step.play(seat, MINDS[view.rules.kind].stand_in(view, step.entropy()))
    return True


def grant_grace(step: Step) -> None:
    """After an outage, nobody loses a turn to the time when they could not play."""
    presence.restart_absences(step)
    table = step.table
    if table.stage == "between_hands" and not table.pause:
        return
    fair = step.now + min(GRACE_SECONDS, allowance(step.table, step.series, step.pace))
    if table.deadline < fair:
        step.table = replace(step.table, deadline=fair, remind_at=None)


def give_back(step: Step, lost: float) -> None:
    """Gives back the time in which the players could not act, and in any case enough to try a move again."""
    table, allowed = step.table, allowance(step.table, step.series, step.pace)
    deadline = min(step.now + allowed, max(table.deadline + lost, step.now + RETRY_MOVE_SECONDS))
    later = max(0.0, deadline - table.deadline)
    remind_at = table.remind_at and table.remind_at + later
    step.table = replace(table, deadline=table.deadline + later, remind_at=remind_at)


def give_instant_answers(step: Step) -> None:
    while step.in_play and (instant := _instant_answer(step)):
        step.notice("ordered", instant[0])
        step.play(*instant)


def settle(step: Step) -> None:
    """Finishes any change: it does what needs no waiting, then sets the clock."""
    roll_call.settle(step)
    give_instant_answers(step)
    if step.table.stage == "playing":
        if step.playing.state.ending:
            stage: Stage = "finished" if step.playing.is_over else "between_hands"
            step.table = replace(step.table, stage=stage, pause=None)
            step.note_score()
        else:
            _count_turn(step)
    ending.settle(step)
    _set_clock(step)


def _time_out(step: Step) -> None:
    state = step.playing.state
    if step.table.is_solo:
        presence.pause(step, "idle")
    elif state.question:
        for seat in state.awaited:
            step.notice("unanswered", seat)
            step.play(seat, Answer("allow"))
    else:
        player = step.table.players[state.turn]
        in_a_row = player.missed_in_a_row + 1
        _cover(step, state.turn)
        step.update_player(state.turn, missed_in_a_row=in_a_row)
        if in_a_row >= GONE_AFTER_TURNS and not step.table.unranked:
            presence.send_away(step, state.turn, "stalled_out")
        elif in_a_row >= AWAY_AFTER_TURNS:
            presence.send_away(step, state.turn, "away")
        else:
            step.notice("timed_out", state.turn)
        stand_in(step)


def _cover(step: Step, seat: Seat) -> None:
    """A turn is missed only once, and not at all if they moved in it."""
    player = step.table.players[seat]
    missed = player.missed + (player.last_missed != player.turns)
    step.update_player(seat, covered=True, missed=missed, last_missed=player.turns)


def _instant_answer(step: Step) -> tuple[Seat, Answer] | None:
    state = step.playing.state
    for seat in state.awaited if state.question else ():
        player = step.table.players[seat]
        if player.user_id is not None and player.automatic:
            return seat, Answer("allow")
        chosen = step.preferences(player.user_id or 0).order
        if answer := follow_order(step.view(seat), order_in_force(state.rules, chosen)):
            return seat, answer
    return None


def _count_turn(step: Step) -> None:
    state = step.playing.state
    key = (step.playing.hand_number, state.turns)
    if key != step.table.turn_key:
        for seat, player in enumerate(step.table.players):
            if player.covered or seat == state.turn:
                step.update_player(seat, covered=False, turns=player.turns + (seat == state.turn))
        step.table = replace(step.table, turn_key=key)


def allowance(table: Table, series: Series | None, pace: Pace) -> float:
    """Returns how long the table gives to whatever it is waiting for."""
    if series is None:
        return roll_call.seconds_to_answer(table) if table.roll_call else lobby_seconds(table)
    if table.pause:
        return PAUSE_SECONDS[table.pause]
    if table.stage == "between_hands":
        return pace.between_hands
    if table.is_solo:
        return max(SOLO_IDLE_SECONDS, table.turn_seconds)
    return answer_seconds(table, pace) if series.state.question else table.turn_seconds


def _set_clock(step: Step) -> None:
    table, now = step.table, step.now
    if not table.is_open:
        step.table = replace(step.table, wake_at=None)
        return
    deadline, remind_at = table.deadline, table.remind_at
    if step.restart_clock:
        allowed = allowance(step.table, step.series, step.pace)
        deadline, remind_at = now + allowed, None
        timed = step.in_play and not table.is_solo
        if timed and (not step.playing.state.question or allowed >= SHORTEST_REMINDED_ANSWER):
            remind_at = deadline - allowed / 3
    wake_at = remind_at or deadline
    if step.in_play and any(table.players[seat].automatic for seat in step.playing.state.awaited):
        wake_at = now + step.pace.computer / (2 if step.playing.state.question else 1)
    kept = (each.kept_until for each in table.invited.values())
    wake_at = min(filter(None, (wake_at, presence.next_long_absence(table), *kept)))
    votes = table.votes if now < table.votes_until else ()
    step.table = replace(step.table, deadline=deadline, remind_at=remind_at, wake_at=wake_at, votes=votes)
