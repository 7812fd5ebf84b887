"""Works out what `hard` notices about each legal move: what it may gain, and what it gives away."""

from collections import Counter
from functools import cached_property
from typing import cast

from bot.engine.actions import Action, Answer, Ask, Play
from bot.engine.cards import COLOURS, DEFENCES, FIRST_ACTION_CARD, Seat, colour_of, kind_of
from bot.engine.rules import PAIR, GoFishRules
from bot.engine.view import PlayerView
from bot.opponents.memory import DEFENCE_MASK, Memory, cards_in, wanted_mask
from bot.opponents.odds import Odds

Features = dict[str, float]


def ask_mask(view: PlayerView, ask: Ask) -> int:
    if ask.card is None:
        return wanted_mask("rank", ask.rank, view.rules.size)
    return 1 << ask.card


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class Position:
    def __init__(self, view: PlayerView, memory: Memory) -> None:
        self.view, self.memory = view, memory
        self.held = Counter(card // view.rules.size for card in view.hand)
        self.targets = view.targets
        self.stock_left = view.stock / len(view.rules.pack)
        scores = list(view.scores)
        mine = scores.pop(memory.seat)
        self.margin = mine - max(scores)
        self.defences = sum(kind_of(card) in DEFENCES for card in view.hand) * view.rules.has_action_cards

    @cached_property
    def odds(self) -> Odds:
        return Odds(self.memory)

    def features(self, action: Action) -> Features:
        if isinstance(action, Ask):
            return self._pair(action) if self.view.rules.book_size == PAIR else self._ask(action)
        if isinstance(action, Play):
            return self._play(action)
        assert isinstance(action, Answer)
        return self._answer(action)

    def chance(self, ask: Ask) -> float:
        mask = ask_mask(self.view, ask)
        if self.memory.bounds(mask)[ask.target][0]:
            return 1.0
        return self.odds.holding(ask.target, mask)[0]

    def _ask(self, ask: Ask) -> Features:
        view, odds, rules = self.view, self.odds, self.view.rules
        mask, rank_mask = ask_mask(view, ask), wanted_mask("rank", ask.rank, rules.size)
        hit = self.chance(ask)
        sure, miss = float(hit == 1), 1 - hit
        held, shown = self.held[ask.rank], self.memory.shown[ask.rank]
        part, secret = held / (rules.size - 1), float(not shown)
        spread = [odds.holding(seat, rank_mask)[1] for seat in self.targets]
        in_hands = sum(spread) / (rules.size - held)
        theirs = odds.holding(ask.target, rank_mask)[1]
        rivals = min(1.0, sum(spread) - theirs)
        completes = hit * (held + (1 if ask.card is not None else max(1.0, theirs)) >= rules.size - 0.01)
        collected = sum([least for least, _ in self.memory.bounds(rank_mask)]) + held >= rules.size
        since = self.memory.habits.drawn_since_passing(ask.target, ask.rank)
        doubt = self._doubt(ask, hit)
        found = {
            "hit": hit,
            "doubt": doubt,
            "doubt_held": doubt * part,
            "passed_up": float(since == 0),
            "gamble_hit": hit * (not sure),
            "gamble_haul": (not sure) * theirs,
            "gamble_held": hit * (not sure) * part,
            "gamble_secret": hit * (not sure) * secret,
            "sure_haul": sure * theirs,
            "hopeless": float(hit == 0),
            "hit_held": hit * part,
            "hit_secret": hit * secret,
            "completes": completes,
            "lucky": miss * odds.top_of_stock(mask) * 10,
            "lucky_held": miss * odds.top_of_stock(mask) * 10 * part,
            "in_hands": in_hands,
            "in_hands_held": in_hands * part,
            "secret_rivals": secret * rivals,
            "shown_rivals": (1 - secret) * rivals,
            "hidden_held": miss * max(0, held - max(shown, 1)),
            "target_size": view.sizes[ask.target] / 7,
            "target_next": float(ask.target == (self.memory.seat + 1) % len(view.sizes)),
            "sure_collected": sure * collected,
            "sure_secret_early": sure * secret * (not collected) * self.stock_left,
            "worth": hit * (rules.points(ask.rank) / rules.points(rules.ranks // 2) - 1),
        }
        if not collected:  # what this would leave on show for the others to take
            found["bait"] = hit * (held + theirs) / rules.size * min(1.0, rivals + self.stock_left)
        # A gamble and a sure hit are different decisions, as are the first card of a rank and the last.
        need = min(rules.size - held, 3)
        name = f"{'sure' if sure else 'try'}_{'secret' if secret else 'shown'}_need{need}"
        found[name] = 1.0
        found[f"{name}_early"] = self.stock_left
        if not rules.has_action_cards:
            found |= self._ending(ask, hit, completes, theirs)
        else:
            guarded = hit * self._guard(ask.target)
            found |= {
                "guarded": guarded,
                "guarded_held": guarded * part,
                "guarded_set": guarded * completes,
                "guarded_late": guarded * (1 - self.stock_left),
                "undefended": miss * secret * part * (self.defences < 2),
            }
        return found

    def _pair(self, ask: Ask) -> Features:
        """With pairs every hit is a book, and every miss tells the table where to get one."""
        rules, mask, hit = self.view.rules, ask_mask(self.view, ask), self.chance(ask)
        miss, shown = 1 - hit, self.memory.shown[ask.rank] > 0
        rivals = sum([self.odds.holding(seat, mask)[0] for seat in self.targets if seat != ask.target])
        lucky = self.odds.top_of_stock(mask)
        return {
            "hit": hit,
            "sure": float(hit == 1),
            "hopeless": float(hit == 0),
            "doubt": self._doubt(ask, hit),
            "lucky": miss * lucky,
            "exposed": miss * (not shown),
            "exposed_rivals": miss * (not shown) * min(1.0, rivals),
            "worth": hit * (rules.points(ask.rank) / rules.points(rules.ranks // 2) - 1),
        } | self._ending(ask, hit, hit, 1.0)

    def _doubt(self, ask: Ask, hit: float) -> float:
        """A sharp player who left a shown rank alone has none of it, but for what they have drawn since."""
        since = self.memory.habits.drawn_since_passing(ask.target, ask.rank)
        return 0.0 if since is None or hit == 1 else hit * max(0.0, 1 - since / self.view.sizes[ask.target])

    def _guard(self, seat: Seat) -> float:
        """Returns the chance that the seat has a Skip or a Reverse that it is willing to play."""
        chance = self.odds.holding(seat, DEFENCE_MASK)[0]
        drawn = self.memory.habits.drawn_since_yielding(seat)
        if drawn is None or chance == 1:
            return chance
        return min(chance, 1 - (1 - self.odds.hidden_share(DEFENCE_MASK)) ** drawn)

    def _ending(self, ask: Ask, hit: float, completes: float, theirs: float) -> Features:
        """Ending the game is worth seeking when ahead, and avoiding when not."""
        view, rules = self.view, cast(GoFishRules, self.view.rules)
        found: Features = {}
        if rules.empty_stock == "ends" and view.stock <= len(view.sizes):  # this may be the last turn
            found |= {"last_draws": (1 - hit) * _sign(self.margin), "last_hit": hit, "last_book": completes}
        if rules.empty_hand == "ends":
            size = view.sizes[ask.target]
            scores = completes > 0.5 or rules.book_size == PAIR
            lead = _sign(self.margin + rules.points(ask.rank) * scores)
            if not lead and scores and rules.ties == "first_there":
                lead = -1  # drawing level is getting there second
            empties = hit if size <= max(1.0, theirs) else completes * (self.held[ask.rank] == len(view.hand))
            found[("ends_behind", "ends_level", "ends_ahead")[lead + 1]] = empties
            found |= {"squeeze": hit / size, "squeeze_ahead": lead * hit / size}
        return found

    def _play(self, play: Play) -> Features:
        found = {
            play.kind: 1.0,
            f"{play.kind}_early": self.stock_left,
            f"{play.kind}_no_stock": float(not self.view.stock),
            f"{play.kind}_no_bonus": float(not self.defences),
        }
        if play.colour is None:
            return found
        mask = wanted_mask("colour", play.colour, len(COLOURS))
        targets = self.targets if play.target is None else [play.target]

        def expected(cards: int) -> float:
            return sum(self.odds.holding(seat, cards)[1] for seat in targets)

        own = [card for card in self.view.hand if colour_of(card) == play.colour]
        numbers = [card for card in cards_in(mask) if card < FIRST_ACTION_CARD]
        defences = expected(mask & DEFENCE_MASK)
        guarded = 0.0 if play.target is None else self._guard(play.target)
        return found | {
            "colour_hit": max(self.odds.holding(seat, mask)[0] for seat in targets),
            "colour_cards": expected(mask) / 3,
            "colour_useful": sum(expected(1 << card) * self.held[card // 4] for card in numbers) / 3,
            "colour_defences": defences,
            "colour_bonus": defences * (not self.defences),
            "colour_defences_late": defences * (1 - self.stock_left),
            "colour_guarded": guarded,
            "colour_at_risk": guarded * len(own) / 3,
            "colour_bonus_at_risk": guarded * any(kind_of(card) in DEFENCES for card in own),
        }

    def _answer(self, answer: Answer) -> Features:
        if answer.reply == "allow":
            return {}
        question = self.view.question
        assert question
        ask = question.ask
        mask = wanted_mask(ask.by, ask.value, self.view.rules.size)
        at_stake = [card for card in self.view.hand if mask >> card & 1]
        rival = question.rival
        theirs = self.odds.holding(rival, mask)[1]
        last = float(self.defences == 1)
        threatened = sum(kind_of(card) in DEFENCES for card in at_stake)
        makes_set = ask.by == "rank" and len(at_stake) + theirs >= 3.9 and bool(at_stake)
        found = {
            "": 1.0,
            "_early": self.stock_left,
            "_nothing": float(not at_stake),
            f"_{ask.by}_stake": len(at_stake) / 2,
            f"_{ask.by}_theirs": theirs / 2,
            "_set": float(makes_set),
            "_zeros": float(ask.by == "rank" and ask.value == 0 and bool(at_stake)),
            "_last": last,
            "_last_early": last * self.stock_left,
            "_last_replaceable": last * min(1.0, self.odds.top_of_stock(DEFENCE_MASK) * self.view.stock / 8),
            "_last_no_stock": last * (not self.view.stock),
            "_pair_late": (self.defences == 2) * (1 - self.stock_left),
            "_defences_at_stake": float(threatened),
            "_spare": float(self.defences > 2),
            "_lost_anyway": float(threatened == self.defences),
        }
        return {answer.reply + name: value for name, value in found.items()}
