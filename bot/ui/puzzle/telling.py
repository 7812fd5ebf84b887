"""Puts a puzzle's asks and reasons into sentences, with one person's names for its ranks and opponents."""

from collections.abc import Iterable

from bot.puzzles.model import SOLVER, PastAsk
from bot.puzzles.reasons import Limit, Miss, SureAsk
from bot.puzzles.supply import Labels
from bot.ui.games.words import GameWords


class PuzzleWords:
    def __init__(self, words: GameWords, labels: Labels) -> None:
        self._words, self._labels = words, labels

    def name(self, seat: int) -> str:
        return self._words.vocabulary("puzzle.names")[self._labels.names[seat]]

    def rank(self, rank: int) -> str:
        return self._words.rank_name(self._labels.ranks[rank])

    def ranks(self, ranks: Iterable[int]) -> str:
        return self._words.listing(map(self.rank, self.in_order(ranks)))

    def in_order(self, ranks: Iterable[int]) -> list[int]:
        return sorted(ranks, key=self._labels.ranks.__getitem__)

    def ask(self, ask: PastAsk) -> str:
        who = "you" if ask.asker == SOLVER else "of_you" if ask.target == SOLVER else "others"
        asker, target = (self.name(seat) if seat != SOLVER else "" for seat in (ask.asker, ask.target))
        key = f"puzzle.ask.{who}.{'hit' if ask.handed else 'miss'}"
        return self._words.say(key, asker=asker, target=target, rank=self.rank(ask.rank), count=ask.handed)

    def move(self, step: SureAsk) -> str:
        name, rank = self.name(step.target), self.rank(step.rank)
        return self._words.say("puzzle.step", name=name, rank=rank, count=step.handed)

    def reason(self, step: SureAsk) -> str:
        words, name, rank = self._words, self.name(step.target), self.rank(step.rank)
        if step.rest is not None:
            rest = [words.say("hand.held", label=self.rank(other), count=most) for other, most in step.rest]
            cards = words.cards(step.size)
            key = "puzzle.why.counted" if step.rest else "puzzle.why.nothing_else"
            most = sum(count for _, count in step.rest)
            return words.say(key, name=name, rank=rank, cards=cards, others=words.listing(rest), most=most)
        if not step.limits:
            return words.say("puzzle.why.asked", name=name, rank=rank)
        one, other = (self._limit(each, step.rank) for each in step.limits)
        key = "puzzle.why.too_many" if any(each.most for each in step.limits) else "puzzle.why.only_place"
        return words.say(key, one=one, other=other, name=name, rank=rank, count=step.missing)

    def miss(self, miss: Miss, ask: PastAsk) -> str:
        words = self._words
        if isinstance(miss.why, Limit):
            return words.say("puzzle.miss.ruled_out", why=self._limit(miss.why, ask.rank))
        names = words.listing(map(self.name, miss.holders))
        return words.say(f"puzzle.miss.{miss.why}", names=names, rank=self.rank(ask.rank))

    def _limit(self, limit: Limit, rank: int) -> str:
        gaps = {"name": self.name(limit.seat), "rank": self.rank(rank), "others": self.ranks(limit.others)}
        return self._words.say(f"puzzle.limit.{limit.why}", cards=self._words.cards(limit.most), **gaps)
