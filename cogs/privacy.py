"""Handles /privacy, in direct messages too: what is stored about a person, a copy of it, and erasing it."""

from bot.ui.layout import card, confirmation, download, note
from bot.ui.league.export import stored_game
from bot.ui.night.private import stored_night
from bot.ui.text import lines, spaced
from cogs.commands import command, group
from cogs.taps import on_tap
from cogs.visit import Visit

PRIVACY = group("privacy", "command.privacy")


@command("command.privacy_policy", PRIVACY)
async def policy(visit: Visit) -> None:
    await show_policy(visit)


@command("command.privacy_export", PRIVACY)
async def export(visit: Visit) -> None:
    services, words, person = visit.services, visit.words, visit.user_id
    services.exports.require(person, "rate_limited")
    games = [
        stored_game(scene, await services.games.hands_of(scene), visit.phrasebook.at(scene), person)
        for scene in await services.games.of(person)
    ]
    nights = [
        stored_night(night, visit.phrasebook.for_key(night.setup.game).title, person)
        for night in await services.nights.naming(person)
    ]
    about = [
        *words.vocabulary("privacy.about"),
        *map(words.say, ("privacy.about_calls", "privacy.about_puzzles")),
    ]
    files = await services.privacy.export(person, {"about": about, "stored_games": games, "nights": nights})
    await visit.tell(download(words, words.say("privacy.exported"), files))


@command("command.privacy_erase", PRIVACY)
async def erase(visit: Visit) -> None:
    await visit.tell(confirmation(visit.words, visit.words.say("privacy.confirm"), "erase"))


@on_tap("privacy")
async def show_policy(visit: Visit) -> None:
    words, url = visit.words, visit.services.privacy_url
    text = lines(*map(words.say, ("privacy.policy", "privacy.calls", "privacy.puzzles")))
    await visit.tell(card(spaced(text), url and words.say("privacy.link", url=url)))


@on_tap("erase")
async def confirm_erase(visit: Visit) -> None:
    words = visit.words
    erased = await visit.services.erasure.erase(visit.user_id, words.say("word.former_player"))
    seats = words.say("privacy.still_seated", count=erased.seats) if erased.seats else None
    role = words.say("privacy.role_stays") if erased.keeps_role else None
    await visit.show(note(lines(words.say("privacy.erased"), seats, role)))
