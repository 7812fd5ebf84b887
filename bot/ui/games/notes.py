"""Draws Literature's notes: what the asks so far prove about each card, as one player can tell."""

from collections.abc import Iterator

from bot.opponents.literature.knowledge import SIZE, Knowledge, cards_of, members
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords
from bot.ui.layout import card, verb_button
from bot.ui.screen import Screen
from bot.ui.text import bold, capital, lines, plain, shortened, small

_NAME = 10  # letters


def notes_screen(scene: Scene, words: GameWords, knowledge: Knowledge) -> Screen:
    names = [plain(shortened(each.name, _NAME)) for each in scene.table.players]
    sections = [
        lines(bold(capital(words.rank_name(rank))), *found)
        for rank in knowledge.ranks
        if (found := list(_half_suit(words, knowledge, names, rank)))
    ]
    return card(
        words.say("notes.heading"),
        lines(*sections),
        small(words.say("notes.about")),
        [verb_button(words, "back"), verb_button(words, "recent")],
    )


def _half_suit(words: GameWords, knowledge: Knowledge, names: list[str], rank: int) -> Iterator[str]:
    view, by_places = knowledge.view, dict[int, list[int]]()
    for each in cards_of(rank):
        by_places.setdefault(knowledge.places[each], []).append(each)
    others = [seat for seat, size in enumerate(view.sizes) if size and seat != view.seat]
    for places, cards in sorted(by_places.items(), key=lambda each: each[0].bit_count()):
        seats, faces = members(places), words.faces(cards)
        lacking = [names[seat] for seat in others if seat not in seats]
        if len(seats) == 1:
            name = names[seats[0]]
            yield words.say("claim.own" if seats[0] == view.seat else "claim.theirs", name=name, cards=faces)
        elif len(seats) <= len(lacking):
            either = words.listing((names[seat] for seat in seats), "or")
            yield small(words.say("notes.either", cards=faces, names=either))
        elif lacking:
            yield small(words.say("notes.not", cards=faces, names=words.listing(lacking, "or")))
    led = sorted({seat for seat, mask in knowledge.leads if members(mask)[0] // SIZE == rank})
    for is_more in (False, True):
        if some := [names[seat] for seat in led if (1 << seat in by_places) == is_more]:
            who = words.listing(some)
            yield small(words.say("notes.more" if is_more else "notes.some", names=who, count=len(some)))
