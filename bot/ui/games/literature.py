"""Names the cards of Literature, whose ranks are half-suits."""

from collections.abc import Sequence
from itertools import groupby

from bot.engine.cards import RED_JOKER, Card, standard_card
from bot.engine.rules import Rules
from bot.engine.view import PlayerView
from bot.language import reading
from bot.language.catalogue import Reader
from bot.tables.model import Table
from bot.tables.scene import Scene
from bot.ui.games.claiming import claim_controls
from bot.ui.games.playing_cards import TEXT_SUITS, PlayingCards
from bot.ui.layout import Block
from bot.ui.text import bold, capital, dotted, lines, small

_FROM_STANDARD = {standard_card(card): card for card in range(54)}


class LiteratureCards(PlayingCards):
    family = "literature"

    def rank_name(self, rank: int) -> str:
        return self.vocabulary("literature.half_suits")[rank]

    def card_name(self, card: Card) -> str:
        if card >= RED_JOKER:
            return self.vocabulary("literature.jokers")[card - RED_JOKER]
        return super().card_name(standard_card(card))

    def face(self, card: Card) -> str:
        """A face is never an emoji: the jokers have none, and a half-suit should look all of a piece."""
        if card >= RED_JOKER:
            return self.vocabulary("literature.joker_marks")[card - RED_JOKER]
        rank, suit = divmod(standard_card(card), 4)
        return f"{self.vocabulary('card.marks')[rank]}{TEXT_SUITS[suit]}"

    def book_mark(self, rank: int) -> str:
        return self.vocabulary("literature.marks")[rank]

    def member_label(self, card: Card) -> str:
        return self.face(card)

    def miss_line(self, vary: int, reader: Reader) -> str:
        return self.say("tell.not_there", reader=reader, vary=vary)

    def hand(self, view: PlayerView) -> str:
        rows = []
        for rank, group in groupby(sorted(view.hand), key=lambda card: card // 6):
            missing = [card for card in range(6 * rank, 6 * rank + 6) if card not in view.hand]
            rows.append(dotted(bold(capital(self.rank_name(rank))), self.faces(list(group))))
            rows += [small(self.say("hand.missing", members=self.faces(missing)))] if missing else []
        return lines(*rows)

    def hand_in_words(self, hand: Sequence[Card]) -> list[str]:
        held = super().hand_in_words(hand)
        ranks = sorted({card // 6 for card in hand})
        named = (
            self.say("claim.theirs", name=capital(self.rank_name(rank)), cards=cards)
            for rank, cards in zip(ranks, held, strict=True)
        )
        return list(named) if self.is_spelt_out else held

    def read(self, text: str, *, as_card: bool) -> list[int]:
        jokers = reading.read_joker(self, text)
        return [RED_JOKER + each for each in jokers] or [
            _FROM_STANDARD[card] for card in reading.read_playing_card(self, text)
        ]

    def how(self, rules: Rules) -> list[str]:
        return [self.say("literature.how", ask=self.rule(rules, "ask_for"))]

    def first_steps(self, rules: Rules) -> str:
        return self.say("literature.first_steps")

    def tip(self, table: Table) -> str | None:
        return None

    def ends_too_soon(self, table: Table) -> bool:
        return False

    def own_controls(self, scene: Scene, picks: tuple[str, ...]) -> tuple[str, list[Block]] | None:
        return claim_controls(scene, self, picks)
