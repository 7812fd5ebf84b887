"""The public table, everyone's books, and the recap."""

from discord import ButtonStyle

from bot.engine.actions import Reply
from bot.engine.events import Asked, TurnTo
from bot.engine.rainbow import defences_against
from bot.engine.rules import RainbowRules
from bot.tables.scene import Scene
from bot.ui.layout import GREY, SEA, Button, View, button, card, divider, named_button, tap_id
from bot.ui.lingo import BACK_EMOJI, Lingo
from bot.ui.narration import narrate
from bot.ui.text import bold, dotted, lines, listing, mention, plain, small, time_of_day, when
from bot.ui.words import say

_RECAP_MOVES = 12


def table_screen(scene: Scene, lingo: Lingo, since: int, *, reminder: bool = False) -> View:
    """The news from public event number `since`, who must act, and where things stand."""
    table, view = scene.table, scene.view
    prompt = _prompt(scene, lingo)
    urgent: list[Button] = []
    if table.pause:
        urgent = [named_button("resume", table.id, style=ButtonStyle.success)]
    elif view.question and scene.acting:
        urgent = answer_buttons(scene)
    votes = None
    if table.votes:
        votes = say(
            "table.votes" if table.unranked else "table.votes_ranked", when=time_of_day(table.votes_until)
        )
    return card(
        narrate(scene, lingo, since),
        say("table.reminder", prompt=prompt) if reminder else prompt,
        urgent,
        divider(),
        lines(*(_seat_line(scene, lingo, seat) for seat in range(len(table.players))), _footer(scene, lingo)),
        [
            named_button("hand", style=ButtonStyle.primary),
            button(lingo.books_label, tap_id("books")),
            named_button("recent"),
        ],
        small(votes) if votes else None,
        [named_button("vote", table.id, style=ButtonStyle.danger)] if votes else None,
        accent=GREY if table.pause else SEA,
    )


def answer_buttons(scene: Scene) -> list[Button]:
    """The same whatever the player holds."""
    view = scene.view
    assert view.question
    replies: tuple[Reply, ...] = ("allow", *defences_against(view.question))
    return [
        button(
            say(f"action.{reply}.name"),
            tap_id("move", scene.table.id, view.decision, reply),
            ButtonStyle.success if reply == "allow" else ButtonStyle.secondary,
        )
        for reply in replies
    ]


def why_it_ended(scene: Scene, lingo: Lingo) -> str:
    view = scene.view
    emptied = listing(
        bold(player.name) for player, size in zip(scene.table.players, view.sizes, strict=True) if not size
    )
    return say(f"result.why.{view.ending}", book=lingo.book, pond=lingo.pond.lower(), names=emptied)


def _prompt(scene: Scene, lingo: Lingo) -> str:
    table, view = scene.table, scene.view
    deadline = when(table.deadline)
    if table.pause:
        return lines(
            say(f"table.paused.{table.pause}"),
            small(
                say("table.blocked_help" if table.pause == "blocked" else "table.paused_help", when=deadline)
            ),
        )
    if view.ending:
        return say("table.hand_over", number=scene.hand_number, why=why_it_ended(scene, lingo), when=deadline)
    if acting := scene.acting:
        key = (
            "answer" if view.question else "aim" if view.aiming else "again" if _goes_again(scene) else "turn"
        )
        prompt = say(f"table.{key}", who=listing(map(mention, acting)), vary=view.decision)
        return dotted(f"**{prompt}**", None if table.is_solo else say("table.ends", when=deadline))
    players = [table.players[seat] for seat in view.awaited]
    if not players[0].level:
        return say("table.standing_in", name=bold(players[0].name))
    names = listing(bold(player.name) for player in players)
    return say("table.thinking" if len(players) == 1 else "table.thinking_together", names=names)


def _goes_again(scene: Scene) -> bool:
    last = next(event for event in reversed(scene.view.events) if isinstance(event, Asked | TurnTo))
    return isinstance(last, Asked)


def _seat_line(scene: Scene, lingo: Lingo, seat: int) -> str:
    view, player = scene.view, scene.table.players[seat]
    on_turn = seat == view.turn and not view.ending
    name = bold(player.name) if on_turn else plain(player.name)
    books = view.books_of(seat)
    marks = str(len(books)) if lingo.game.deck else " ".join(lingo.book_mark(book.rank) for book in books)
    total = scene.totals[seat] + (0 if view.ending else view.scores[seat])
    return dotted(
        " ".join(
            [
                say("table.on_turn" if on_turn else "table.off_turn"),
                name,
                *([say("table.computer")] * bool(player.level)),
            ]
        ),
        say("word.cards", count=view.sizes[seat]),
        say("table.books", marks=marks) if books else None,
        say("table.total", total=total) if scene.table.goal.is_series else None,
        say("table.away") if player.away else None,
    )


def _footer(scene: Scene, lingo: Lingo) -> str:
    table, goal = scene.table, scene.table.goal
    icon = lingo.emojis.get(BACK_EMOJI) or say("table.pond_icon")
    pond = say("table.pond", icon=icon, pond=lingo.pond, cards=say("word.cards", count=scene.view.stock))
    progress = None
    if goal.is_series:
        key = "table.hand_to" if goal.to_points else "table.hand_of"
        progress = say(key, number=scene.hand_number, rounds=goal.rounds, points=goal.to_points)
    kind = say("table.casual" if table.unranked else "table.ranked")
    return lines(
        pond if scene.view.stock or not lingo.game.deck else None,
        small(dotted(plain(lingo.title), progress, kind)),
    )


def books_screen(scene: Scene, lingo: Lingo) -> View:
    view, rows = scene.view, []
    for seat, player in enumerate(scene.table.players):
        name, books = bold(player.name), view.books_of(seat)
        marks = ", ".join(plain(lingo.rank_name(book.rank)) for book in books)
        points = say("word.points", count=view.scores[seat])
        rows.append(
            say(
                "table.books_row" if books else "table.no_books",
                name=name,
                points=points,
                marks=marks,
                books=lingo.books,
            )
        )
    secret = isinstance(view.rules, RainbowRules) and not view.ending
    heading = say("table.books_heading", books=plain(lingo.books_label))
    return card(lines(heading, *rows, small(say("table.bonus_secret")) if secret else None))


def recent_screen(scene: Scene, lingo: Lingo) -> View:
    view = scene.view
    heading = say("table.recent_heading_onlooker" if view.seat is None else "table.recent_heading")
    return card(lines(heading, narrate(scene, lingo, last_turn_began(scene), _RECAP_MOVES)))


def last_turn_began(scene: Scene) -> int:
    """Where in the public events the viewer's last whole turn began, not one that is under way."""
    view, start, found = scene.view, 0, 0
    for index, event in enumerate(view.public_events):
        if isinstance(event, TurnTo):
            found = max(found, start)
            start = index + 1 if event.seat == view.seat else 0
    return found
