"""Draws a hand's controls in Literature: an ask that keeps its aim through a run, a claim, and handing on."""

import zlib
from dataclasses import dataclass

from discord import ButtonStyle

from bot.engine.actions import Ask, Claim, HandOn
from bot.engine.asking import asks
from bot.engine.events import Asked, Claimed, TurnTo
from bot.engine.literature import open_ranks
from bot.engine.view import PlayerView
from bot.tables.scene import Scene
from bot.ui.games.words import GameWords
from bot.ui.hand import picks as pick
from bot.ui.hand.controls import hand_controls, pick_button
from bot.ui.hand.picks import Picks
from bot.ui.layout import Block, Button, Option, button, button_rows, menu, tap_id, verb_button
from bot.ui.text import lines, plain, shortened, small

CLAIM = "claim"
_OPEN = "x"


@dataclass(frozen=True, slots=True)
class PartialClaim:
    """A partial claim has, for each card, its holder's seat or a mark while it is still open."""

    rank: int
    holders: str

    @classmethod
    def begun(cls, view: PlayerView, rank: int) -> "PartialClaim":
        """Begins with the player's own cards, and the rest too if only one teammate could hold them."""
        others = [seat for seat in view.team if seat != view.seat and view.sizes[seat]]
        rest = _OPEN if len(others) > 1 else others[0] if others else view.seat
        cards = range(rank * view.rules.size, (rank + 1) * view.rules.size)
        return cls(rank, "".join(str(view.seat if card in view.hand else rest) for card in cards))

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
        return _form(scene, words, PartialClaim(int(picks[1]), picks[2]))
    if picks == (CLAIM,) or not asks(view):
        choices = [
            button(words.rank_label(rank), tap_id("claim", *ids, rank), ButtonStyle.success)
            for rank in open_ranks(view)
        ]
        return words.say("claim.which" if asks(view) else "claim.must"), [*button_rows(choices)]
    claim = verb_button(words, "claim", *ids, style=ButtonStyle.success)
    if not picks and (run := _run(view)):
        return _go_on(scene, words, run, claim)
    prompt, buttons = hand_controls(scene, words, picks)
    return prompt, [*button_rows(buttons), None if set(picks) - {pick.AFRESH} else [claim]]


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
    others = [
        *[button(words.say("button.other_opponent"), tap_id("move", *ids, rank))] * (len(view.targets) > 1),
        *[button(words.say("button.other_half_suit"), tap_id("move", *ids, pick.AFRESH))]
        * any(ask.rank != run[0].rank for ask in asks(view)),
    ]
    name, cards_left = (
        scene.table.players[run[0].target].name,
        words.say("word.cards", count=view.sizes[run[0].target]),
    )
    prompt = words.say("hand.pick_first", name=plain(name), cards=cards_left)
    return prompt, [*button_rows(cards), *button_rows([*others, claim])]


def _form(scene: Scene, words: GameWords, draft: PartialClaim) -> tuple[str, list[Block]]:
    view, players = scene.view, scene.table.players
    ids = (scene.table.id, view.decision, draft.rank, draft.holders)
    cards = range(draft.rank * view.rules.size, (draft.rank + 1) * view.rules.size)
    others = [seat for seat in view.team if seat != view.seat and view.sizes[seat]]
    placed = [
        words.say(
            "claim.own" if seat == view.seat else "claim.theirs",
            name=plain(players[seat].name),
            cards=words.faces(own),
        )
        for seat in view.team
        if (own := [card for card, holder in zip(cards, draft.holders, strict=True) if holder == str(seat)])
    ]
    # To the app these are new menus each time, or it would go on showing the picks of an earlier claim.
    generation = 100 + zlib.crc32(repr(ids).encode()) % 65521 * len(cards)
    menus = [
        menu(
            tap_id("place", *ids, member),
            words.say("claim.who", card=words.face(card)),
            [
                Option(f"{words.face(card)} · {shortened(players[seat].name, 24)}", str(seat))
                for seat in others
            ],
            draft.holders[member],
            generation + member,
        )
        for member, card in enumerate(cards)
        if card not in view.hand and len(others) > 1
    ]
    is_whole = _OPEN not in draft.holders
    confirm = button(
        words.say("button.confirm_claim"),
        tap_id("confirm_claim", *ids),
        ButtonStyle.success,
        disabled=not is_whole,
    )
    prompt = lines(
        words.say("claim.heading", half_suit=words.rank_name(draft.rank)),
        *placed,
        small(words.rule(view.rules, "wrong_claim") if is_whole else words.say("claim.place_all")),
    )
    return prompt, [*menus, [confirm]]
