"""Draws the public table, and the recap."""

from collections.abc import Iterator

from bot.engine.actions import Answer, Reply
from bot.engine.events import Asked, Claimed, TurnTo
from bot.engine.play import why_not
from bot.engine.rainbow import defences_against
from bot.language.catalogue import Language
from bot.tables.model import Table
from bot.tables.scene import Scene
from bot.tables.steps.ending import is_unopposed
from bot.tables.steps.presence import LONG_AWAY
from bot.ui.games.words import BACK_EMOJI, GameWords
from bot.ui.hand.comings import comings_and_goings, events_since
from bot.ui.layout import GREY, SEA, Block, Button, button, card, divider, note, tap_id, verb_button
from bot.ui.screen import Screen
from bot.ui.table.moments import with_moment
from bot.ui.table.story import last_turn_began, latest_moves, narrate, own_last_move
from bot.ui.table.teams import score_line, team_name
from bot.ui.text import bold, dotted, lines, mention, plain, short_name, small, when

_RECAP_MOVES, _RECAP_MARKS, _RECAP_ROOM = 100, 16, 3800
_ONLOOKERS_MOVES, _ENDING_ROOM = 12, 600
_LINE_WIDTH = 27  # letters at 390 pixels, beside the mark and the dot


def table_screen(scene: Scene, words: GameWords, story: str) -> Screen:
    """Draws what has just happened, who must act, and where things stand."""
    table, view = scene.table, scene.view
    urgent: list[Button] = []
    if table.pause:
        urgent = [verb_button(words, "resume", table.id, style="success")]
    elif view.question and scene.acting:
        urgent = answer_buttons(words, scene)
    return card(
        with_moment(story, scene, words) if story else None,
        _prompt(scene, words),
        urgent,
        *win_offer(words, table),
        divider(),
        lines(*_seats(scene, words), _footer(scene, words)),
        [
            verb_button(words, "hand", style="primary"),
            button(words.books_label, tap_id("books")),
            verb_button(words, "recent"),
        ],
        *vote_offer(scene, words),
        accent=GREY if table.pause else SEA,
    )


def win_offer(words: Language, table: Table) -> tuple[Block, ...]:
    if not table.win_owed_to:
        return ()
    names = words.listing(bold(table.players[seat].name) for seat in table.win_owed_to)
    buttons = [
        verb_button(words, "take_win", table.id, style="success"),
        verb_button(words, "call_off", table.id),
    ]
    return words.say("table.win_offer", names=names, count=len(table.win_owed_to)), buttons


def unopposed_screen(words: Language, table: Table) -> Screen:
    """Answers `/fish end` for somebody whose opponents are all away."""
    if table.win_owed_to:
        return card(*win_offer(words, table), accent=GREY)
    due = max((each.away_at or 0 for each in table.players), default=0) + LONG_AWAY
    return note(words.say("table.win_soon", when=when(due)), verb_button(words, "call_off", table.id))


def resign_screen(words: Language, table: Table) -> Screen:
    confirm = verb_button(words, "confirm_resign", table.id, style="danger")
    return note(words.say("hand.confirm_resign"), confirm, verb_button(words, "back"))


def answer_buttons(words: Language, scene: Scene) -> list[Button]:
    """Offers a player the answers that they hold, and the public table every answer."""
    view = scene.view
    assert view.question
    replies: tuple[Reply, ...] = ("allow", *defences_against(view.question))
    return [
        button(
            words.say(f"action.{reply}.name"),
            tap_id("move", scene.table.id, view.decision, reply),
            "success" if reply == "allow" else "secondary",
        )
        for reply in replies
        if view.seat is None or why_not(view, Answer(reply)) is None
    ]


def why_it_ended(scene: Scene, words: GameWords) -> str:
    view, players = scene.view, scene.table.players
    emptied = [bold(player.name) for player, size in zip(players, view.sizes, strict=True) if not size]
    gaps = {"names": words.listing(emptied), "count": len(emptied)}
    return words.say(f"result.why.{view.ending}", book=words.book, pond=words.the_pond, **gaps)


def crowned(words: Language, name: str, is_champion: bool) -> str:
    return words.say("league.crown", name=name) if is_champion else name


def deadline_line(words: Language, table: Table) -> str | None:
    return None if table.is_solo else small(words.say("table.ends", when=when(table.deadline)))


def _prompt(scene: Scene, words: GameWords) -> str:
    table, view = scene.table, scene.view
    deadline = when(table.deadline)
    if table.pause == "empty" and table.win_owed_to:
        return lines(words.say("table.paused.empty"), small(words.say("table.paused_won")))
    if table.pause and table.night:
        return lines(why_paused(words, table), small(words.say("night.paused_help")))
    if table.pause:
        key = "table.blocked_help" if table.pause == "blocked" else "table.paused_help"
        return lines(why_paused(words, table), small(words.say(key, when=deadline)))
    if view.ending:
        why = why_it_ended(scene, words)
        return words.say("table.hand_over", number=scene.hand_number, why=why, when=deadline)
    if acting := scene.acting:
        key = "again" if _goes_again(scene) else "turn"
        key = "answer" if view.question else "aim" if view.aiming else key
        prompt = words.say(f"table.{key}", who=words.listing(map(mention, acting)), vary=view.decision)
        return lines(f"**{prompt}**", deadline_line(words, table))
    players = [table.players[seat] for seat in view.awaited]
    if not players[0].level:
        return words.say("table.standing_in", name=bold(players[0].name))
    names = words.listing(bold(player.name) for player in players)
    return words.say("table.thinking", names=names, count=len(players))


