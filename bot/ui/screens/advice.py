"""Hints and reviews, in words."""

from bot.engine.actions import Action, Answer, Ask
from bot.engine.play import legal_actions
from bot.opponents.advice import Prospect, Review
from bot.tables.scene import Scene
from bot.ui.layout import View, card
from bot.ui.lingo import Lingo, colour_name
from bot.ui.text import capital, lines, plain, small
from bot.ui.words import say


def hint_text(scene: Scene, lingo: Lingo, action: Action, prospect: Prospect | None) -> str:
    if isinstance(action, Ask):
        assert prospect
        return say("advice.hint", move=capital(_ask(scene, lingo, action)), why=_why_ask(lingo, prospect))
    if isinstance(action, Answer):
        forced = len(legal_actions(scene.view)) == 1
        why = say("advice.why.allow_only" if forced else f"advice.why.{action.reply}")
        return say("advice.hint", move=say(f"action.{action.reply}.name"), why=why)
    key = "play" if action.colour is None else "play_colour" if action.target is None else "play_aimed"
    move = say(
        f"advice.{key}",
        card=say(f"action.{action.kind}.name"),
        colour=colour_name(action.colour or 0),
        name=plain(scene.table.players[action.target or 0].name),
    )
    return say("advice.hint", move=move, why=say(f"advice.why.{action.kind}"))


def review_screen(scene: Scene, lingo: Lingo, review: Review) -> View:
    verdict = say("advice.flawless")
    if slip := review.costliest:
        made, better = _ask(scene, lingo, slip.made.ask), _ask(scene, lingo, slip.better.ask)
        if slip.better.chance == 1:
            instead = say("advice.better_sure", better=better, clue=_clue(lingo, slip.better))
        else:
            instead = say("advice.better_odds", better=better, percent=_percent(slip.better))
        verdict = lines(
            say(
                "advice.costliest" if slip.made.chance else "advice.costliest_hopeless",
                turn=slip.turn,
                made=made,
                percent=_percent(slip.made),
            ),
            instead,
        )
    hits = say("advice.sure_hits", taken=review.sure_taken, missed=review.sure_missed, asks=review.asks)
    scope = [say("advice.fair"), *([say("advice.last_hand")] * scene.table.goal.is_series)]
    return card(
        lines(say("advice.heading"), hits if review.asks else say("advice.no_asks")),
        verdict if review.asks else None,
        small(" ".join(scope)),
    )


def _ask(scene: Scene, lingo: Lingo, ask: Ask) -> str:
    what = lingo.rank_name(ask.rank) if ask.card is None else lingo.card_name(ask.card)
    return say("advice.ask", name=plain(scene.table.players[ask.target].name), what=plain(what))


def _percent(prospect: Prospect) -> int:
    return round(100 * prospect.chance)


def _why_ask(lingo: Lingo, prospect: Prospect) -> str:
    if prospect.chance == 1:
        return say("advice.sure", clue=_clue(lingo, prospect))
    if not prospect.chance:
        return say("advice.safe")
    cost = say("advice.known" if prospect.already_shown else "advice.worth_it")
    return f"{say('advice.likely', percent=_percent(prospect))} {cost}"


def _clue(lingo: Lingo, prospect: Prospect) -> str:
    if prospect.clue is None:
        return say("advice.clue.counting")
    ago = say("advice.ago", count=prospect.turns_ago) if prospect.turns_ago else say("advice.just_now")
    what = plain(lingo.rank_name(prospect.ask.rank))
    if prospect.ask.card is not None:
        what = say("advice.one_of", what=what)
    return say(f"advice.clue.{type(prospect.clue).__name__}", what=what, ago=ago)
