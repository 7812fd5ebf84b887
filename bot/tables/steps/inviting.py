"""Invites people to a lobby, and takes their answers."""

from collections.abc import Mapping
from dataclasses import replace

from bot.engine.refusal import Refusal
from bot.tables.model import Invitation, InvitationKind
from bot.tables.steps import lobby
from bot.tables.steps.names import NAME_LENGTH
from bot.tables.steps.step import Step
from bot.timing import DAY, EARLY, MINUTE
from data.masking import is_among

SEAT_KEPT = 2 * MINUTE
_FOR_GOOD = 365 * DAY


def invite(step: Step, kind: InvitationKind, sender_id: int, guests: Mapping[int, str]) -> None:
    lobby.require_lobby(step)
    sender = step.table.players[step.seat_of(sender_id)]
    kept_until = step.now + (_FOR_GOOD if kind == "challenge" else SEAT_KEPT)
    for guest, name in guests.items():
        table = step.table
        if guest in table.people:
            raise Refusal("guest_seated", guest=guest)
        if is_among(guest, table.removed):
            raise Refusal("guest_removed", guest=guest)
        if any(each.user_id == guest for each in table.invitations):
            raise Refusal("guest_invited" if guest in table.invited else "guest_declined", guest=guest)
        if table.free_seats(step.now) <= 0:
            raise Refusal("no_seat_to_keep", guest=guest, most=table.rules.max_players)
        invitation = Invitation(kind, guest, name[:NAME_LENGTH], sender_id, sender.name, kept_until)
        step.table = replace(step.table, invitations=(*table.invitations, invitation))


def open_kept_seats(step: Step) -> None:
    lapsed = (
        replace(each, kept_until=0.0) if each.kept_until <= step.now + EARLY else each
        for each in step.table.invitations
    )
    step.table = replace(step.table, invitations=tuple(lapsed))


def decline(step: Step, user_id: int) -> None:
    table = step.table
    if user_id not in table.invited:
        raise Refusal("not_invited")
    declined = replace(table.invited[user_id], declined=True)
    answered = (declined if each.user_id == user_id else each for each in table.invitations)
    step.table = replace(table, invitations=tuple(answered))
    if table.challenge:
        step.close("declined")


def withdraw(step: Step, user_id: int, *, moderator: bool) -> None:
    """Withdraws a challenge, and never the game that it may have become by now."""
    if step.table.challenge is None:
        raise Refusal("challenge_accepted")
    if not moderator:
        lobby.require_host(step, user_id)
    step.close("lobby_ended")
