"""What a server's managers see."""

from collections.abc import Iterable, Mapping

from bot.language.catalogue import Language
from bot.league.settings import LeagueSettings
from bot.ui.layout import GOLD, card, divider
from bot.ui.league import name_in, season_end, season_label
from bot.ui.screen import Screen
from bot.ui.text import dotted, lines, mention, plain, small, when
from data.league_rows import AuditRow, Season
from data.result_rows import Career, Result


def settings_screen(
    words: Language,
    settings: LeagueSettings,
    season: Season,
    changes: list[AuditRow],
    titles: Mapping[str, str],
    remark: str | None,
) -> Screen:
    summary = words.say(
        "admin.summary",
        season=plain(season_label(words, season)),
        ends=season_end(words, season),
        schedule=words.say(f"admin.schedule.{settings.schedule}"),
        zone=plain(settings.time_zone),
        channel=_channels(words, [settings.channel_id])
        if settings.channel_id
        else words.say("admin.last_channel"),
        games=", ".join(plain(titles.get(game, game)) for game in sorted(settings.excluded_games))
        or words.say("word.none"),
        excluded=_channels(words, settings.excluded_channels),
    )
    only = (
        words.say("admin.only", channels=_channels(words, settings.only_channels))
        if settings.only_channels
        else None
    )
    defaults = [
        words.say(
            "admin.defaults",
            title=plain(titles.get(game, game)),
            choices=", ".join(f"`{name}:{value}`" for name, value in choices.items()),
        )
        for game, choices in settings.defaults.items()
        if choices
    ]
    history = [
        words.say(
            "admin.change",
            when=when(change.at),
            who=mention(change.user_id) if change.user_id else words.say("word.former_player"),
            what=words.say(f"admin.did.{change.action}", detail=plain(change.detail)),
        )
        for change in changes
    ]
    return card(
        remark,
        lines(words.say("admin.heading"), summary, only, *defaults),
        divider() if history else None,
        lines(words.say("admin.changes"), *map(small, history)) if history else None,
        accent=GOLD,
    )


def games_screen(
    words: Language, results: list[Result], careers: Mapping[int, Career], titles: Mapping[str, str]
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
    return card(
        lines(words.say("admin.games_heading"), *rows),
        small(words.say("admin.games_help", number=results[-1].number)),
        accent=GOLD,
    )


def _channels(words: Language, channel_ids: Iterable[int]) -> str:
    return " ".join(f"<#{channel_id}>" for channel_id in sorted(channel_ids)) or words.say("word.none")
