"""Draws what a server's managers see: the settings in words, and the list of games."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.engine.games import Choices, Game
from bot.language.catalogue import Language
from bot.league.calendar import local_date
from bot.league.reports import Overview
from bot.league.settings import LeagueSettings
from bot.league.voiding import MovedTitle
from bot.league.zones import zone_label
from bot.nights.model import Night
from bot.ui.layout import GOLD, Option, button_rows, card, divider, menu, tap_id
from bot.ui.league import guide
from bot.ui.league.boards import counting_rule, name_in, season_end, season_label
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.table.rules import chosen_rules
from bot.ui.text import dotted, lines, mention, plain, small, when
from data.rows.home_rows import Home
from data.rows.league_rows import Season
from data.rows.night_result_rows import NightResult
from data.rows.result_rows import Career, Result


def settings_screen(
    phrasebook: Phrasebook,
    found: Overview,
    language: str,
    home: Home | None,
    weekly: Sequence[Night],
    unseen: int,
    remark: str | None,
) -> Screen:
    """`unseen` is how many channels may give the champion's role powers that the bot cannot see."""
    words, titles, settings, season = phrasebook.language, phrasebook.titles, found.settings, found.season
    summary = words.say(
        "admin.summary",
        season=plain(season_label(words, season)),
        ends=season_end(words, season),
        schedule=words.say(f"admin.schedule.{settings.schedule}"),
        zone=plain(zone_label(settings.time_zone)),
        channel=f"<#{settings.channel_id}>" if settings.channel_id else words.say("admin.last_channel"),
        digest=words.say("admin.on" if settings.digest else "admin.off"),
        games=words.listing(plain(titles.get(game, game)) for game in sorted(settings.excluded_games))
        or words.say("admin.none"),
    )
    history = [
        words.say(
            "admin.change",
            when=when(change.at),
            who=mention(change.user_id) if change.user_id else words.say("word.former_player"),
            what=words.say(f"admin.did.{change.action}", detail=plain(change.detail)),
        )
        for change in found.changes
    ]
    return card(
        *((remark, divider()) if remark else ()),
        lines(
            words.say("admin.heading"),
            words.say("admin.language", language=language),
            guide.zone_line(words, settings),
            guide.home_line(words, home),
            counting_in_force(words, season, settings),
            *guide.night_lines(phrasebook, weekly),
        ),
        *button_rows(guide.step_buttons(words)),
        divider(),
        lines(
            summary,
            counted_channels(words, settings),
            points_in_force(words, season.scale or found.next_scale, found.next_scale),
            champions_role(words, settings.champion_role_id, found.role_trouble),
            words.say("admin.role_unknown", count=unseen) if unseen else None,
            *hidden_players(words, found.hidden),
            *barred_players(words, found.barred),
            *all_default_rules(phrasebook, settings),
        ),
        *((divider(), lines(words.say("admin.changes"), *map(small, history))) if history else ()),
        accent=GOLD,
    )


def counted_channels(words: Language, settings: LeagueSettings) -> str:
    key = "admin.only" if settings.only_channels else "admin.no_channel"
    only = _channels(words, settings.only_channels)
    found = [words.say(key if settings.lists_channels else "admin.every_channel", channels=only)]
    if settings.excluded_channels:
        found.append(words.say("admin.excluded", channels=_channels(words, settings.excluded_channels)))
    if settings.included_channels:
        found.append(words.say("admin.included", channels=_channels(words, settings.included_channels)))
    return " ".join(found)


def points_in_force(words: Language, running: str, upcoming: str) -> str:
    key = "admin.points" if running == upcoming else "admin.points_later"
    return words.say(key, now=words.say(f"admin.scale.{running}"), later=words.say(f"admin.scale.{upcoming}"))


def counting_in_force(words: Language, season: Season, settings: LeagueSettings) -> str:
    upcoming = counting_rule(words, settings.games_counted)
    if season.counted in (None, settings.games_counted):
        return upcoming
    return f"{counting_rule(words, season.counted or 0)} {words.say('admin.counting_later', rule=upcoming)}"


def barred_players(words: Language, barred: Mapping[int, float]) -> Iterator[str]:
    for user_id, until in list(barred.items())[:10]:
        who = mention(user_id) if user_id > 0 else words.say("word.former_player")
        yield words.say("admin.barred", player=who, when=when(until))


def moved_titles(words: Language, moved: Iterable[MovedTitle]) -> Iterator[str]:
    for title in moved:
        old, new = (
            words.listing(plain(name_in(words, title.careers, each)) for each in people)
            or words.say("word.nobody")
            for people in (title.before, title.after)
        )
        yield words.say("admin.title_moved", season=title.season, old=old, new=new)


def night_label(words: Language, night: NightResult, careers: Mapping[int, Career], zone: str) -> str:
    """Returns bare text."""
    day = words.date(local_date(zone, night.ended_at)) if night.ended_at else None
    named = [name_in(words, careers, each) for each in night.winners[:3] if each in careers]
    void = words.say("admin.void") if night.voided else None
    return dotted(day, words.listing(named), void) or night.night_id


def default_rules(phrasebook: Phrasebook, game: Game, choices: Choices) -> str:
    words = phrasebook[game]
    rules = " ".join(chosen_rules(words, choices)) or words.say("lobby.usual")
    return words.say("admin.defaults", title=plain(words.title), choices=rules)


def all_default_rules(phrasebook: Phrasebook, settings: LeagueSettings) -> Iterator[str]:
    for game in phrasebook.catalogue:
        if choices := settings.defaults.get(game.id):
            yield default_rules(phrasebook, game, choices)


def hidden_players(words: Language, user_ids: Sequence[int]) -> Iterator[str]:
    if user_ids:
        yield words.say("admin.hidden", players=" ".join(map(mention, user_ids[:30])), count=len(user_ids))


def champions_role(words: Language, role_id: int | None, trouble: str | None) -> str:
    role = words.say("admin.role", role=f"<@&{role_id}>" if role_id else words.say("admin.none"))
    return lines(role, words.say(f"admin.role_trouble.{trouble}") if trouble else None)


def zone_choice(words: Language, text: str, zones: Sequence[str], now: float, then: str) -> Screen:
    options = [Option(zone_label(zone), zone, words.moment(now, zone)) for zone in zones]
    return card(
        words.say("admin.which_zone", text=plain(text)),
        menu(tap_id("zone", then), words.say("options.pick"), options),
        accent=GOLD,
    )


def games_screen(
    words: Language,
    results: list[Result],
    careers: Mapping[int, Career],
    titles: Mapping[str, str],
    player: int | None = None,
) -> Screen:
    if not results:
        return card(words.say("admin.no_games"), accent=GOLD)
    rows = []
    for result in results:
        title = plain(titles.get(result.game, result.game))
        head = words.say("admin.game", number=result.number, title=title, when=when(result.ended_at))
        entries = [
            words.say("admin.entry", name=plain(name_in(words, careers, entry.user_id)), points=entry.points)
            for entry in result.entries
        ]
        rows += [dotted(head, words.say("admin.void") if result.voided else None), small(", ".join(entries))]
    heading = words.say("admin.games_of" if player else "admin.games_heading", player=mention(player or 0))
    return card(
        lines(heading, *rows), small(words.say("admin.games_help", number=results[-1].number)), accent=GOLD
    )


def _channels(words: Language, channel_ids: Iterable[int]) -> str:
    return words.listing(f"<#{channel_id}>" for channel_id in sorted(channel_ids))
