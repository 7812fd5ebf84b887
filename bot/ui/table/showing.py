"""Decides which screen shows a table just now: to the channel, to one player, or on a lock screen."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.model import Preferences
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords
from bot.ui.hand.options import options_screen
from bot.ui.hand.screen import Focus, hand_screen
from bot.ui.layout import alert, note, verb_button
from bot.ui.lobby.gathering import call_alert
from bot.ui.lobby.screen import lobby_screen
from bot.ui.lobby.setup import setup_screen
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.table.public import table_screen
from bot.ui.table.result import closed_screen, outcome, result_screen
from bot.ui.table.story import latest_moves, narrate
from bot.ui.text import lines, mention, mentions, plain

_LATEST_MOVES = 2


def table_story(scene: Scene, words: GameWords, since: int | None) -> str:
    """Tells the story from public event number `since`, or else the latest moves."""
    if scene.cards is None:
        return ""
    return narrate(scene, words, latest_moves(scene, _LATEST_MOVES) if since is None else since)


def public_screen(
    scene: Scene, phrasebook: Phrasebook, story: str, *, pictured: bool = False, generation: int = 0
) -> Screen:
    phrasebook = phrasebook.speaking(scene.table.language)
    words = phrasebook.at(scene)
    match scene.table.stage:
        case "lobby":
            return lobby_screen(scene, phrasebook, generation)
        case "finished":
            return result_screen(scene, words, story, pictured=pictured)
        case "closed":
            return closed_screen(scene, words)
    return table_screen(scene, words, story)


def private_screen(
    scene: Scene,
    person: int,
    phrasebook: Phrasebook,
    preferences: Preferences,
    focus: Focus,
    *,
    pictured: bool,
) -> Screen:
    """Draws a person's one private message. Before the deal, the host's is the set-up form."""
    table, words = scene.table, phrasebook.at(scene)
    if focus.options and table.is_open:
        return options_screen(words, preferences, phrasebook.languages)
    if table.seat_of(person) is None:
        return note(words.say("hand.no_seat"))
    if focus.page and table.is_open:
        return focus.page
    if scene.cards:
        if preferences.cards == "picture" and not pictured:
            preferences = replace(preferences, cards="emojis")
        return hand_screen(scene, words, focus, preferences)
    if table.closure:
        return closed_screen(scene, words)
    if person == table.host and not table.challenge:
        return setup_screen(scene, phrasebook, focus.remark, focus.generation)
    return note(lines(focus.remark, words.say("hand.before_deal")))


def ping_alert(scene: Scene, words: GameWords, people: Sequence[int], *, reminder: bool) -> Screen:
    """Words a ping with no formatting, which a lock screen would show as it is typed."""
    if scene.cards is None:
        return call_alert(scene, words, people)
    gaps = {"who": mentions(people), "title": plain(words.title)}
    if question := scene.view.question:
        asker = question.rival
        gaps |= {"name": plain(scene.table.players[asker].name), "what": words.subject(question.ask)}
        key = "ping.last_answer" if reminder else "ping.answer"
    else:
        key = "ping.last_turn" if reminder else "ping.turn"
    return alert(words.say(key, **gaps), verb_button(words, "hand", "ping", style="primary"))


def removal_alert(scene: Scene, words: GameWords, person: int) -> Screen:
    key = "ping.removed" if person in scene.table.removed else "ping.left_out"
    return alert(words.say(key, who=mention(person), title=plain(words.title)))


def ending_alert(scene: Scene, words: GameWords, people: Sequence[int]) -> Screen:
    text = words.say("ping.over", who=mentions(people), title=plain(words.title))
    return alert(lines(text, outcome(scene, words)))
