"""The public table, everyone's books, and the recap."""

from discord import ButtonStyle

from bot.engine.actions import Reply
from bot.engine.events import Asked, TurnTo
from bot.engine.rainbow import defences_against
from bot.engine.rules import RainbowRules
from bot.language.catalogue import Language
from bot.tables.scene import Scene
from bot.ui.game_words import BACK_EMOJI, GameWords
from bot.ui.layout import GREY, SEA, Button, button, card, divider, tap_id, verb_button
from bot.ui.screen import Screen
from bot.ui.story import last_turn_began, narrate
from bot.ui.text import bold, dotted, lines, mention, plain, small, time_of_day, when

_RECAP_MOVES = 12


def table_screen(scene: Scene, words: GameWords, story: str) -> Screen:
    """What has just happened, who must act, and where things stand."""
    table, view = scene.table, scene.view
    urgent: list[Button] = []
    if table.pause:
        urgent = [verb_button(words, "resume", table.id, style=ButtonStyle.success)]
    elif view.question and scene.acting:
        urgent = answer_buttons(words, scene)
    votes = None
    if table.votes:
        votes = words.say(
            "table.votes" if table.unranked else "table.votes_ranked", when=time_of_day(table.votes_until)
        )
    return card(
        story,
        _prompt(scene, words),
        urgent,
        divider(),
        lines(*(_seat_line(scene, words, seat) for seat in range(len(table.players))), _footer(scene, words)),
        [
            verb_button(words, "hand", style=ButtonStyle.primary),
            button(words.books_label, tap_id("books")),
            verb_button(words, "recent"),
        ],
        small(votes) if votes else None,
        [verb_button(words, "vote", table.id, style=ButtonStyle.danger)] if votes else None,
        accent=GREY if table.pause else SEA,
    )


def answer_buttons(words: Language, scene: Scene) -> list[Button]:
    """The same whatever the player holds."""
    view = scene.view
    assert view.question
    replies: tuple[Reply, ...] = ("allow", *defences_against(view.question))
    return [
        button(
            words.say(f"action.{reply}.name"),
            tap_id("move", scene.table.id, view.decision, reply),
            ButtonStyle.success if reply == "allow" else ButtonStyle.secondary,
        )
        for reply in replies
    ]


def why_it_ended(scene: Scene, words: GameWords) -> str:
    view = scene.view
    emptied = words.listing(
        bold(player.name) for player, size in zip(scene.table.players, view.sizes, strict=True) if not size
    )
    return words.say(f"result.why.{view.ending}", book=words.book, pond=words.the_pond, names=emptied)


def _prompt(scene: Scene, words: GameWords) -> str:
    table, view = scene.table, scene.view
    deadline = when(table.deadline)
    if table.pause:
        return lines(
            words.say(f"table.paused.{table.pause}"),
            small(
                words.say(
                    "table.blocked_help" if table.pause == "blocked" else "table.paused_help", when=deadline
                )
            ),
        )
    if view.ending:
        return words.say(
            "table.hand_over", number=scene.hand_number, why=why_it_ended(scene, words), when=deadline
        )
    if acting := scene.acting:
        key = (
            "answer" if view.question else "aim" if view.aiming else "again" if _goes_again(scene) else "turn"
        )
        prompt = words.say(f"table.{key}", who=words.listing(map(mention, acting)), vary=view.decision)
        return dotted(f"**{prompt}**", None if table.is_solo else words.say("table.ends", when=deadline))
    players = [table.players[seat] for seat in view.awaited]
    if not players[0].level:
        return words.say("table.standing_in", name=bold(players[0].name))
    names = words.listing(bold(player.name) for player in players)
    return words.say("table.thinking" if len(players) == 1 else "table.thinking_together", names=names)


def _goes_again(scene: Scene) -> bool:
    last = next(event for event in reversed(scene.view.events) if isinstance(event, Asked | TurnTo))
    return isinstance(last, Asked)


def _seat_line(scene: Scene, words: GameWords, seat: int) -> str:
    view, player = scene.view, scene.table.players[seat]
    on_turn = seat == view.turn and not view.ending
    name = bold(player.name) if on_turn else plain(player.name)
    books = view.books_of(seat)
    marks = str(len(books)) if words.game.deck else " ".join(words.book_mark(book.rank) for book in books)
    return dotted(
        " ".join(
            [
                words.say("table.on_turn" if on_turn else "table.off_turn"),
                name,
                *([words.say("table.computer")] * bool(player.level)),
            ]
        ),
        words.say("word.cards", count=view.sizes[seat]),
        words.say("table.books", marks=marks) if books else None,
        words.say("table.total", total=scene.scores[seat]) if scene.table.goal.is_series else None,
        words.say("table.away") if player.away else None,
    )


def _footer(scene: Scene, words: GameWords) -> str:
    table, goal = scene.table, scene.table.goal
    icon = words.emojis.get(BACK_EMOJI) or words.say("table.pond_icon")
    pond = words.say(
        "table.pond", icon=icon, pond=words.pond, cards=words.say("word.cards", count=scene.view.stock)
    )
    progress = None
    if goal.is_series:
        key = "table.hand_to" if goal.to_points else "table.hand_of"
        progress = words.say(key, number=scene.hand_number, rounds=goal.rounds, points=goal.to_points)
    kind = words.say("table.casual" if table.unranked else "table.ranked")
    return lines(
        pond if scene.has_stock else None,
        small(dotted(plain(words.title), progress, kind)),
    )


def books_screen(scene: Scene, words: GameWords) -> Screen:
    view, rows = scene.view, []
    for seat, player in enumerate(scene.table.players):
        name, books = bold(player.name), view.books_of(seat)
        marks = ", ".join(plain(words.rank_name(book.rank)) for book in books)
        points = words.say("word.points", count=view.scores[seat])
        rows.append(
            words.say(
                "table.books_row" if books else "table.no_books",
                name=name,
                points=points,
                marks=marks,
                books=words.books,
            )
        )
    secret = isinstance(view.rules, RainbowRules) and not view.ending
    heading = words.say("table.books_heading", books=plain(words.books_label))
    return card(lines(heading, *rows, small(words.say("table.bonus_secret")) if secret else None))


def recent_screen(scene: Scene, words: GameWords) -> Screen:
    view = scene.view
    heading = words.say("table.recent_heading_onlooker" if view.seat is None else "table.recent_heading")
    return card(lines(heading, narrate(scene, words, last_turn_began(scene), _RECAP_MOVES)))
