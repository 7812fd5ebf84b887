"""The end of a game."""

from discord import ButtonStyle

from bot.engine.rules import GoFishRules, RainbowRules
from bot.league.points import Placing
from bot.league.recording import Award
from bot.tables.scene import Scene
from bot.ui.layout import GOLD, GREY, View, button, card, divider, named_button, tap_id
from bot.ui.lingo import Lingo
from bot.ui.narration import narrate
from bot.ui.screens.story import story
from bot.ui.screens.table import why_it_ended
from bot.ui.text import bold, dotted, lines, listing, ordinal, plain, small
from bot.ui.words import say, vocabulary

LAST_BOOK = "last_book"


def medal(place: int) -> str:
    medals = vocabulary("result.medals")
    return medals[place - 1] if place <= len(medals) else say("league.place", place=place)


def result_screen(scene: Scene, lingo: Lingo, since: int) -> View:
    table, placings = scene.table, scene.placings
    order = sorted(range(len(placings)), key=lambda seat: placings[seat].place)
    top = [plain(table.players[seat].name) for seat in order if placings[seat].place == 1]
    kind = "draw" if not placings[order[0]].won else "win" if len(top) == 1 else "shared"
    if placings[order[0]].forfeit:
        kind = "nobody"
    why = why_it_ended(scene, lingo)
    if table.goal.is_series:
        why += " " + say("result.series", number=scene.hand_number)
    buttons = [named_button("rematch", table.id, style=ButtonStyle.primary), named_button("review", table.id)]
    ended_early = isinstance(table.rules, GoFishRules) and scene.view.ending in ("empty_hand", "empty_stock")
    casual = say("result.casual", why=say(f"unranked.{table.unranked}")) if table.unranked else None
    return card(
        narrate(scene, lingo, since, 2),
        lines(say(f"result.{kind}", names=listing(top), vary=scene.view.decision), why),
        divider(),
        lines(*(_row(scene, lingo, seat, placings[seat]) for seat in order)),
        divider(),
        lines(*story(scene, lingo), small(casual) if casual else None),
        buttons,
        [button(say("button.rematch_last_book"), tap_id("rematch", table.id, LAST_BOOK))]
        if ended_early
        else None,
        accent=GOLD,
    )


def closed_screen(scene: Scene, lingo: Lingo) -> View:
    table = scene.table
    text = lines(dotted(bold(lingo.title), say(f"closed.{table.closure}")), small(say("closed.footer")))
    return card(text, [named_button("rematch", table.id)] if scene.cards else None, accent=GREY)


def _row(scene: Scene, lingo: Lingo, seat: int, placing: Placing) -> str:
    table, view, player = scene.table, scene.view, scene.table.players[seat]
    books = view.books_of(seat)
    plain_count = not table.goal.is_series and scene.totals[seat] == len(books)
    score = lingo.count_books(len(books)) if plain_count else say("word.points", count=scene.totals[seat])
    name = f"{say('result.no_medal') if placing.forfeit else medal(placing.place)} {bold(player.name)}" + (
        f" {say('table.computer')}" if player.level else ""
    )
    items = _itemised(scene, lingo, seat)
    if items and table.goal.is_series:
        items = say("result.last_hand", items=items)
    forfeit = say(
        "result.forfeit" if player.away else "result.forfeit_missed", missed=player.missed, turns=player.turns
    )
    award = next((award for award in table.awards if award.user_id == player.user_id), None)
    return lines(
        dotted(name, score, forfeit if placing.forfeit else None),
        small(items) if items else None,
        small(_award(award)) if award else None,
    )


def _itemised(scene: Scene, lingo: Lingo, seat: int) -> str:
    view = scene.view
    ranks = sorted(book.rank for book in view.books_of(seat))
    if not isinstance(view.rules, RainbowRules):
        worth = {rank: view.rules.points(rank) for rank in ranks}
        return ", ".join(
            plain(lingo.rank_name(rank)) + (f" {worth[rank]}" * (worth[rank] > 1)) for rank in ranks
        )
    plain_sets = [rank for rank in ranks if rank]
    items = [
        say("result.itemised", count=len(plain_sets), books=lingo.count_books(len(plain_sets)))
        if plain_sets
        else None,
        say("result.zeros") if 0 in ranks else None,
        say("result.bonus") if seat in view.bonus_holders else None,
    ]
    return " + ".join(filter(None, items))


def _award(award: Award) -> str:
    gained = say(
        "result.award",
        points=award.points,
        count=award.points,
        place=ordinal(award.season_place),
        total=award.season_points,
    )
    if award.rating is None:
        return gained
    key = "result.rating" if award.rating_change is None else "result.rating_change"
    return dotted(gained, say(key, rating=award.rating, change=award.rating_change))