def _goes_again(scene: Scene) -> bool:
    last = next(event for event in reversed(scene.view.events) if isinstance(event, Asked | Claimed | TurnTo))
    return not isinstance(last, TurnTo)


def _seats(scene: Scene, words: GameWords) -> Iterator[str]:
    view, seats = scene.view, range(len(scene.table.players))
    if not view.rules.teams:
        yield from (_seat_line(scene, words, seat) for seat in seats)
    for team in range(view.rules.teams):
        yield dotted(f"**{team_name(words, team)}**", _score(scene, words, team))
        if won := view.books_of(team):
            yield small(dotted(*(words.book_mark(book.rank) for book in won)))
        yield from (_seat_line(scene, words, seat) for seat in seats[team :: view.rules.teams])


def _score(scene: Scene, words: GameWords, seat: int) -> str | None:
    if not scene.counts_books:
        return words.say("table.points", count=scene.scores[seat])
    return words.say("table.books", count=books) if (books := len(scene.view.books_of(seat))) else None


def _seat_line(scene: Scene, words: GameWords, seat: int) -> str:
    """Keeps the line short enough for a phone: the name gives way to what follows it."""
    view, player = scene.view, scene.table.players[seat]
    on_turn = seat == view.turn and not view.ending
    score = None if view.rules.teams else _score(scene, words, seat)
    badge = words.say("table.computer") if player.level else words.say("table.away") if player.away else ""
    figures = dotted(words.cards(view.sizes[seat]), score)
    room = _LINE_WIDTH - len(figures) - 3 * (bool(badge) + player.crowned)
    name = short_name(words, player.user_id, player.name, room)
    mark = words.say("table.on_turn" if on_turn else "table.off_turn")
    name = crowned(words, bold(name) if on_turn else plain(name), player.crowned)
    return dotted(f"{mark} {name} {badge}".rstrip(), figures)


def _footer(scene: Scene, words: GameWords) -> str:
    table, goal = scene.table, scene.table.goal
    icon = words.emojis.get(BACK_EMOJI) or words.say("table.pond_icon")
    pond = words.say("table.pond", icon=icon, pond=words.pond, cards=words.cards(scene.view.stock))
    key = "table.hand_to" if goal.to_points else "table.hand_of"
    progress = words.say(key, number=scene.hand_number, rounds=goal.rounds, points=goal.to_points)
    return lines(
        pond if scene.has_stock else None,
        *words.discards(scene.view),
        small(progress) if goal.is_series else None,
        small(dotted(plain(words.title), words.say("table.casual" if table.unranked else "table.ranked"))),
    )


def vote_offer(scene: Scene, words: GameWords) -> tuple[Block, ...]:
    table = scene.table
    if not table.votes:
        return ()
    verb = "call_off" if is_unopposed(table, table.votes[0]) else "vote"
    agree = button(words.say("button.vote"), tap_id(verb, table.id), "danger")
    names = words.listing(bold(player.name) for player in table.players if player.user_id in table.votes)
    key = "table.votes" if table.unranked else "table.votes_ranked"
    text = words.say(key, names=names, count=len(table.votes), when=when(table.votes_until))
    back_out = verb_button(words, "unvote", table.id)
    return text, [back_out] if table.win_owed_to else [agree, back_out]  # an owed win has its own button


def recent_screen(scene: Scene, words: GameWords, last_hand: Scene | None = None) -> Screen:
    """In a series, `last_hand` is the one before this, whose ending is told first."""
    view = scene.view
    since = min(last_turn_began(scene), own_last_move(scene))
    if view.seat is None:
        since = latest_moves(scene, _ONLOOKERS_MOVES)
    heading = words.say("table.recent_heading_onlooker" if view.seat is None else "table.recent_heading")
    ending = None
    if last_hand and scene.table.hands:
        totals = score_line(words, scene.table, scene.table.hands[-1 - bool(view.ending)].scores)
        story = narrate(last_hand, words, latest_moves(last_hand, 2), 2, _ENDING_ROOM)
        ending = lines(words.say("table.last_hand", number=last_hand.hand_number), story, small(totals))
    events = () if view.seat is None else events_since(scene, own_last_move(scene))
    own = lines(*list(comings_and_goings(scene, words, events))[-_RECAP_MARKS:])
    story = narrate(scene, words, since, _RECAP_MOVES, max(600, _RECAP_ROOM - len(ending or "") - len(own)))
    return card(
        ending,
        lines(heading, story),
        own,
        [] if view.seat is None else [verb_button(words, "back"), *words.more_rules()],
    )


def why_paused(words: Language, table: Table) -> str:
    cause = table.pause if table.blockage in (None, "forbidden") else table.blockage
    return words.say(f"table.paused.{cause}")
