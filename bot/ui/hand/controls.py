"""Draws the prompt and the buttons for a player's move."""

from bot.engine.cards import PLAYABLES, kind_of, wanted
from bot.engine.play import legal_actions
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords, colour_label, colour_name
from bot.ui.hand import picks as pick
from bot.ui.hand.picks import Picks
from bot.ui.layout import Button, button, tap_id
from bot.ui.table.public import answer_buttons
from bot.ui.text import capital, dotted, isolated, plain, shortened

_NAME_ON_BUTTON = 20  # letters


def hand_controls(scene: Scene, words: GameWords, picks: Picks) -> tuple[str, list[Button]]:
    table, view = scene.table, scene.view
    if question := view.question:
        ask, name = question.ask, plain(table.players[question.rival].name)
        held = sum(card in wanted(ask.by, ask.value, view.rules.size) for card in view.hand)
        key = "hand.asked" if held else "hand.asked_none"
        key = key if question.reverser is None else "hand.asked_reversed"
        prompt = words.say(key, name=name, what=words.subject(ask), count=held or words.say("word.none"))
        return prompt, answer_buttons(words, scene)
    if view.aiming and "wild_draw_4" not in picks:
        picks = ("wild_draw_4", *picks)
    options = pick.next_picks(pick.matching(view, picks), picks)
    if not options:
        picks, options = (), pick.next_picks(legal_actions(view), ())
    if picks:
        chosen = dotted(*(_chosen(scene, words, each) for each in picks))
        prompt = words.say(f"hand.pick.{options[0][0]}", chosen=plain(chosen))
    elif any(option in PLAYABLES for option in options):
        prompt = words.say("hand.pick_play")
    elif len(view.targets) == 1:
        rival = view.targets[0]
        cards = words.cards(view.sizes[rival])
        prompt = words.say("hand.pick_first", name=plain(table.players[rival].name), cards=cards)
    else:
        prompt = words.say("hand.pick_any")
    return prompt, [pick_button(scene, words, picks, option) for option in options]


def pick_button(scene: Scene, words: GameWords, picks: Picks, option: str) -> Button:
    custom_id = tap_id("move", scene.table.id, scene.view.decision, *picks, option)
    return button(_counted(scene, words, option), custom_id, "success" if option in PLAYABLES else "primary")


def _chosen(scene: Scene, words: GameWords, option: str) -> str:
    if option[0] == pick.RANK:
        return capital(words.rank_name(int(option[1:])))
    if option[0] == pick.TARGET:
        return scene.table.players[int(option[1:])].name
    return _label(scene, words, option)


def _counted(scene: Scene, words: GameWords, option: str) -> str:
    """Adds to a label how many the player holds, if more than one."""
    hand, size, held = scene.view.hand, scene.view.rules.size, 0
    if option in PLAYABLES:
        held = sum(kind_of(card) == option for card in hand)
    elif option[0] == pick.RANK:
        held = sum(card // size == int(option[1:]) for card in hand)
    label = _label(scene, words, option)
    return words.say("hand.held", label=label, count=held) if held > 1 else label


def _label(scene: Scene, words: GameWords, option: str) -> str:
    if option in PLAYABLES:
        return words.say(f"action.{option}.name")
    step, value = option[0], int(option[1:])
    if step == pick.TARGET:
        name = isolated(shortened(scene.table.players[value].name, _NAME_ON_BUTTON))
        return words.say("hand.target", name=name, count=words.cards(scene.view.sizes[value]))
    if step == pick.COLOUR:
        return capital(colour_name(words, value)) if words.is_spelt_out else colour_label(words, value)
    return words.rank_label(value) if step == pick.RANK else words.member_label(value)
