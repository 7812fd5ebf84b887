"""Draws what one person is shown of a game night: their part in it, the standings, and a host's controls."""

from datetime import UTC, datetime

from bot.language.catalogue import Language
from bot.league.zones import zone_label
from bot.nights.model import Night
from bot.nights.standings import standings, winners
from bot.ui.layout import (
    MENU_LIMIT,
    Button,
    Option,
    button,
    card,
    confirmation,
    divider,
    menu,
    note,
    tap_id,
    verb_button,
)
from bot.ui.night.public import standing_rows, tie_rule, why_over
from bot.ui.screen import Screen
from bot.ui.text import date_and_time, lines, link_to, plain, small, when

EVERY_TABLE = "all"
_MOST_ROWS = 60


def own_screen(words: Language, night: Night, user_id: int, remark: str | None = None) -> Screen:
    return note(lines(remark, _own_part(words, night, user_id), _link(words, night)))


def standings_screen(words: Language, night: Night, user_id: int) -> Screen:
    rows = standings(night)
    place = (
        words.say("night.own.place", place=words.ordinal(row.place), count=row.points)
        for row in rows
        if row.user_id == user_id
    )
    return card(
        lines(words.say("night.standings_heading"), *place),
        lines(*standing_rows(words, rows[:_MOST_ROWS]), tie_rule(words, rows))
        or words.say("night.no_standings"),
        divider(),
        lines(_own_part(words, night, user_id), _link(words, night)),
    )


def host_screen(words: Language, night: Night, user_id: int, remark: str | None = None) -> Screen:
    playing = [match for match in night.unsettled if match.dealt and not match.stopping]
    playing = [match for match in playing if user_id not in match.people]
    options = [
        Option(
            words.say("night.controls.table", number=night.number_of(match)),
            match.table_id,
            ", ".join(each.name for each in night.entrants_of(*match.people))[:100],
        )
        for match in playing[: MENU_LIMIT - 1]
    ]
    if len(playing) > 1:
        options.insert(0, Option(words.say("night.controls.every_table"), EVERY_TABLE))
    others = [Option(each.name, str(each.user_id)) for each in night.present if each.user_id != user_id]
    picker = tap_id("night_stop", night.id, len(night.rounds))
    return card(
        lines(words.say("night.controls.heading"), remark),
        words.say("night.controls.stop", count=len(playing)) if playing else None,
        menu(picker, words.say("night.controls.pick"), options) if playing else None,
        *(
            menu(tap_id("night_remove", night.id, start), words.say("night.controls.remove"), others[start:])
            for start in range(0, len(others), MENU_LIMIT)
            if night.has_more_rounds
        ),
        _what_ending_does(words, night, user_id),
        [] if night.ending else [verb_button(words, "night_end", night.id, style="danger")],
        weekly_buttons(words, night),
    )


def weekly_buttons(words: Language, night: Night) -> list[Button]:
    skip = [verb_button(words, "night_skip", night.id)] if night.is_planned else []
    return [*skip, verb_button(words, "night_no_repeat", night.id)] if night.weekly else []


def planned_screen(words: Language, night: Night, remark: str, zone: str | None, or_at: int | None) -> Screen:
    """Says when a night begins, also in any `zone`. `or_at` is another reading of what was typed."""
    local = zone and words.say(
        "night.did.in_zone", time=words.moment(night.deadline, zone), zone=plain(zone_label(zone))
    )
    text = lines(
        remark,
        words.say("night.did.begins", date=date_and_time(night.deadline), when=when(night.deadline)),
        local,
        words.say("night.weekly") if night.weekly else None,
        _link(words, night),
    )
    if or_at is None:
        return note(text)
    label = words.say("button.night_move", time=words.clock(or_at))
    return note(text, button(label, tap_id("night_move", night.id, or_at)))


def end_question(words: Language, night: Night, user_id: int) -> Screen:
    return confirmation(words, _what_ending_does(words, night, user_id), "night_end", night.id)


def _what_ending_does(words: Language, night: Night, user_id: int) -> str:
    if night.is_playing(user_id):
        return words.say("night.controls.end_after_round")
    if night.unsettled:
        return words.say("night.controls.end")
    if night.weekly and not winners(night):
        return words.say("night.controls.call_off_week")
    return words.say("night.controls.end_between" if winners(night) else "night.controls.call_off")


def stored_night(night: Night, title: str, user_id: int) -> dict[str, object]:
    """Describes a night for a person's export. It names nobody else."""
    entrant = night.entrant(user_id)
    own = next((row for row in standings(night) if row.user_id == user_id), None)
    return {
        "game": title,
        "guild_id": str(night.venue.guild_id),
        "channel_id": str(night.venue.channel_id),
        "stage": night.stage,
        "you_host": night.host == user_id,
        "your_name": entrant and entrant.name,
        "last_seen": entrant and datetime.fromtimestamp(entrant.seen_at, UTC).isoformat(timespec="seconds"),
        "out": entrant and entrant.out,
        "place": own and own.place,
        "points": own and own.points,
        "wins": own and own.wins,
    }


def _own_part(words: Language, night: Night, user_id: int) -> str:
    if night.stage == "over":
        return words.say("night.own.over") if winners(night) else why_over(words, night)
    entrant, number = night.entrant(user_id), len(night.rounds) + 1
    is_in = entrant is not None and not entrant.out
    if match := next((match for match in night.unsettled if user_id in match.people), None):
        if match.dealt:
            may_return = night.has_more_rounds and user_id not in night.removed
            has_left = "night.own.left_table" if may_return else "night.own.left_last_table"
            key = "night.own.table" if is_in else has_left
            return words.say(key, number=night.number_of(match), channel=match.channel_id)
        if is_in:
            return words.say("night.own.dealing")
    if not night.has_more_rounds:
        return words.say("night.own.last_round")
    if user_id in night.removed:
        return words.say("refuse.night_removed")
    if entrant is None or entrant.out:
        return words.say("night.own.out")
    if entrant.asked:
        return words.say("night.own.asked")
    if night.stage == "signup":
        return words.say("night.own.signed_up", when=when(night.deadline))
    return words.say("night.own.in", number=number)


def _link(words: Language, night: Night) -> str | None:
    venue, message_id = night.venue, night.posted.message_id
    link = link_to(venue.guild_id, venue.channel_id, message_id)
    if night.posted.blockage:
        return words.say(f"night.unposted.{night.posted.blockage}")
    return small(words.say("night.own.link", link=link)) if message_id else None
