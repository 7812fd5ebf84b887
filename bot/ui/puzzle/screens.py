"""Draws a try at the puzzle, its reasoning, its share, and a server's morning post."""

from collections.abc import Sequence

from bot.language.catalogue import Language
from bot.puzzles.model import BOOK, OPPONENTS, View
from bot.puzzles.supply import number_of
from bot.puzzles.tries import ServerDay, Try
from bot.ui.games.words import GameWords
from bot.ui.layout import GOLD, GREEN, GREY, Button, button, button_rows, card, divider, tap_id, verb_button
from bot.ui.puzzle.telling import PuzzleWords
from bot.ui.screen import Screen
from bot.ui.text import bold, dotted, lines, plain, shortened, small
from data.rows.puzzle_rows import PuzzlePlayer

_MOST_NAMED = 20


def try_screen(
    words: GameWords, seen: Try, card_picked: int | None = None, remark: str | None = None
) -> Screen:
    """Whatever comes and goes stands below the buttons, so that they stay where they were."""
    told, view = PuzzleWords(words, seen.labels), seen.view
    if seen.solved is not None:
        return _ending(words, told, seen, remark)
    prompt, buttons = _controls(words, told, seen, card_picked)
    return card(
        lines(
            words.say("puzzle.heading", number=number_of(seen.day)),
            words.say("puzzle.goal", made=view.books, goal=seen.goal, count=seen.lives),
        ),
        lines(*map(told.ask, seen.first.story)),
        divider(),
        lines(*_cards(words, told, seen, view)),
        prompt,
        *button_rows(buttons),
        lines(
            remark,
            *(small(told.ask(ask)) for ask in seen.asks[:-1]),
            *_latest(words, told, seen),
            small(words.say("puzzle.teach")) if seen.is_first_ever else None,
            words.say("puzzle.late") if seen.is_late else None,
        ),
        _todays(words) if seen.is_late else None,
        accent=GREEN,
    )


def _cards(words: GameWords, told: PuzzleWords, seen: Try, view: View) -> list[str]:
    ranks, seats = told.in_order(range(len(view.own))), sorted(OPPONENTS, key=seen.labels.names.__getitem__)
    counts = [words.say("hand.score", name=told.name(seat), score=view.sizes[seat]) for seat in seats]
    held = [
        words.say("puzzle.whole", rank=told.rank(rank))
        if view.own[rank] == BOOK
        else words.say("hand.held", label=told.rank(rank), count=view.own[rank]).replace(" ", "\u00a0")
        for rank in ranks
        if view.own[rank]
    ]
    others = told.ranks(rank for rank in ranks if not view.own[rank])
    return [
        words.say("puzzle.counts", counts=dotted(*counts)),
        words.say("puzzle.own", cards=dotted(*held)),
        words.say("puzzle.others", ranks=others) if others else words.say("puzzle.no_others"),
    ]


def _controls(
    words: GameWords, told: PuzzleWords, seen: Try, card_picked: int | None
) -> tuple[str, list[Button]]:
    labels, choices, ids = seen.labels, seen.view.choices, (seen.day.isoformat(), len(seen.asks))
    picked = [(seat, rank) for seat, rank in choices if labels.ranks[rank] == card_picked]
    if not picked:
        ranks = [labels.ranks[rank] for rank in told.in_order({rank for _, rank in choices})]
        return words.say("puzzle.pick_rank"), [
            button(words.rank_label(rank), tap_id("puzzle", *ids, rank), "primary") for rank in ranks
        ]
    targets = [
        button(told.name(seat), tap_id("puzzle_ask", *ids, card_picked, labels.names[seat]), "primary")
        for seat, _ in sorted(picked, key=lambda each: labels.names[each[0]])
    ]
    back = button(words.say("button.back"), tap_id("puzzle", *ids))
    return words.say("puzzle.pick_name", rank=told.rank(picked[0][1])), [*targets, back]


