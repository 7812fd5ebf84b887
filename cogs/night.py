"""Handles /night and a game night's taps. Each is answered in private, and the night's message redrawn."""

from bot.nights.actions import require_host, require_open
from bot.nights.model import Night
from bot.tables.scene import Actor
from bot.ui.layout import note
from bot.ui.night.private import EVERY_TABLE, end_question, host_screen, own_screen, standings_screen
from bot.ui.text import mention
from cogs.commands import command, group
from cogs.taps import on_tap
from cogs.visit import Visit

NIGHT = group("night", "command.night")


@command("command.night_join", NIGHT)
async def join(visit: Visit) -> None:
    await _join(visit, (await _here(visit)).id)


@command("command.night_leave", NIGHT)
async def leave(visit: Visit) -> None:
    await _leave(visit, (await _here(visit)).id)


@command("command.night_deal", NIGHT)
async def deal(visit: Visit) -> None:
    night = await _here(visit)
    is_held_up = any(match.dealt for match in night.unsettled) and visit.interaction.id not in night.requests
    await (_show_controls if is_held_up else _deal)(visit, night.id)


@command("command.night_standings", NIGHT)
async def standings(visit: Visit) -> None:
    night = await _here(visit)
    await visit.tell(standings_screen(visit.words, night, visit.user_id))
    await visit.services.nights.redraw(night)


@command("command.night_end", NIGHT)
async def end(visit: Visit) -> None:
    require_open(night := await _here(visit))
    require_host(night, night_actor(visit))
    await visit.tell(end_question(visit.words, night, visit.user_id))


@on_tap("night_join", "night_here")
async def _join(visit: Visit, night_id: str) -> None:
    await _answer(visit, await visit.services.nights.join(night_actor(visit), night_id))


@on_tap("night_leave")
async def _leave(visit: Visit, night_id: str) -> None:
    night = await visit.services.nights.leave(night_actor(visit), night_id)
    key = "night.did.leave_scored" if night.entrant(visit.user_id) else "night.did.leave"
    await _answer(visit, night, visit.words.say(key))


@on_tap("night_deal")
async def _deal(visit: Visit, night_id: str) -> None:
    night = await visit.services.nights.deal(night_actor(visit), night_id)
    asked = visit.words.say("night.did.ask", count=len(night.unanswered))
    await _answer(visit, night, asked if night.unanswered else None)


@on_tap("night_table")
async def _show_table(visit: Visit, night_id: str) -> None:
    await _answer(visit, await visit.services.nights.get(night_id))


@on_tap("night")
async def _show_standings(visit: Visit, night_id: str) -> None:
    night = await visit.services.nights.get(night_id)
    await visit.tell(standings_screen(visit.words, night, visit.user_id))


@on_tap("night_host")
async def _show_controls(visit: Visit, night_id: str) -> None:
    night = await visit.services.nights.get(night_id)
    require_open(night)
    require_host(night, night_actor(visit))
    await visit.tell(host_screen(visit.words, night, visit.user_id))


@on_tap("night_stop")
async def _stop(visit: Visit, night_id: str, number: str) -> None:
    table_id = None if visit.chosen == EVERY_TABLE else visit.chosen
    night = await visit.services.nights.stop(night_actor(visit), night_id, int(number), table_id)
    await visit.show(host_screen(visit.words, night, visit.user_id, visit.words.say("night.did.stop")))


@on_tap("night_remove")
async def _remove(visit: Visit, night_id: str, _menu: str) -> None:
    night = await visit.services.nights.remove(night_actor(visit), night_id, int(visit.chosen))
    remark = visit.words.say("night.did.remove", player=mention(int(visit.chosen)))
    screen = own_screen if night.stage == "over" else host_screen
    await visit.show(screen(visit.words, night, visit.user_id, remark))


@on_tap("night_skip")
async def _skip(visit: Visit, night_id: str) -> None:
    visit.require_manager()
    await visit.services.nights.skip(night_actor(visit), night_id)
    await visit.show(note(visit.words.say("night.did.skip")))


@on_tap("night_no_repeat")
async def _stop_repeating(visit: Visit, night_id: str) -> None:
    visit.require_manager()
    night = await visit.services.nights.stop_repeating(night_actor(visit), night_id)
    key = "night.did.no_repeat" if night.stage == "over" else "night.did.last_week"
    await visit.show(note(visit.words.say(key)))


@on_tap("night_end")
async def _end(visit: Visit, night_id: str) -> None:
    await _answer(visit, await visit.services.nights.end(night_actor(visit), night_id))


async def _here(visit: Visit) -> Night:
    return await visit.services.nights.at(visit.venue)


async def _answer(visit: Visit, night: Night, remark: str | None = None) -> None:
    await visit.show(own_screen(visit.words, night, visit.user_id, remark))


def night_actor(visit: Visit) -> Actor:
    actor = visit.actor()
    visit.is_playing = False  # no table's news will settle a doubt about this
    return actor
