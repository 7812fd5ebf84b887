"""Checks what the coach says against the real cards and history. It uses none of the coach's reasoning."""

from collections import Counter, defaultdict
from random import Random

from bot.coach import reasons as said
from bot.coach.coaches import COACHES
from bot.engine.actions import Answer, Ask, Claim
from bot.engine.events import Asked, Drew, Gave, Laid, Lucky, Played, Saw, TurnTo
from bot.engine.play import apply, deal, why_not
from bot.engine.view import view_of
from bot.opponents.literature.moves import know
from bot.opponents.minds import MINDS, decide
from bot.opponents.players import STYLES
from tests.kit.harness import GAMES, combinations

TABLES = {game.id: list(combinations(game)) for game in GAMES}
# Every kind of game, and most often the two that most people play.
KINDS = ["go_fish", "rainbow", *TABLES]


def among(cards, what, size):
    if what.by == "colour":
        return [card for card in cards if card < 52 and card % 4 == what.value]
    return [card for card in cards if (card if what.by == "card" else card // size) == what.value]


def is_defence(card):
    return 40 <= card < 48


def argues_against(reason, action):
    match reason:
        case said.Chance(percent=0) | said.Exposes() | said.Effect("loses_turn" | "ends_behind"):
            return True
        case said.Defences():
            return action != Answer("allow")
    return False


def notes_rule_out(claim, knowledge):
    """Says whether a claim contradicts a line of the player's notes, or the size of a hand."""
    given = {
        seat: sum(1 << 6 * claim.rank + each for each, who in enumerate(claim.holders) if who == seat)
        for seat in range(8)
    }
    return (
        any(not knowledge.places[6 * claim.rank + each] >> who & 1 for each, who in enumerate(claim.holders))
        or any(mask >> 6 * claim.rank & 63 and not mask & given[seat] for seat, mask in knowledge.leads)
        or any(given[seat].bit_count() > size for seat, size in enumerate(knowledge.view.sizes))
    )


class FactChecker:
    def __init__(self):
        self.counts, self.bands = Counter(), defaultdict(list)

    def check(self, advice, state, log, seat):
        assert advice.reasons and not why_not(view_of(state, seat), advice.action)
        for reason in advice.reasons:
            self.counts[type(reason).__name__] += 1
            assert self._is_true(reason, advice.action, state, log, seat), (
                reason,
                advice.action,
                state.rules,
            )

    def calibration(self):
        """For each band of ten: how many chances were stated, their mean, and how often they came true."""
        return {
            band: (
                len(own),
                sum(each for each, _ in own) / len(own),
                100 * sum(hit for _, hit in own) / len(own),
            )
            for band, own in sorted(self.bands.items())
        }

    def play(self, seed):
        """One game, in which seat 0 follows its hints, and every seat is reviewed."""
        rng, moments = Random(f"facts:{seed}"), {}
        rules, players = rng.choice(TABLES[KINDS[seed % len(KINDS)]])
        styles, memories = (
            rng.choices(STYLES, k=players),
            [MINDS[rules.kind].memory(rules, each, players) for each in range(players)],
        )
        state, log = deal(rules, players, 0, rng)
        while state.awaited:
            view = view_of(state, seat := state.awaited[0], log)
            if seat == 0:
                self.check(advice := COACHES[rules.kind].hint(view), state, log, seat)
                self.counts["hints"] += 1
                assert not any(argues_against(each, advice.action) for each in advice.reasons), advice
            action = advice.action if seat == 0 else decide(styles[seat], view, rng, memories[seat])
            moments[seat, len(view.events)] = state, log, action
            state, events = apply(state, seat, action)
            log += events
        for seat in range(min(players, 3)):
            found = COACHES[rules.kind].review(view_of(state, seat, log))
            self.counts["reviews"] += 1
            assert seat or not found.slips, "a hint was blamed"
            for slip in found.slips[:3]:
                self._check_slip(slip, *moments[seat, slip.moment.events], seat)

    def _check_slip(self, slip, state, log, action, seat):
        moment, asks = slip.moment, [event for event in log if isinstance(event, Asked)]
        assert (slip.made.action, moment.stock) == (action, len(state.stock)) and slip.better.action != action
        assert (list(moment.held), moment.last_ask) == (sorted(state.hands[seat]), asks[-1] if asks else None)
        self.counts[f"slips of {type(action).__name__}"] += 1
        # A move is blamed only if it ended the turn, so how often its chance came true says nothing.
        made = FactChecker()
        made.check(slip.made, state, log, seat)
        self.counts += made.counts
        self.check(slip.better, state, log, seat)
        assert not any(argues_against(each, slip.better.action) for each in slip.better.reasons), slip
        if isinstance(action, Claim):
            (placed,) = slip.made.reasons
            assert notes_rule_out(action, know(view_of(state, seat, log))) == bool(
                placed.wrong or placed.is_impossible
            )

    def _is_true(self, reason, action, state, log, seat):
        rules, hands = state.rules, state.hands
        match reason:
            case said.Chance(who, what, percent):
                seats = [other for other in range(len(hands)) if other != seat] if who is None else [who]
                is_held = any(among(hands[other], what, rules.size) for other in seats)
                if 0 < percent < 100:
                    self.bands[percent // 10 * 10].append((percent, is_held))
                return 0 < percent < 100 or is_held == bool(percent)
            case said.Showed(who, what, clue):
                return bool(among(hands[who], what, rules.size)) and clue in _clues(
                    log, who, what, seat, rules.size
                )
            case said.Placed(right, wrong, is_impossible):
                if is_impossible and all(
                    6 * action.rank + each in hands[who] for each, who in enumerate(action.holders)
                ):
                    return False
                is_there = {card: card in hands[action.holders[card % 6]] for card in (*right, *wrong)}
                return all(
                    card // 6 == action.rank and is_there[card] == (card in right) for card in is_there
                )
            case said.HandSize(who, count):
                return len(hands[who]) == count
            case said.Own(what, count):
                return len(among(hands[seat], what, rules.size)) == count
            case said.Completes(rank):
                return (
                    action.rank == rank
                    and sum(card // rules.size == rank for card in hands[seat]) + 1 == rules.book_size
                )
            case said.Exposes(rank):
                return isinstance(action, Ask) and action.rank == rank
            case said.Defences(count):
                return sum(map(is_defence, hands[seat])) == count
            case said.Draws(count):
                drawn = [each for each in apply(state, seat, action)[1] if isinstance(each, Drew)]
                return count == sum(each.count for each in drawn if each.cause == "action_card")
            case said.Effect(what):
                return _has_effect(what, action, state, seat)
        raise AssertionError(f"no check for {reason}")


def _clues(log, who, what, viewer, size):
    """The ways in which `who` has shown such cards since they last parted with one."""
    found, ask = set(), None
    for event in log:
        ask = event if isinstance(event, Asked) else ask
        if isinstance(event, Asked) and event.seat == who and event.by != "colour" and what.by == "rank":
            found |= (
                {"asked"}
                if (event.value // size if event.by == "card" else event.value) == what.value
                else set()
            )
        elif isinstance(event, Saw) and event.giver is not None and among(event.cards, what, size):
            if event.giver == who:
                found.clear()
            elif event.taker == who and (ask.by != "colour" or event.giver == viewer):
                found.add("handed")
        elif isinstance(event, Lucky) and event.seat == who and among([event.card], what, size):
            found.add("lucky")
        elif isinstance(event, Laid) and event.seat == who and among(event.cards, what, size):
            found.clear()
    return found


def _has_effect(what, action, state, seat):
    after, events = apply(state, seat, action)
    if what == "no_better":
        return not any(isinstance(each, Gave) and each.count for each in events)
    if what == "loses_turn":
        return action.card in state.hands[action.target] or after.turn == action.target
    if what == "ends_behind":
        scores, is_hit = (
            view_of(after, None).scores,
            any(isinstance(each, Gave) and each.count for each in events),
        )
        return not is_hit or (after.ending is not None and scores[seat] < max(scores))
    ask, events = state.question.ask, list(events)
    while after.question:
        after, more = apply(after, after.awaited[0], Answer("allow"))
        events += more
    gave = [(each.giver, each.taker) for each in events if isinstance(each, Gave)]
    is_kept = any(isinstance(each, Played) and each.seat == seat for each in events) and seat not in dict(
        gave
    )
    if what == "shields":
        return is_kept and ask.target is None
    if what == "ends_turn":
        return is_kept and not gave and (after.ending or any(isinstance(each, TurnTo) for each in events))
    return is_kept and (after.ending or [taker for _, taker in gave] == [seat])
