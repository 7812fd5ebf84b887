"""Draws a hand's controls in Literature: an ask that keeps its aim through a run, a claim, and handing on."""

from dataclasses import dataclass

from bot.engine.actions import Ask, Claim, HandOn
from bot.engine.asking import asks
from bot.engine.events import Asked, Claimed, TurnTo
from bot.engine.literature import cards_with, open_ranks
from bot.engine.view import PlayerView
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords
from bot.ui.hand import picks as pick
from bot.ui.hand.controls import hand_controls, pick_button
from bot.ui.hand.picks import Picks
from bot.ui.layout import Block, Button, Style, button, button_rows, tap_id, verb_button
from bot.ui.text import dotted, isolated, lines, plain, shortened, small

CLAIM, SPLIT = "claim", "split"
_OPEN = "x"


@dataclass(frozen=True, slots=True)
class PartialClaim:
    """A partial claim has, for each card, its holder's seat or a mark while it is still open."""

    rank: int
    holders: str

    @classmethod
    def begun(cls, view: PlayerView, rank: int) -> "PartialClaim":
        cards = range(rank * view.rules.size, (rank + 1) * view.rules.size)
        return cls(rank, "".join(str(view.seat) if card in view.hand else _OPEN for card in cards))

    @property
    def unplaced(self) -> int:
        return self.holders.count(_OPEN)

    def with_the_rest(self, seat: int) -> "PartialClaim":
        return PartialClaim(self.rank, self.holders.replace(_OPEN, str(seat)))

    def placing(self, member: int, seat: str) -> "PartialClaim":
        return PartialClaim(self.rank, self.holders[:member] + seat + self.holders[member + 1 :])

    @property
    def picks(self) -> Picks:
        return (CLAIM, str(self.rank), self.holders)

    @property
    def claim(self) -> Claim:
        return Claim(self.rank, tuple(int(seat) for seat in self.holders if seat != _OPEN))


def claim_controls(scene: Scene, words: GameWords, picks: Picks) -> tuple[str, list[Block]]:
    view, ids = scene.view, (scene.table.id, scene.view.decision)
    if not view.hand:
        team = [seat for seat in view.team if view.sizes[seat]]
        buttons = [pick_button(scene, words, (), *pick.path(HandOn(seat))) for seat in team]
        return words.say("claim.hand_on"), [*button_rows(buttons)]
    if picks[:1] == (CLAIM,) and len(picks) > 1:
        return _form(scene, words, PartialClaim(int(picks[1]), picks[2]), is_split=SPLIT in picks)
    if picks == (CLAIM,) or not asks(view):
        choices = [
            button(words.rank_label(claim.rank), tap_id("claim", *ids, claim.rank), "primary")
            if claim.unplaced
            else button(
                f"✅ {words.rank_label(claim.rank)}",
                tap_id("confirm_claim", *ids, claim.rank, claim.holders),
                "success",
            )
            for claim in (PartialClaim.begun(view, rank) for rank in open_ranks(view))
        ]
        return words.say("claim.which" if asks(view) else "claim.must"), [*button_rows(choices)]
    opener = verb_button(words, "claim", *ids, style="success")
    if not picks and (run := _run(view)):
        return _go_on(scene, words, run, opener)
    prompt, buttons = hand_controls(scene, words, picks)
    return prompt, [*button_rows([*buttons, *([] if set(picks) - {pick.AFRESH} else [opener])])]


def _run(view: PlayerView) -> list[Ask]:
    """Returns, after a hit, the asks of the same opponent in the same half-suit."""
    last = next(each for each in reversed(view.events) if isinstance(each, Asked | Claimed | TurnTo))
    if not isinstance(last, Asked):
        return []
    return [
        ask for ask in asks(view) if (ask.target, ask.rank) == (last.target, last.value // view.rules.size)
    ]


def _go_on(scene: Scene, words: GameWords, run: list[Ask], claim: Button) -> tuple[str, list[Block]]:
    view, ids = scene.view, (scene.table.id, scene.view.decision)
    rank, _, target = pick.path(run[0])
    cards = [pick_button(scene, words, (rank, target), pick.path(ask)[1]) for ask in run]
    others = []
    if len(view.targets) > 1:
        others.append(button(words.say("button.other_opponent"), tap_id("move", *ids, rank)))
    if any(ask.rank != run[0].rank for ask in asks(view)):
        others.append(button(words.say("button.other_half_suit"), tap_id("move", *ids, pick.AFRESH)))
    name = scene.table.players[run[0].target].name
    cards_left = words.cards(view.sizes[run[0].target])
    prompt = words.say("hand.pick_first", name=plain(name), cards=cards_left)
    return prompt, [*button_rows(cards), *button_rows([*others, claim])]


def _form(scene: Scene, words: GameWords, claim: PartialClaim, *, is_split: bool) -> tuple[str, list[Block]]:
    view, names = scene.view, [shortened(each.name, 20) for each in scene.table.players]
    ids = (scene.table.id, view.decision, claim.rank)
    mates = [seat for seat in view.team if seat != view.seat]
    room = {seat: view.sizes[seat] - claim.holders.count(str(seat)) for seat in mates}

    def confirm(label: str, whole: PartialClaim, style: Style = "success") -> Button:
        return button(label, tap_id("confirm_claim", *ids, whole.holders), style)

    if not claim.unplaced:
        ask = small(words.rule(view.rules, "wrong_claim"))
        buttons = [confirm(words.say("button.confirm_claim"), claim)]
    elif sum(room.values()) < claim.unplaced:
        ask = words.say("claim.impossible", count=claim.unplaced)
        buttons = [confirm(words.say("button.claim_anyway"), claim.with_the_rest(view.seat or 0), "danger")]
    elif is_split or max(room.values()) < claim.unplaced:
        member = claim.holders.index(_OPEN)
        ask = words.say("claim.who", card=words.face(claim.rank * view.rules.size + member))
        buttons = [
            button(isolated(names[seat]), tap_id("place", *ids, claim.holders, member, seat), "primary")
            for seat in room
            if room[seat] > 0
        ]
    else:
        ask = words.say("claim.where", cards=words.faces(cards_with(_OPEN, claim.rank, claim.holders)))
        buttons = [
            confirm(words.say("button.rest_with", name=isolated(names[seat])), claim.with_the_rest(seat))
            for seat in room
            if room[seat] >= claim.unplaced
        ]
        if claim.unplaced > 1 and sum(each > 0 for each in room.values()) > 1:
            buttons.append(button(words.say("button.split"), tap_id("claim", *ids, SPLIT)))
    guesses = [
        words.say("claim.guess", name=plain(names[seat]), cards=words.faces(theirs))
        for seat in room
        if (theirs := cards_with(str(seat), claim.rank, claim.holders))
    ]
    heading = words.say("claim.heading", half_suit=words.rank_name(claim.rank))
    return lines(heading, ask), [*button_rows(buttons), small(dotted(*guesses)) if guesses else None]
