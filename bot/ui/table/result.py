"""Draws the end of a game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from bot.language.catalogue import Language
from bot.league.recording import Award
from bot.opponents.players import next_level
from bot.tables.model import HandScore, Table
from bot.tables.scene import Scene
from bot.tables.steps.turns import lobby_seconds
from bot.ui.art.podium import Finisher, podium_picture
from bot.ui.games.words import GameWords
from bot.ui.layout import (
    GOLD,
    GREY,
    Block,
    Button,
    Style,
    button,
    card,
    divider,
    picture,
    tap_id,
    verb_button,
)
from bot.ui.screen import Screen, Upload
from bot.ui.table.books import itemised
from bot.ui.table.highlights import highlights
from bot.ui.table.public import why_it_ended
from bot.ui.table.teams import sides, team_name
from bot.ui.text import bold, dotted, isolated, lines, plain, small

LAST_BOOK = "last_book"


def medal(words: Language, place: int) -> str:
    medals = words.vocabulary("result.medals")
    return medals[place - 1] if place <= len(medals) else words.say("league.place", place=place)


def verdict(scene: Scene, words: Language) -> str:
    placings = scene.placings
    best = min(placings, key=lambda placing: placing.place)
    top = [plain(each.name) for seat, each in enumerate(scene.table.players) if placings[seat].place == 1]
    if scene.table.rules.teams and not best.forfeit:
        first = {scene.table.rules.side_of(seat) for seat, each in enumerate(placings) if each.place == 1}
        if len(first) == 1:
            return words.say("result.team", team=team_name(words, first.pop()))
        top = sides(words, scene.table)
    kind = "nobody" if best.forfeit else "draw" if not best.won else "win" if len(top) == 1 else "shared"
    return words.say(f"result.{kind}", names=words.listing(top), vary=scene.view.decision)


def outcome(scene: Scene, words: Language) -> str:
    """Says in one plain line how a game that was dealt has ended."""
    closure = scene.table.closure
    return words.say(f"closed.{closure}") if closure else verdict(scene, words).lstrip("# ")


def result_screen(scene: Scene, words: GameWords, story: str, *, pictured: bool = False) -> Screen:
    table, placings = scene.table, scene.placings
    order = sorted(range(len(placings)), key=lambda seat: placings[seat].place)
    finishers = {seat: _finisher(scene, words, seat) for seat in order}
    podium, upload = _podium(scene, words, _by_side(scene, words, finishers)) if pictured else (None, None)
    buttons = [onward_button(words, table, "primary"), verb_button(words, "review", table.id)]
    if table.goal.is_series:
        buttons.append(verb_button(words, "scores", table.id))
    ended_early = scene.view.ending in ("empty_hand", "empty_stock")
    casual = table.unranked and words.say("result.casual", why=words.say(f"unranked.{table.unranked}"))
    return card(
        story,
        lines(verdict(scene, words), _why(scene, words)),
        podium or divider(),
        lines(*_rows(scene, words, finishers)),
        divider(),
        lines(*highlights(scene, words), small(casual)),
        next_step(scene, words),
        buttons,
        [button(words.say("button.rematch_last_book"), tap_id("rematch", table.id, LAST_BOOK))]
        if ended_early and not table.night
        else None,
        accent=GOLD,
        uploads=[upload] if upload else (),
        plainer=lambda: result_screen(scene, words, story),
    )


def _why(scene: Scene, words: GameWords) -> str:
    table, placings = scene.table, scene.placings
    stayed = {table.rules.side_of(seat) for seat, each in enumerate(placings) if not each.forfeit}
    if len(stayed) == 1:
        return words.say("result.why.conceded")
    why = why_it_ended(scene, words)
    if _was_tie_broken(scene):
        why += " " + words.say("result.tie_broken")
    if table.goal.is_series:
        why += " " + words.say("result.series", number=scene.hand_number)
    return why


def closed_screen(scene: Scene, words: GameWords) -> Screen:
    table = scene.table
    if table.moved_to:
        return card(dotted(bold(words.title), words.say("closed.moved", channel=table.moved_to)), accent=GREY)
    gaps = {"time": words.duration(lobby_seconds(table))}
    key = f"closed.{table.closure}"
    if (challenge := table.challenge) and table.closure != "gone":
        gaps |= {"host": bold(challenge.sender_name), "guest": bold(challenge.name)}
        keys = {"declined": key, "challenger_silent": key, "lobby_expired": "closed.unanswered"}
        key = keys.get(table.closure or "", "closed.withdrawn")
    footer = None if table.night else small(words.say("closed.footer"))
    text = lines(dotted(bold(words.title), words.say(key, **gaps)), footer)
    return card(text, [onward_button(words, table)] if scene.cards else None, accent=GREY)


def onward_button(words: Language, table: Table, style: Style = "secondary") -> Button:
    """A game night deals the next game itself, so its tables lead back to it."""
    if table.night:
        return button(words.say("night.back"), tap_id("night", table.night), style)
    return verb_button(words, "rematch", table.id, style=style)


def _finisher(scene: Scene, words: GameWords, seat: int) -> Finisher:
    placing, total = scene.placings[seat], scene.totals[seat]
    score = words.count_books(total) if scene.counts_books else words.points(total)
    place, has_medal = None if placing.forfeit else placing.place, total > 0 and not placing.forfeit
    return Finisher(place, has_medal, scene.table.players[seat].name, score, tuple(scene.view.books_of(seat)))


def _by_side(scene: Scene, words: GameWords, finishers: dict[int, Finisher]) -> list[Finisher]:
    """Lists the sides in order. Each stands where its best seat does."""
    found: dict[int, Finisher] = {}
    for seat, finisher in finishers.items():
        side = scene.table.rules.side_of(seat)
        found.setdefault(side, replace(finisher, name=sides(words, scene.table)[side]))
    return list(found.values())


def podium_in_words(words: Language, places: Iterable[tuple[int, str, str]]) -> str:
    """Describes a picture of places, names and scores, for a screen reader."""
    return "; ".join(
        words.say("result.finisher", place=words.ordinal(place), name=name, score=score)
        for place, name, score in places
    )


def _podium(scene: Scene, words: GameWords, finishers: list[Finisher]) -> tuple[Block, Upload]:
    places = [(each.place or len(finishers), isolated(each.name), each.score) for each in finishers]
    name = f"result-{scene.table.id}.png"
    draw = partial(podium_picture, words, words.title, finishers)
    return picture(name, podium_in_words(words, places)), Upload(name, draw)


def _rows(scene: Scene, words: GameWords, finishers: dict[int, Finisher]) -> Iterator[str]:
    table = scene.table
    for side in dict.fromkeys(map(table.rules.side_of, finishers)):
        seats = [seat for seat in finishers if table.rules.side_of(seat) == side]
        best = finishers[seats[0]]
        mark = medal(words, best.place) if best.place and best.medal else words.say("result.no_medal")
        items = itemised(words, table.rules, HandScore.of(scene.view, scene.hand_number), side)
        if items and table.goal.is_series:
            items = words.say("result.last_hand", items=items)
        if table.rules.teams:
            yield lines(dotted(f"{mark} **{team_name(words, side)}**", best.score), small(items))
            yield from (_row(scene, words, seat, plain(finishers[seat].name)) for seat in seats)
        else:
            yield _row(scene, words, side, f"{mark} {bold(best.name)}", best.score, items)


def _row(scene: Scene, words: GameWords, seat: int, name: str, score: str = "", items: str = "") -> str:
    table, player = scene.table, scene.table.players[seat]
    name += f" {words.say('table.computer')}" if player.level else ""
    key = "result.forfeit" if player.away else "result.forfeit_missed"
    forfeit = words.say(key, missed=player.missed, turns=player.turns)
    award = next((award for award in table.awards if award.user_id == player.user_id), None)
    return lines(
        dotted(name, score, forfeit if table.forfeits[seat] else None),
        small(items),
        *(map(small, _award(words, award)) if award else ()),
    )


def _was_tie_broken(scene: Scene) -> bool:
    kept = {(scene.totals[seat], each.place) for seat, each in enumerate(scene.placings) if not each.forfeit}
    return len(kept) > len({total for total, _ in kept})


def _award(words: Language, award: Award) -> Iterator[str]:
    place, race = words.ordinal(award.season_place), award.race
    key = "result.award" if award.season_place else "result.award_hidden"
    if award.left_out and award.season_place:
        key = "result.award_uncounted"
    gained = words.say(key, points=award.points, count=award.points, place=place, total=award.season_points)
    key = "result.rating" if award.rating_change is None else "result.rating_change"
    rating = words.say(key, rating=award.rating, change=award.rating_change)
    yield dotted(gained, None if award.rating is None else rating)
    if award.left_out:
        yield words.say(f"result.left_out.{award.left_out}", count=award.best_of)
    elif award.replaced is not None:
        yield words.say("result.replaced", count=award.replaced, best=award.best_of)
    elif award.best_of:
        yield words.say("result.counted", count=award.best_of)
    if race.passed:
        others = race.passed_in_all - len(race.passed)
        names = [plain(each.name) for each in race.passed]
        names += [words.say("result.others", count=others)] if others else []
        yield words.say("result.passed", names=words.listing(names))
    if race.ahead:
        key = "result.behind" if race.gap else "result.level"
        yield words.say(key, count=race.gap, name=plain(race.ahead.name))


def next_step(scene: Scene, words: Language) -> list[Button]:
    """Offers the next level to somebody who has beaten the computers."""
    table = scene.table
    harder = next_level(table.top_level) if table.is_solo else None
    if harder is None or not scene.placings[table.seat_of(table.people[0]) or 0].won:
        return []
    label = words.say("button.harder", level=words.say(f"level.{harder}.name"))
    return [button(label, tap_id("harder", table.id), "success")]
