"""Handles what a manager can do about a player or a result: void, restore, hide and bar."""

from bot.engine.refusal import Refusal
from bot.language.catalogue import Language
from bot.language.reading import unaccented
from bot.league.admin import Voided
from bot.ui.layout import confirmation, note
from bot.ui.league.admin import moved_titles, night_label
from bot.ui.text import lines, mention, plain, when
from cogs import managing
from cogs.services import Services
from cogs.taps import on_tap
from cogs.visit import Visit


async def set_voided(
    visit: Visit, number: int | None, player: int | None, night: str | None, voided: bool
) -> None:
    """A player's games, or a night, are voided only once the manager has been asked."""
    admin, words, guild_id = visit.services.admin, visit.words, visit.require_manager()
    if [number, player, night].count(None) != 2:
        raise Refusal("void_what")
    if number:
        done = await admin.set_voided(guild_id, visit.user_id, number, voided)
        if voided:
            key = "admin.voided" if done.is_recounted else "admin.voided_counting"
        else:
            key = "admin.restored" if done.is_recounted else "admin.restored_counting"
        await _report(visit, words.say(key, number=number), done)
    elif player and voided:
        season = (await managing.running_season(visit)).number
        count = len(await admin.games_of(guild_id, season, player, voided=True))
        question = words.say("admin.confirm_void_player", player=mention(player), count=count)
        await visit.tell(confirmation(words, question, "void_player", season, player))
    elif player:
        await _set_player_voided(visit, (await managing.running_season(visit)).number, player, voided=False)
    elif voided:
        night_id, label = await _find_night(visit, night or "")
        question = words.say("admin.confirm_void_night", night=plain(label))
        await visit.tell(confirmation(words, question, "void_night", night_id))
    else:
        night_id, _ = await _find_night(visit, night or "")
        await admin.set_night_voided(guild_id, visit.user_id, night_id, voided=False)
        await visit.tell(note(words.say("admin.night_restored")))


@on_tap("void_player")
async def confirm_void_player(visit: Visit, season: str, player: str) -> None:
    await _set_player_voided(visit, int(season), int(player), voided=True)


@on_tap("void_night")
async def confirm_void_night(visit: Visit, night_id: str) -> None:
    await visit.services.admin.set_night_voided(visit.require_manager(), visit.user_id, night_id, voided=True)
    await visit.show(note(visit.words.say("admin.night_voided")))


async def _set_player_voided(visit: Visit, season: int, player: int, *, voided: bool) -> None:
    guild_id = visit.require_manager()
    done = await visit.services.admin.set_player_voided(guild_id, visit.user_id, season, player, voided)
    key = "admin.player_voided" if voided else "admin.player_restored"
    await _report(visit, visit.words.say(key, player=mention(player), count=done.games), done)


async def _report(visit: Visit, text: str, done: Voided) -> None:
    counting = None if done.is_recounted else visit.words.say("admin.still_counting")
    await visit.show(note(lines(text, counting, *moved_titles(visit.words, done.moved_titles))))
    await visit.services.nights.redraw_all(visit.guild_id)


async def night_labels(services: Services, words: Language, guild_id: int) -> dict[str, str]:
    nights, careers = await services.reports.nights(guild_id)
    zone = (await services.reports.settings(guild_id)).time_zone
    return {night.night_id: night_label(words, night, careers, zone) for night in nights}


async def _find_night(visit: Visit, text: str) -> tuple[str, str]:
    labels = await night_labels(visit.services, visit.words, visit.guild_id)
    found = [
        each for each in labels.items() if text == each[0] or unaccented(text.strip()) in unaccented(each[1])
    ]
    if len(found) > 1:
        raise Refusal("ambiguous", text=text, meanings=[label for _, label in found])
    if not found:
        raise Refusal("no_such_night")
    return found[0]


async def set_hidden(visit: Visit, player: int, hidden: bool) -> None:
    words, guild_id = visit.words, visit.require_manager()
    moved = await visit.services.admin.set_hidden(guild_id, visit.user_id, player, hidden)
    said = words.say("admin.now.hidden" if hidden else "admin.now.shown", player=mention(player))
    await managing.report(visit, moved is not None, lines(said, *moved_titles(words, moved or ())))


async def bar(visit: Visit, player: int, days: int) -> None:
    services, words, guild_id = visit.services, visit.words, visit.require_manager()
    if until := await services.admin.set_bar(guild_id, visit.user_id, player, days):
        await services.tables.turn_out(guild_id, player)
        await services.nights.turn_out(guild_id, player)
    key = "admin.now.barred" if until else "admin.now.unbarred"
    await managing.report(visit, True, words.say(key, player=mention(player), when=when(until or 0)))