def _latest(words: GameWords, told: PuzzleWords, seen: Try) -> list[str]:
    if not seen.asks:
        return []
    ask = seen.asks[-1]
    if seen.last_miss:
        return [words.say("puzzle.missed", ask=told.ask(ask)), told.miss(seen.last_miss, ask)]
    return [
        words.say("puzzle.booked" if seen.view.own[ask.rank] == BOOK else "puzzle.caught", ask=told.ask(ask))
    ]


def _ending(words: GameWords, told: PuzzleWords, seen: Try, remark: str | None) -> Screen:
    steps = [
        lines(f"**{number}. {told.move(step)}**", small(told.reason(step)))
        for number, step in enumerate(seen.steps, 1)
    ]
    share = verb_button(words, "puzzle_share", seen.day.isoformat(), style="primary")
    return card(
        lines(
            words.say(f"puzzle.end.{_outcome(seen)}"),
            *(_latest(words, told, seen) if seen.last_miss else ()),
            dotted(_marks(seen), _streak(words, seen.streak)),
            remark,
        ),
        [*(() if seen.is_shared else [share]), *(_todays(words) if seen.is_late else ())],
        divider(),
        lines(
            words.say("puzzle.reasoning"),
            *map(small, [*map(told.ask, seen.first.story), *_cards(words, told, seen, seen.first)]),
        ),
        lines(*steps),
        accent=GOLD if seen.solved else GREY,
    )


def share_screen(words: Language, seen: Try, name: str) -> Screen:
    """The marks are said in words as well, for a screen reader."""
    misses = sum(not ask.handed for ask in seen.asks)
    said = words.say("puzzle.tally", hits=len(seen.asks) - misses, books=seen.view.books, misses=misses)
    headline = words.say(f"puzzle.shared.{_outcome(seen)}", name=bold(name), number=number_of(seen.day))
    return card(
        lines(headline, _marks(seen), small(dotted(said, _streak(words, seen.streak)))),
        _todays(words),
        accent=GOLD,
    )


def morning_screen(words: Language, yesterday: ServerDay, named: bool) -> Screen:
    def names(players: Sequence[PuzzlePlayer]) -> str:
        shown = [plain(shortened(each.name, 24)) for each in players if named and not each.is_hidden]
        rest = len(players) - len(shown := shown[:_MOST_NAMED])
        return words.listing([*shown, words.say("puzzle.unnamed", count=rest)] if rest else shown)

    flawless = [each for each in yesterday.solvers if not each.misses]
    rest = [each for each in yesterday.solvers if each.misses]
    return card(
        lines(
            words.say("puzzle.morning", number=number_of(yesterday.day)),
            words.say("puzzle.flawless", names=names(flawless)) if flawless else None,
            words.say("puzzle.solvers", names=names(rest)) if rest else None,
            None if yesterday.solvers else words.say("puzzle.unsolved"),
            words.say("puzzle.server_streak", count=yesterday.streak) if yesterday.streak else None,
        ),
        _todays(words),
    )


def panel_line(words: Language, today: ServerDay) -> str:
    return lines(
        words.say("puzzle.today", count=len(today.solvers)) if today.solvers else None,
        words.say("puzzle.server_streak", count=today.streak) if today.streak else None,
    )


def _todays(words: Language) -> list[Button]:
    return [button(words.say("button.todays"), tap_id("daily", "today"))]


def _outcome(seen: Try) -> str:
    return "lost" if not seen.solved else "flawless" if all(ask.handed for ask in seen.asks) else "solved"


def _marks(seen: Try) -> str:
    own, marks = list(seen.first.own), []
    for ask in seen.asks:
        own[ask.rank] += ask.handed
        marks.append("❌" if not ask.handed else "📚" if own[ask.rank] == BOOK else "🐟")
    return "".join(marks)


def _streak(words: Language, days: int) -> str | None:
    return words.say("puzzle.streak", count=days) if days else None
