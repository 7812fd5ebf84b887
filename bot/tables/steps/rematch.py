"""Makes a new lobby a rematch of an old table."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bot.engine.games import Choices
from bot.engine.refusal import Refusal
from bot.opponents.players import next_level
from bot.tables.model import Table
from bot.tables.scene import Actor
from bot.tables.steps import inviting, lobby, teams
from bot.tables.steps.step import Step


def as_before(step: Step, *, old: Table, actor: Actor, guests: Mapping[int, str], harder: bool) -> None:
    step.table = replace(step.table, rematch_of=old.id, own_thread=old.own_thread, language=old.language)
    own = old.players[old.seat_of(actor.user_id) or 0].team
    step.update_player(0, team=own)
    for player in old.players:
        if player.level:
            is_raised = harder and (own is None or player.team != own)
            level = (is_raised and next_level(old.top_level)) or player.level
            lobby.seat_computer(step, actor.user_id, level)
            step.update_player(-1, team=player.team)
    lobby.mark_casual(step, actor.user_id, old.casual)
    _ask_the_others(step, actor, guests)
    if old.is_solo:
        lobby.deal(step, actor.user_id)


def sit_down_too(step: Step, *, old: Table, actor: Actor, guests: Mapping[int, str], wanted: Choices) -> None:
    if step.table.rematch_of != old.id:
        raise Refusal("table_exists")
    if step.table.stage == "lobby" and not wanted.items() <= step.table.setup.choices.items():
        raise Refusal("rematch_under_way")
    lobby.join(step, actor.user_id, actor.name)
    if (seat := old.seat_of(actor.user_id)) is not None and (team := old.players[seat].team) is not None:
        with suppress(Refusal):  # it has filled up, or the game has been changed
            teams.move(step, len(step.table.players) - 1, team)
    if step.table.host not in old.people and actor.user_id in old.people:
        step.table = replace(step.table, host=actor.user_id)  # an onlooker only kept the table for them
    _ask_the_others(step, actor, guests)


def _ask_the_others(step: Step, actor: Actor, guests: Mapping[int, str]) -> None:
    table = step.table
    settled = (*table.people, *table.removed, *(each.user_id for each in table.invitations))
    wanted = [(guest, name) for guest, name in guests.items() if guest not in settled]
    inviting.invite(step, "rematch", actor.user_id, dict(wanted[: max(0, table.free_seats(step.now))]))
