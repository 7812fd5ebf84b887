"""Draws the message that follows a game night, and its podium."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from bot.engine.rules import MIN_PLAYERS
from bot.language.catalogue import Language
from bot.nights.model import MOST_EMPTY_WEEKS, Entrant, Match, Night
from bot.nights.standings import LEVEL_POINTS, NightStanding, standings, winners
from bot.ui.art.night_podium import Medallist, night_podium_picture
from bot.ui.games.words import GameWords
from bot.ui.layout import GOLD, GREY, Button, Style, button_rows, card, divider, note, picture, verb_button
from bot.ui.screen import Screen, Upload
from bot.ui.table.result import medal, podium_in_words
from bot.ui.table.rules import chosen_rules
from bot.ui.text import bold, date_and_time, dotted, lines, plain, short_name, small, time_of_day, when

_LEADERS = 8  # rows of the standings in public
_NAME_IN_ROW, _NAME_IN_LIST = 18, 14
_PODIUM_FILE = "podium.png"


def night_screen(words: GameWords, night: Night) -> Screen:
    heading = words.say("night.heading", title=plain(words.title))
    if night.stage == "over":
        top = standings(night)[:_LEADERS] if winners(night) else []
        return card(
            lines(heading, why_over(words, night)),
            lines(*standing_rows(words, top)),
            [verb_button(words, "night", night.id)] if top else None,
            accent=GREY,
        )
    return card(
        lines(heading, *_progress(words, night)),
        lines(*_tables(words, night)) if night.stage == "playing" else None,
        divider(),
        _leaders(words, night),
        lines(*_people(words, night)),
        *button_rows(_buttons(words, night)),
    )


def stopped_repeating_screen(words: GameWords) -> Screen:
    return note(words.say("night.stopped_repeating", title=plain(words.title), count=MOST_EMPTY_WEEKS))


def podium_screen(words: GameWords, night: Night, *, pictured: bool = True) -> Screen:
    rows, best = standings(night), winners(night)
    top = _medallists(words, rows)
    described = podium_in_words(words, top)
    draw = partial(night_podium_picture, words.say("night.picture", title=words.title), top)
    names = words.listing(_listed(words, row) if len(best) > 3 else plain(row.name) for row in best)
    return card(
        words.say("night.won", names=names, count=len(best)),
        picture(_PODIUM_FILE, words.say("night.picture_alt", places=described)) if pictured else divider(),
        lines(*standing_rows(words, rows[:_LEADERS]), tie_rule(words, rows[:_LEADERS])),
        small(why_over(words, night)),
        [verb_button(words, "night", night.id)],
        accent=GOLD,
        uploads=[Upload(_PODIUM_FILE, draw)] if pictured else (),
        plainer=lambda: podium_screen(words, night, pictured=False),
    )


def _medallists(words: Language, rows: Sequence[NightStanding]) -> list[Medallist]:
    """Picks those for the three steps. Where more have a medal, those on the last are level, and share it."""
    top = [
        Medallist(row.place, row.name, words.points(row.points))
        for row in rows
        if row.points and row.place <= 3
    ]
    if len(top) > 3:
        top[2:] = [top[2]._replace(name=words.say("result.others", count=len(top) - 2))]
    return top


def standing_rows(words: Language, rows: Iterable[NightStanding]) -> Iterator[str]:
    for row in rows:
        mark = medal(words, row.place) if row.points else words.say("result.no_medal")
        yield dotted(
            f"{mark} {plain(short_name(words, row.user_id, row.name, _NAME_IN_ROW))}",
            f"**{words.say('table.points', count=row.points)}**",
            words.say("word.wins", count=row.wins) if row.wins else None,
        )


def tie_rule(words: Language, rows: Sequence[NightStanding]) -> str | None:
    """States the rule for ties, if it has parted any of these."""
    parted = len({row.place for row in rows}) > len({row.points for row in rows})
    return small(words.say("night.ties")) if parted else None


def listed(words: Language, people: Iterable[Entrant]) -> str:
    return words.listing(_listed(words, each) for each in people)


def _listed(words: Language, person: Entrant | NightStanding) -> str:
    return plain(short_name(words, person.user_id, person.name, _NAME_IN_LIST))


def why_over(words: Language, night: Night) -> str:
    if night.voided:
        return words.say("night.voided")
    if night.rounds and not winners(night):
        return words.say("night.no_winner")
    if night.ending in ("skipped", "missed"):
        return words.say("night.skipped" if night.ending == "skipped" else "night.missed")
    if not night.rounds:
        return words.say("night.too_few" if night.ending == "too_few" else "night.called_off")
    if night.ending == "complete":
        return words.say("night.complete", count=night.length)
    key = "night.ran_short" if night.ending == "too_few" else "night.ended"
    return words.say(key, number=len(night.rounds), length=night.length)


def _progress(words: GameWords, night: Night) -> Iterator[str]:
    number, length, due = len(night.rounds) + 1, night.length, when(night.deadline)
    if night.stage == "signup":
        if night.planned:
            yield words.say("night.begins_on", when=due, date=date_and_time(night.deadline))
        else:
            yield words.say("night.begins", when=due, time=time_of_day(night.deadline))
        if night.weekly:
            yield words.say("night.weekly")
        yield words.say("night.shape", count=length, seats=night.seats)
        if rules := chosen_rules(words, night.setup.choices):
            yield small(" ".join(rules))
    elif night.stage == "waiting":
        yield words.say("night.waiting", number=number, length=length, when=due)
    elif night.stage == "calling":
        key = "night.next" if night.is_break else "night.roll_call"
        yield words.say(key, number=number, length=length, when=due)
        if night.unanswered:
            yield words.say("night.unanswered", names=listed(words, night.unanswered))
    else:
        yield words.say("night.round", number=number - 1, length=length)
        yield small(words.say("night.limit", when=due))


def _tables(words: Language, night: Night) -> Iterator[str]:
    for number, match in enumerate(night.matches, 1):
        yield _table(words, night, match, number)
    if (bye := night.rounds[-1].bye) is not None:
        yield words.say("night.bye", name=listed(words, night.entrants_of(bye)), points=LEVEL_POINTS)
    if night.lacks_threads and not all(match.dealt for match in night.unsettled):
        yield words.say("night.no_threads_now" if night.may_thread else "night.no_threads")


def _table(words: Language, night: Night, match: Match, number: int) -> str:
    names = listed(words, night.entrants_of(*match.people))
    if match.voided:
        return words.say("night.table_voided", number=number)
    if match.outcome:
        scores = [
            words.say("night.score", name=listed(words, night.entrants_of(each.user_id)), points=each.points)
            for each in sorted(match.scores, key=lambda each: -each.points)
        ]
        return words.say(f"night.outcome.{match.outcome}", number=number, scores=dotted(*scores))
    if not match.dealt:
        return words.say("night.dealing", number=number, names=names)
    if match.channel_id == night.venue.channel_id:
        return words.say("night.table_here", number=number, names=names)
    return words.say("night.table_in", thread=match.channel_id)


def _leaders(words: Language, night: Night) -> str | None:
    rows = standings(night)
    if not rows:
        return None
    more = small(words.say("night.more", count=len(rows) - _LEADERS)) if rows[_LEADERS:] else None
    return lines(words.say("night.standings"), *standing_rows(words, rows[:_LEADERS]), more)


def _people(words: Language, night: Night) -> Iterator[str]:
    present = night.present
    if night.stage == "playing":
        seated = {night.rounds[-1].bye, *(person for match in night.matches for person in match.people)}
        if (late := [each for each in present if each.user_id not in seated]) and night.has_more_rounds:
            yield words.say("night.latecomers", names=listed(words, late))
    elif present:
        yield words.say("night.in", count=len(present), names=listed(words, present))
    missing = [each for each in night.entrants if each.out in ("away", "silent")]
    if missing and night.has_more_rounds:
        yield small(words.say("night.missing", names=listed(words, missing)))
    for host in (each for each in present if each.user_id == night.host):
        yield small(words.say("night.host", name=bold(host.name)))


def _buttons(words: Language, night: Night) -> list[Button]:
    key, is_playing, buttons = night.id, night.stage == "playing", []
    if night.unanswered:
        buttons.append(verb_button(words, "night_here", key, style="success"))
    if is_playing:
        buttons.append(verb_button(words, "night_table", key, style="primary"))
    if night.has_more_rounds:
        style: Style = "secondary" if buttons else "primary"
        buttons += [
            verb_button(words, "night_join", key, style=style),
            verb_button(words, "night_leave", key),
        ]
    if night.rounds:
        buttons.append(verb_button(words, "night", key))
    must_wait = is_playing or night.unanswered or (night.weekly and night.is_planned)
    if len(night.present) >= MIN_PLAYERS and not must_wait:
        buttons.append(verb_button(words, "night_deal", key, style="success"))
    return [*buttons, verb_button(words, "night_host", key)]
