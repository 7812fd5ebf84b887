"""Words hints and reviews. Each reason is one sentence, and nothing is added to them."""

from bot.coach import reasons
from bot.coach.evidence import cards_of
from bot.engine.actions import Action, Answer, Ask, Claim, HandOn
from bot.engine.events import Asked
from bot.engine.literature import cards_with
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords, colour_name
from bot.ui.hand.picks import path
from bot.ui.layout import GREEN, button, card, divider, tap_id, verb_button
from bot.ui.screen import Screen
from bot.ui.table.story import part_in
from bot.ui.text import capital, lines, plain, small

_SLIPS_SHOWN = 3


def hint_text(scene: Scene, words: GameWords, advice: reasons.Advice) -> str:
    return words.say("advice.hint", move=_move(scene, words, advice.action), why=_why(scene, words, advice))


def hint_screen(scene: Scene, words: GameWords, advice: reasons.Advice) -> Screen:
    action, ids = advice.action, (scene.table.id, scene.view.decision)
    plays_it = (
        tap_id("confirm_claim", *ids, action.rank, "".join(map(str, action.holders)))
        if isinstance(action, Claim)
        else tap_id("move", *ids, *path(action))
    )
    buttons = [button(words.say("button.play_hint"), plays_it, "success"), verb_button(words, "back")]
    return card(hint_text(scene, words, advice), buttons, accent=GREEN)


def review_screen(scene: Scene, words: GameWords, review: reasons.Review) -> Screen:
    heading = words.say("advice.heading")
    if not review.moves:
        return card(lines(heading, words.say("advice.no_moves")))
    slips = [_slip(scene, words, slip) for slip in review.slips[:_SLIPS_SHOWN]]
    return card(
        lines(
            heading,
            words.say("advice.sure_hits", count=review.sure_taken),
            words.say("advice.sure_left", count=review.sure_left) if review.sure_left else None,
            words.say("advice.slips", count=len(slips)) if slips else words.say("advice.no_slip"),
        ),
        *(block for slip in slips for block in (divider(), slip)),
        small(words.say("advice.fair", count=review.moves)),
    )


def _slip(scene: Scene, words: GameWords, slip: reasons.Slip) -> str:
    made, better = slip.made, slip.better
    return lines(
        *map(small, _moment(scene, words, slip.moment)),
        words.say("advice.made", move=_move(scene, words, made.action), why=_why(scene, words, made)),
        words.say("advice.better", move=_move(scene, words, better.action), why=_why(scene, words, better)),
    )


def _moment(scene: Scene, words: GameWords, moment: reasons.Moment) -> list[str]:
    found = [words.say("advice.hand_number", number=moment.hand_number)] if scene.table.goal.is_series else []
    if ask := moment.last_ask:
        target = words.say("tell.everyone") if ask.target is None else _name(scene, ask.target)
        asker, reader = _name(scene, ask.seat), part_in(scene, ask.seat, ask.target)
        what = words.subject(ask)
        found.append(words.say("advice.after", reader=reader, asker=asker, target=target, what=what))
    else:
        found.append(words.say("advice.at_the_start"))
    if moment.stock:
        found.append(words.say("advice.stock", pond=words.pond, cards=words.cards(moment.stock)))
    return [" ".join(found), words.say("advice.held", cards=words.faces(moment.held))]


def _move(scene: Scene, words: GameWords, action: Action) -> str:
    if isinstance(action, Answer):
        return words.say(f"action.{action.reply}.name")
    if isinstance(action, HandOn):
        return words.say("advice.hand_on", name=_name(scene, action.target))
    if isinstance(action, Claim):
        theirs = {seat: words.faces(cards_with(seat, action.rank, action.holders)) for seat in action.holders}
        places = [
            words.say("claim.theirs", name=_name(scene, seat), cards=theirs[seat]) for seat in sorted(theirs)
        ]
        return words.say("advice.claim", half_suit=words.rank_name(action.rank), places="; ".join(places))
    if isinstance(action, Ask):
        return words.say("advice.ask", name=_name(scene, action.target), what=_what(words, cards_of(action)))
    key = "play" if action.colour is None else "play_colour" if action.target is None else "play_aimed"
    played, colour = words.say(f"action.{action.kind}.name"), colour_name(words, action.colour or 0)
    return words.say(f"advice.{key}", card=played, colour=colour, name=_name(scene, action.target or 0))


def _why(scene: Scene, words: GameWords, advice: reasons.Advice) -> str:
    return " ".join(capital(_sentence(scene, words, reason)) for reason in advice.reasons)


def _sentence(scene: Scene, words: GameWords, reason: reasons.Reason) -> str:
    match reason:
        case reasons.Showed(seat, cards, clue):
            key: str = "own" if seat == scene.view.seat else "card" if cards.by == "card" else clue
            return words.say(f"advice.showed.{key}", name=_name(scene, seat), what=_what(words, cards))
        case reasons.Chance(seat, cards, percent):
            key = {0: "none", 100: "sure"}.get(percent, "odds")
            who = "anyone" if seat is None else "one"
            gaps = {"name": _name(scene, seat or 0), "what": _what(words, cards), "percent": percent}
            return words.say(f"advice.chance.{who}.{key}", **gaps)
        case reasons.Own(cards, count):
            return words.own_cards(count, _what(words, cards))
        case reasons.Placed(_, (), True):
            return words.say("advice.placed.impossible")
        case reasons.Placed(_, wrong) if wrong:
            return words.say("advice.placed.wrong", cards=words.faces(wrong))
        case reasons.Placed(right):
            key = {0: "none", scene.view.rules.size: "all"}.get(len(right), "some")
            return words.say(f"advice.placed.{key}", cards=words.faces(right))
        case reasons.HandSize(seat, count):
            return words.say("advice.hand_size", name=_name(scene, seat), cards=words.cards(count))
        case reasons.Completes(rank):
            return words.say("advice.completes", what=words.book_name(rank))
        case reasons.Exposes(rank):
            return words.say("advice.exposes", what=_what(words, reasons.Cards("rank", rank)))
        case reasons.Draws(count):
            return words.say("advice.draws", count=count)
        case reasons.Defences(count):
            return words.say("advice.defences" if count else "advice.no_defences", count=count)
        case reasons.Effect(what):
            return words.say(f"advice.effect.{what}")


def _what(words: GameWords, cards: reasons.Cards) -> str:
    return words.subject(Asked(0, None, cards.by, cards.value))


def _name(scene: Scene, seat: int) -> str:
    return plain(scene.table.players[seat].name)
