"""What a server's managers see."""

from collections.abc import Iterable, Mapping

from bot.league.settings import LeagueSettings
from bot.ui.layout import GOLD, View, card, divider
from bot.ui.screens.league import name_in, season_end, season_label
from bot.ui.text import dotted, lines, mention, plain, small, when
from bot.ui.words import say
from data.league_rows import AuditRow, Season
from data.result_rows import Career, Result


def settings_screen(
    settings: LeagueSettings,
    season: Season,
    changes: list[AuditRow],
    titles: Mapping[str, str],
    remark: str | None,
) -> View:
    summary = say(
        "admin.summary",
        season=plain(season_label(season)),
        ends=season_end(season),
        schedule=say(f"admin.schedule.{settings.schedule}"),
        zone=plain(settings.time_zone),
        channel=_channels([settings.channel_id]) if settings.channel_id else say("admin.last_channel"),
        games=", ".join(plain(titles.get(game, game)) for game in sorted(settings.excluded_games))
        or say("word.none"),
        excluded=_channels(settings.excluded_channels),
    )
    only = say("admin.only", channels=_channels(settings.only_channels)) if settings.only_channels else None
    defaults = [
        say(
            "admin.defaults",
            title=plain(titles.get(game, game)),
            choices=", ".join(f"`{name}:{value}`" for name, value in choices.items()),
        )
        for game, choices in settings.defaults.items()
        if choices
    ]
    history = [
        say(
            "admin.change",
            when=when(change.at),
            who=mention(change.user_id) if change.user_id else say("word.former_player"),
            what=say(f"admin.did.{change.action}", detail=plain(change.detail)),
        )
        for change in changes
    ]
    return card(
        remark,
        lines(say("admin.heading"), summary, only, *defaults),
        divider() if history else None,
        lines(say("admin.changes"), *map(small, history)) if history else None,
        accent=GOLD,
    )


def games_screen(results: list[Result], careers: Mapping[int, Career], titles: Mapping[str, str]) -> View:
    if not results:
        return card(say("admin.no_games"), accent=GOLD)
    rows = []
    for result in results:
        title = plain(titles.get(result.game, result.game))
        head = say("admin.game", number=result.number, title=title, when=when(result.ended_at))
        entries = [
            say("admin.entry", name=plain(name_in(careers, entry.user_id)), points=entry.points)
            for entry in result.entries
        ]
        rows += [dotted(head, say("admin.void") if result.voided else None), small(", ".join(entries))]
    return card(
        lines(say("admin.games_heading"), *rows),
        small(say("admin.games_help", number=results[-1].number)),
        accent=GOLD,
    )


def _channels(channel_ids: Iterable[int]) -> str:
    return " ".join(f"<#{channel_id}>" for channel_id in sorted(channel_ids)) or say("word.none")
