"""Names the cards of the family games, and of operators' decks."""

from bot.engine.cards import Card
from bot.engine.decks import Deck
from bot.engine.events import Asked
from bot.engine.view import PlayerView
from bot.language import reading
from bot.language.catalogue import Reader
from bot.ui.games.words import GameWords
from bot.ui.text import bold, capital, dotted, lines, plain, small


class FamilyCards(GameWords):
    family = "family"

    @property
    def deck(self) -> Deck:
        assert self.own_deck
        return self.own_deck

    def rank_name(self, rank: int) -> str:
        return self.deck.families[rank].name

    def card_name(self, card: Card) -> str:
        return self.deck.card_name(card)

    def face(self, card: Card) -> str:
        return plain(self.card_name(card))

    def book_mark(self, rank: int) -> str:
        return plain(self.deck.families[rank].emoji + capital(self.rank_name(rank)))

    def rank_label(self, rank: int) -> str:
        return capital(self.rank_name(rank))

    def member_label(self, card: Card) -> str:
        return capital(self.deck.cards[card][1].name)

    def book_name(self, rank: int) -> str:
        return self.say("family.book_of", book=self.book, rank=plain(self.rank_name(rank)))

    def ask_line(self, ask: Asked, asker: str, target: str, vary: int, reader: Reader) -> str:
        if ask.by == "card":
            question = self.deck.ask.replace("{card}", self.card_name(ask.value))
        else:
            question = self.deck.ask_family.replace("{family}", self.rank_name(ask.value))
        question = plain(capital(question))
        return self.say("tell.family_ask", reader=reader, asker=asker, target=target, question=question)

    def miss_line(self, vary: int, reader: Reader) -> str:
        return self.say("tell.family_miss", reader=reader, miss=plain(self.deck.miss))

    def hand(self, view: PlayerView) -> str:
        size, rows = self.deck.size, []
        for rank in sorted({card // size for card in view.hand}):
            cards = range(rank * size, (rank + 1) * size)
            members = {card: plain(self.deck.cards[card][1].name) for card in cards}
            held = ", ".join(name for card, name in members.items() if card in view.hand)
            missing = ", ".join(name for card, name in members.items() if card not in view.hand)
            name = f"{plain(self.deck.families[rank].emoji)} {bold(capital(self.rank_name(rank)))}".strip()
            rows += [dotted(name, held), small(self.say("hand.missing", members=missing))]
        return lines(*rows)

    def read(self, text: str, *, as_card: bool) -> list[int]:
        return (reading.read_family_card if as_card else reading.read_family)(self, text, self.deck)
