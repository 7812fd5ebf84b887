"""The end of a game."""

from discord import ButtonStyle

from bot.engine.rules import GoFishRules, RainbowRules
from bot.language.catalogue import Language
from bot.league.points import Placing
from bot.league.recording import Award
from bot.tables.scene import Scene
from bot.ui.game_words import GameWords
from bot.ui.highlights import highlights
from bot.ui.layout import GOLD, GREY, button, card, divider, tap_id, verb_button
from bot.ui.screen import Screen
from bot.ui.table import why_it_ended
from bot.ui.text import bold, dotted, lines, plain, small

LAST_BOOK = "last_book"


def medal(words: Language, place: int) -> str:
    medals = words.vocabulary("result.medals")
    return medals[place - 1] if place <= len(medals) else words.say("league.place", place=place)


def verdict(scene: Scene, words: Language) -> str:
    placings = scene.placings
    best = min(placings, key=lambda placing: placing.place)
    top = [
        plain(player.name)
        for player, placing in zip(scene.table.players, placings, strict=True)
        if placing.place == 1
    ]
    kind = "nobody" if best.forfeit else "draw" if not best.won else "win" if len(top) == 1 else "shared"
    return words.say(f"result.{kind}", names=words.listing(top), vary=scene.view.decision)


def result_screen(scene: Scene, words: GameWords, story: str) -> Screen:
    table, placings = scene.table, scene.placings
    order = sorted(range(len(placings)), key=lambda seat: placings[seat].place)
    why = why_it_ended(scene, words)
    if table.goal.is_series:
        why += " " + words.say("result.series", number=scene.hand_number)
    buttons = [
        verb_button(words, "rematch", table.id, style=ButtonStyle.primary),
        verb_button(words, "review", table.id),
    ]
    ended_early = isinstance(table.rules, GoFishRules) and scene.view.ending in ("empty_hand", "empty_stock")
    casual = (
        words.say("result.casual", why=words.say(f"unranked.{table.unranked}")) if table.unranked else None
    )
    return card(
        story,
        lines(verdict(scene, words), why),
        divider(),
        lines(*(_row(scene, words, seat, placings[seat]) for seat in order)),
        divider(),
        lines(*highlights(scene, words), small(casual) if casual else None),
        buttons,
        [button(words.say("button.rematch_last_book"), tap_id("rematch", table.id, LAST_BOOK))]
        if ended_early
        else None,
        accent=GOLD,
    )


def closed_screen(scene: Scene, words: GameWords) -> Screen:
    table = scene.table
    text = lines(
        dotted(bold(words.title), words.say(f"closed.{table.closure}")), small(words.say("closed.footer"))
    )
    return card(text, [verb_button(words, "rematch", table.id)] if scene.cards else None, accent=GREY)


def _row(scene: Scene, words: GameWords, seat: int, placing: Placing) -> str:
    table, view, player = scene.table, scene.view, scene.table.players[seat]
    books = view.books_of(seat)
    plain_count = not table.goal.is_series and scene.totals[seat] == len(books)
    score = (
        words.count_books(len(books)) if plain_count else words.say("word.points", count=scene.totals[seat])
    )
    mark = words.say("result.no_medal") if placing.forfeit else medal(words, placing.place)
    name = f"{mark} {bold(player.name)}" + (f" {words.say('table.computer')}" if player.level else "")
    items = _itemised(scene, words, seat)
    if items and table.goal.is_series:
        items = words.say("result.last_hand", items=items)
    forfeit = words.say(
        "result.forfeit" if player.away else "result.forfeit_missed", missed=player.missed, turns=player.turns
    )
    award = next((award for award in table.awards if award.user_id == player.user_id), None)
    return lines(
        dotted(name, score, forfeit if placing.forfeit else None),
        small(items) if items else None,
        small(_award(words, award)) if award else None,
    )


def _itemised(scene: Scene, words: GameWords, seat: int) -> str:
    view = scene.view
    ranks = sorted(book.rank for book in view.books_of(seat))
    if not isinstance(view.rules, RainbowRules):
        worth = {rank: view.rules.points(rank) for rank in ranks}
        return ", ".join(
            plain(words.rank_name(rank)) + (f" {worth[rank]}" * (worth[rank] > 1)) for rank in ranks
        )
    plain_sets = [rank for rank in ranks if rank]
    items = [
        words.say("result.itemised", count=len(plain_sets), books=words.count_books(len(plain_sets)))
        if plain_sets
        else None,
        words.say("result.zeros") if 0 in ranks else None,
        words.say("result.bonus") if seat in view.bonus_holders else None,
    ]
    return " + ".join(filter(None, items))


def _award(words: Language, award: Award) -> str:
    gained = words.say(
        "result.award",
        points=award.points,
        count=award.points,
        place=words.ordinal(award.season_place),
        total=award.season_points,
    )
    if award.rating is None:
        return gained
    key = "result.rating" if award.rating_change is None else "result.rating_change"
    return dotted(gained, words.say(key, rating=award.rating, change=award.rating_change))
