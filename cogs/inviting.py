"""Handles challenges and invitations, and the answers to them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import discord

from bot.engine.games import Choices, Game
from bot.engine.refusal import Refusal
from bot.tables.changes import Change
from bot.tables.steps import inviting, lobby, roll_call
from bot.ui.lobby.gathering import guest_picker, invited_note
from bot.ui.refusals import refusal_text
from cogs.taps import on_tap
from cogs.threads import lead_there, open_in_thread, thread_parent
from cogs.visit import Visit, shown_name

Person = discord.User | discord.Member


async def challenge(visit: Visit, person: Person, game: Game, choices: Choices) -> None:
    await visit.require_access()
    if person.id == visit.interaction.application_id or person == visit.interaction.client.user:
        against_computer = partial(lobby.play_computer, user_id=visit.user_id)
        await _open_here_or_in_thread(visit, game, choices, against_computer)
        return
    if game.base.teams:  # before any thread is opened for it
        raise Refusal("needs_teams")
    guests = await _guests(visit, [person])
    async with visit.services.invitations.sending(visit.actor(), guests):
        offer = partial(inviting.invite, kind="challenge", sender_id=visit.user_id, guests=guests)
        await _open_here_or_in_thread(visit, game, choices, offer, *guests.values())


async def invite(visit: Visit, people: Sequence[Person], table_id: str | None = None) -> None:
    await visit.require_access()
    guests = await _guests(visit, people)
    news = await visit.lobbies.invite(visit.actor(table_id), guests)
    visit.services.delivery.show(news)
    await visit.show(invited_note(visit.words, news.public.table, list(guests)))


async def ask_whom(visit: Visit, table_id: str) -> None:
    table = (await visit.tables.current(visit.channel_id)).public.table
    lobby.require_seat_to_offer(table, table_id, visit.user_id, now := visit.services.clock())
    await visit.services.delivery.reset_menu(visit)
    await visit.tell(guest_picker(visit.words, table, now, visit.interaction.id))


@on_tap("invite")
async def invite_picked(visit: Visit, table_id: str, _generation: str = "") -> None:
    interaction = visit.interaction
    data: Mapping[str, Any] = interaction.data or {}
    resolved = discord.app_commands.Namespace._get_resolved_items(interaction, data["resolved"])
    try:
        await invite(visit, [each for each in resolved.values() if isinstance(each, Person)], table_id)
    except Refusal as refusal:
        if not refusal.reason.startswith("guest_"):
            raise
        table = (await visit.tables.peek(visit.channel_id, None)).table
        why = refusal_text(visit.words, refusal)
        await visit.show(guest_picker(visit.words, table, visit.services.clock(), interaction.id, why))


@on_tap("decline")
async def decline(visit: Visit, table_id: str) -> None:
    await visit.deliver(await visit.lobbies.decline(visit.actor(table_id)))


@on_tap("withdraw")
async def withdraw(visit: Visit, table_id: str) -> None:
    await visit.act(partial(inviting.withdraw, moderator=visit.actor().moderator), table_id)


@on_tap("here")
async def answer_roll_call(visit: Visit, table_id: str) -> None:
    await visit.require_access()
    await visit.act(roll_call.say_here, table_id)


async def _open_here_or_in_thread(
    visit: Visit, game: Game, choices: Choices, then: Change, *others: str
) -> None:
    try:
        await visit.deliver(await visit.lobbies.start(visit.actor(), game, choices, then=then))
    except Refusal as refusal:
        channel = visit.interaction.channel
        # A thread beside a private one would be a public one.
        is_private = isinstance(channel, discord.Thread) and channel.is_private()
        if refusal.reason != "table_exists" or thread_parent(visit) is None or is_private:
            raise
        news = await open_in_thread(visit, game, choices, then, others)
        await lead_there(visit, news, "lobby.thread_opened")


async def _guests(visit: Visit, people: Sequence[Person]) -> dict[int, str]:
    """Returns their names, if each could come."""
    for person in people:
        if person.id == visit.user_id:
            raise Refusal("guest_is_you")
        if person.bot:
            raise Refusal("guest_is_bot", guest=person.id)
        if not isinstance(person, discord.Member):
            raise Refusal("guest_not_here", guest=person.id)
        if not await _can_see(visit, person):
            raise Refusal("guest_shut_out", guest=person.id)
    return {person.id: shown_name(visit.words, person) for person in people}


async def _can_see(visit: Visit, member: discord.Member) -> bool:
    channel, powers = visit.interaction.channel, member.resolved_permissions
    if powers is None and isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        powers = channel.permissions_for(member)
    if powers is None or not powers.view_channel:
        return False
    if isinstance(channel, discord.Thread) and channel.is_private() and not powers.manage_threads:
        return await visit.services.sender.is_in_thread(channel.id, member.id)
    return True
