"""Handles /privacy: what is stored about a person, a copy of it, and erasing it.

It works in direct messages too.
"""

from bot.ui.layout import card, download, note, verb_button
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
    visit.services.exports.require(visit.user_id, "rate_limited")
    scenes, phrasebook = await visit.services.games.of(visit.user_id), visit.phrasebook
    games = [
        stored_game(scene, await visit.services.games.hands_of(scene), phrasebook.at(scene), visit.user_id)
        for scene in scenes
    ]
    nights = [
        stored_night(night, phrasebook.for_key(night.setup.game).title, visit.user_id)
        for night in await visit.services.nights.naming(visit.user_id)
    ]
    more = {
        "about": [
            *visit.words.vocabulary("privacy.about"),
            visit.words.say("privacy.about_calls"),
            visit.words.say("privacy.about_puzzles"),
        ],
        "stored_games": games,
        "nights": nights,
    }
    files = await visit.services.privacy.export(visit.user_id, more)
    await visit.tell(download(visit.words, visit.words.say("privacy.exported"), files))


@command("command.privacy_erase", PRIVACY)
async def erase(visit: Visit) -> None:
    confirm = verb_button(visit.words, "erase", style="danger")
    await visit.tell(note(visit.words.say("privacy.confirm"), confirm, verb_button(visit.words, "cancel")))


@on_tap("privacy")
async def show_policy(visit: Visit) -> None:
    url = visit.services.privacy_url
    await visit.tell(
        card(
            spaced(
                lines(
                    visit.words.say("privacy.policy"),
                    visit.words.say("privacy.calls"),
                    visit.words.say("privacy.puzzles"),
                )
            ),
            visit.words.say("privacy.link", url=url) if url else None,
        )
    )


@on_tap("erase")
async def confirm_erase(visit: Visit) -> None:
    erased = await visit.services.erasure.erase(visit.user_id, visit.words.say("word.former_player"))
    await visit.show(
        note(
            lines(
                visit.words.say("privacy.erased"),
                visit.words.say("privacy.still_seated", count=erased.seats) if erased.seats else None,
                visit.words.say("privacy.role_stays") if erased.keeps_role else None,
            )
        )
    )
