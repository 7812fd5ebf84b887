"""Hints and reviews, in words."""

from bot.engine.actions import Action, Answer, Ask
from bot.engine.play import legal_actions
from bot.opponents.advice import Prospect, Review
from bot.tables.scene import Scene
from bot.ui.game_words import GameWords, colour_name
from bot.ui.layout import card
from bot.ui.screen import Screen
from bot.ui.text import capital, lines, plain, small


def hint_text(scene: Scene, words: GameWords, action: Action, prospect: Prospect | None) -> str:
    if isinstance(action, Ask):
        assert prospect
        return words.say(
            "advice.hint", move=capital(_ask(scene, words, action)), why=_why_ask(words, prospect)
        )
    if isinstance(action, Answer):
        forced = len(legal_actions(scene.view)) == 1
        why = words.say("advice.why.allow_only" if forced else f"advice.why.{action.reply}")
        return words.say("advice.hint", move=words.say(f"action.{action.reply}.name"), why=why)
    key = "play" if action.colour is None else "play_colour" if action.target is None else "play_aimed"
    move = words.say(
        f"advice.{key}",
        card=words.say(f"action.{action.kind}.name"),
        colour=colour_name(words, action.colour or 0),
        name=plain(scene.table.players[action.target or 0].name),
    )
    return words.say("advice.hint", move=move, why=words.say(f"advice.why.{action.kind}"))


def review_screen(scene: Scene, words: GameWords, review: Review) -> Screen:
    verdict = words.say("advice.flawless")
    if slip := review.costliest:
        made, better = _ask(scene, words, slip.made.ask), _ask(scene, words, slip.better.ask)
        if slip.better.chance == 1:
            instead = words.say("advice.better_sure", better=better, clue=_clue(words, slip.better))
        else:
            instead = words.say("advice.better_odds", better=better, percent=_percent(slip.better))
        verdict = lines(
            words.say(
                "advice.costliest" if slip.made.chance else "advice.costliest_hopeless",
                turn=slip.turn,
                made=made,
                percent=_percent(slip.made),
            ),
            instead,
        )
    hits = words.say("advice.sure_hits", taken=review.sure_taken, missed=review.sure_missed, asks=review.asks)
    scope = [words.say("advice.fair"), *([words.say("advice.last_hand")] * scene.table.goal.is_series)]
    return card(
        lines(words.say("advice.heading"), hits if review.asks else words.say("advice.no_asks")),
        verdict if review.asks else None,
        small(" ".join(scope)),
    )


def _ask(scene: Scene, words: GameWords, ask: Ask) -> str:
    what = words.rank_name(ask.rank) if ask.card is None else words.card_name(ask.card)
    return words.say("advice.ask", name=plain(scene.table.players[ask.target].name), what=plain(what))


def _percent(prospect: Prospect) -> int:
    return round(100 * prospect.chance)


def _why_ask(words: GameWords, prospect: Prospect) -> str:
    if prospect.chance == 1:
        return words.say("advice.sure", clue=_clue(words, prospect))
    if not prospect.chance:
        return words.say("advice.safe")
    cost = words.say("advice.known" if prospect.already_shown else "advice.worth_it")
    return f"{words.say('advice.likely', percent=_percent(prospect))} {cost}"


def _clue(words: GameWords, prospect: Prospect) -> str:
    if prospect.clue is None:
        return words.say("advice.clue.counting")
    ago = (
        words.say("advice.ago", count=prospect.turns_ago)
        if prospect.turns_ago
        else words.say("advice.just_now")
    )
    what = plain(words.rank_name(prospect.ask.rank))
    if prospect.ask.card is not None:
        what = words.say("advice.one_of", what=what)
    return words.say(f"advice.clue.{type(prospect.clue).__name__}", what=what, ago=ago)
