"""Handles /help, the taps of a server's home, and calling players."""

from contextlib import suppress
from functools import partial
from typing import cast

from bot.delivery.failures import may_open_threads
from bot.delivery.visibility import can_see
from bot.engine.refusal import Refusal
from bot.home.calls import Span
from bot.ui.home.calls import wish_screen
from bot.ui.home.panel import commands_screen, home_screen, how_screen
from cogs.commands import command
from cogs.lobby import open_table
from cogs.options import read_game
from cogs.taps import on_tap
from cogs.threads import lead_there, new_thread, start_in, thread_parent
from cogs.visit import Visit

_LOBBIES_ON_A_PHONE = 2


@command("command.help", None, "help")
async def help_command(visit: Visit) -> None:
    await show_home(visit)


@on_tap("home")
async def show_home(visit: Visit) -> None:
    if _is_in_a_server(visit):
        view = await visit.services.homes.view(visit.guild_id, partial(can_see, visit.interaction.user))
        await visit.show(home_screen(visit.phrasebook, view, _LOBBIES_ON_A_PHONE))
    else:
        await show_how(visit)


@on_tap("how")
async def show_how(visit: Visit) -> None:
    await visit.show(how_screen(visit.words, has_home=visit.in_private and _is_in_a_server(visit)))


@on_tap("commands")
async def show_commands(visit: Visit) -> None:
    await visit.show(commands_screen(visit.words, list(visit.phrasebook.titles.values())))


@on_tap("play")
async def play(visit: Visit) -> None:
    """In a home channel the lobby gets a thread, so that the panel stays in sight."""
    services, game = visit.services, read_game(visit, None)
    home = await services.homes.find(visit.guild_id)
    if home and home.channel_id == visit.channel_id and can_open_threads(visit):
        await visit.lobbies.require_welcome(visit.actor())
        for scene in await visit.lobbies.beside(visit.venue, visit.user_id):
            if scene.table.host == visit.user_id:
                raise Refusal("hosting_there", channel=scene.table.venue.channel_id)
        services.threads.require(visit.user_id, "too_many_threads")
        try:
            thread = await new_thread(visit, game, [visit.name])
        except Refusal as refusal:
            if refusal.reason != "no_thread":
                raise
        else:
            return await lead_there(visit, await start_in(visit, thread, game, {}), "lobby.thread_opened")
    return await open_table(visit, game, {})


def can_open_threads(visit: Visit) -> bool:
    is_allowed = may_open_threads(visit.interaction.app_permissions)
    return visit.services.shows_threads and is_allowed and thread_parent(visit) is not None


@on_tap("call_me")
async def show_wish(visit: Visit) -> None:
    wish = await visit.services.calls.wish_of(visit.guild_id, visit.user_id)
    await visit.tell(wish_screen(visit.words, wish))


@on_tap("wish", "no_calls")
async def set_wish(visit: Visit, span: str = "off") -> None:
    wish = await visit.services.calls.wish(visit.guild_id, visit.user_id, cast(Span, span))
    await visit.show(wish_screen(visit.words, wish))


@on_tap("call")
async def call_players(visit: Visit, table_id: str) -> None:
    await visit.require_access()
    await visit.deliver(await visit.services.calls.call(visit.actor(table_id)))


@on_tap("call_join")
async def answer_call(visit: Visit, table_id: str) -> None:
    """The call stays where it is, for the others who were called."""
    await visit.require_access()
    await visit.services.calls.note_answer(table_id, visit.user_id)
    await lead_there(visit, await visit.lobbies.join(visit.actor(table_id)), "lobby.thread_joined")


def _is_in_a_server(visit: Visit) -> bool:
    with suppress(Refusal):
        return bool(visit.guild_id)
    return False
